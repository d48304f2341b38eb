#include "widgets/panels/train_view.h"

#include "core/project/captions.h"
#include "core/project/tables.h"

#include <QAction>

namespace raceway {
namespace {

enum Tab { PlotsTab, ScoresTab, ExperimentTab };

QString detailsOf(const RunResult& run) {
    QStringList parts{run.model, run.dataset, run.device};
    if (run.test)
        parts << phrase("%1 test windows", run.test->truth.size()) << duration(run.seconds);
    if (run.stopped)
        parts << phrase("stopped early; best model kept, from epoch %1", number(run.bestEpoch, 3));
    return parts.join(" · ");
}

} // namespace

TrainView::TrainView() {
    withRole(this, "card");
    for (const QString& title : {phrase("Plots"), phrase("Scores"), phrase("Experiment")})
        tabs_->addTab(title);
    tabs_->setExpanding(false);
    progress_->setTextVisible(false);
    progress_->setRange(0, 1000);
    scoredSet_->setIndent(6);
    pages_->addWidget(makePlots());
    pages_->addWidget(holding(column({scoredSet_, scores_})));
    QBoxLayout* experiment = column({experimentFigure_, experimentTable_});
    experiment->setStretch(0, 1);
    pages_->addWidget(holding(experiment));

    QBoxLayout* heading = column({headline_, details_, caveat_, progressRow_});
    heading->setContentsMargins(8, 4, 8, 0);
    heading->setSpacing(4);
    QLabel* hint =
        plainLabel("muted", phrase("Click a cell or a point to see its windows. Right-click a plot to export it."));
    hint->setWordWrap(false);
    QBoxLayout* layout = column({holding(heading), holding(row({tabs_, nullptr, hint})), pages_}, this);
    layout->setContentsMargins(8, 8, 12, 8);
    layout->setStretchFactor(pages_, 1);
    connect(tabs_, &QTabBar::currentChanged, this, [this, hint](int index) {
        pages_->setCurrentIndex(index);
        hint->setVisible(index == PlotsTab);
        showHeading();
    });
    experimentHeading_ = {
        phrase("No experiment yet"), phrase("Choose one on the right. It uses the dataset and model above it."), {}};
    showNothing();
}

QWidget* TrainView::makePlots() {
    QBoxLayout* upper = row({});
    QBoxLayout* lower = row({});
    const auto place = [&](QBoxLayout* line, auto* figure, int stretch) {
        figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        line->addWidget(figure, stretch);
        offerExport(figure, figure);
    };
    place(upper, loss_, 3);
    place(upper, accuracy_, 3);
    place(upper, roc_, 4);
    place(lower, confusion, 1);
    place(lower, embedding, 1);
    QBoxLayout* page = column({});
    page->addLayout(upper, 5);
    page->addLayout(lower, 6);
    return holding(page);
}

void TrainView::offerExport(QWidget* widget, Figure* figure) {
    widget->setContextMenuPolicy(Qt::ActionsContextMenu);
    widget->addAction(phrase("Export…"), this,
                      [this, widget, figure] { emit exportWanted(figure, widget->size(), widget->objectName()); });
}

void TrainView::showHeading() {
    const Heading& heading = tabs_->currentIndex() == ExperimentTab ? experimentHeading_ : runHeading_;
    headline_->setText(heading.title);
    showText(details_, heading.details);
    showText(caveat_, heading.caveat);
}

void TrainView::showNothing() {
    showStart(phrase("No model yet"));
    runHeading_.details = phrase("Choose a dataset and press Train. The demo dataset needs no files.");
    showHeading();
    hideProgress();
}

void TrainView::showStart(const QString& title) {
    runHeading_ = {title, {}, {}};
    showScores({}, {}, {});
    embedding->setPoints({}, {}, {});
    if (tabs_->currentIndex() == ExperimentTab)
        tabs_->setCurrentIndex(PlotsTab);
    showHeading();
}

void TrainView::showProgress(const Progress& progress, bool paused) {
    progressRow_->show();
    progress_->setValue(int(1000 * progress.fraction));
    stage_->setText(paused ? phrase("Paused · %1", progress.stage)
                    : progress.secondsLeft
                        ? phrase("%1 · about %2 left", progress.stage, duration(*progress.secondsLeft))
                        : progress.stage);
}

void TrainView::hideProgress() {
    progressRow_->hide();
    stage_->clear();
}

void TrainView::showScores(const RunResult& run, const Scores& scores, const QString& set) {
    const auto titled = [&](const QString& title) { return set.isEmpty() ? title : phrase("%1 (%2)", title, set); };
    loss_->setHistory(run.history);
    accuracy_->setHistory(run.history);
    confusion->setTitle(titled(phrase("Confusion matrix")));
    confusion->setScores(run.labels, scores);
    roc_->setTitle(titled(phrase("ROC")));
    roc_->setScores(run.labels, scores);
    embedding->setTitle(titled(phrase("t-SNE")));
    scoredSet_->setText(scores.classes.empty() ? phrase("No scores yet.")
                                               : titled(phrase("Accuracy %1", percent(scores.accuracy))));
    scores_->setRows(scores.classes.empty() ? QList<QStringList>() : scoreRows(run.labels, scores));
}

void TrainView::showSnapshot(const RunResult& run, const Assessment& latest) {
    const bool training = !run.history.empty();
    showScores(run, latest.scores, training ? phrase("validation") : phrase("test, so far"));
    const QString accuracy = percent(latest.scores.accuracy);
    runHeading_ = {(training ? phrase("Validation accuracy %1", accuracy) : phrase("Accuracy so far %1", accuracy)) +
                       " · " + run.splitTitle,
                   detailsOf(run), run.caveat};
    showHeading();
}

void TrainView::showFinished(const RunResult& run) {
    showStart(headline(run));
    showScores(run, run.test ? run.test->scores : Scores(), phrase("test"));
    if (run.test)
        embedding->setPoints(run.labels, run.test->layout, run.test->truth);
    runHeading_ = {headline(run), detailsOf(run), run.caveat};
    showHeading();
}

void TrainView::showExperiment(const ExperimentResult& result, std::span<const Specimen> specimens) {
    auto* figure = named(new ExperimentFigure(result, specimens), "experiment");
    offerExport(figure, figure);
    // A menu of the old figure may be open, so it goes only once control is back in the event loop.
    experimentFigure_->takeWidget()->deleteLater();
    experimentFigure_->setWidget(figure);
    figure->setAutoFillBackground(false);
    experimentTable_->setRows(textRows(result));
    experimentTable_->setFixedHeight(std::min(200, 44 + 26 * int(result.rows.size())));
    const bool isNew = experimentHeading_.title != result.title || result.complete;
    experimentHeading_ = {result.title, result.subtitle,
                          (QStringList{result.caveat} + problemsOf(result)).join('\n').trimmed()};
    if (isNew)
        tabs_->setCurrentIndex(ExperimentTab);
    showHeading();
}

} // namespace raceway
