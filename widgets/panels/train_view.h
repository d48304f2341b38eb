#pragma once

#include "widgets/charts/confusion_view.h"
#include "widgets/charts/experiment_figure.h"
#include "widgets/charts/training_charts.h"
#include "widgets/panels/controls.h"

#include <QProgressBar>
#include <QStackedWidget>
#include <QTabBar>

namespace raceway {

/// The centre of the Train workspace: a run's plots and scores, or an experiment's chart and table.
class TrainView : public QFrame {
    Q_OBJECT

public:
    TrainView();

    void showNothing();
    /// Empties the plots for a run that is starting.
    void showStart(const QString& title);
    void showProgress(const Progress& progress, bool paused);
    /// Shows a run that is still going. Its t-SNE is left to `embedding`.
    void showSnapshot(const RunResult& run, const Assessment& latest);
    void showFinished(const RunResult& run);
    void showExperiment(const ExperimentResult& result, std::span<const Specimen> specimens);
    void hideProgress();

    ConfusionView* const confusion = named(new ConfusionView, "confusion");
    TsneChart* const embedding = named(new TsneChart, "tsne");

signals:
    void exportWanted(raceway::Figure* figure, QSize size, const QString& name);

private:
    struct Heading {
        QString title;
        QString details;
        QString caveat;
    };

    QWidget* makePlots();
    void offerExport(QWidget* widget, Figure* figure);
    void showScores(const RunResult& run, const Scores& scores, const QString& set);
    void showHeading();

    Heading runHeading_;
    Heading experimentHeading_;
    QLabel* headline_ = named(plainLabel("title"), "headline");
    QLabel* details_ = named(plainLabel("muted"), "runDetails");
    QLabel* caveat_ = named(plainLabel(""), "caveat");
    QLabel* stage_ = named(plainLabel("muted"), "stage");
    QProgressBar* progress_ = new QProgressBar;
    QWidget* progressRow_ = holding(column({progress_, stage_}));
    QTabBar* tabs_ = named(new QTabBar, "results");
    QStackedWidget* pages_ = new QStackedWidget;
    CurveChart* loss_ = named(new CurveChart(CurveChart::Measure::Loss), "loss");
    CurveChart* accuracy_ = named(new CurveChart(CurveChart::Measure::Accuracy), "accuracy");
    RocChart* roc_ = named(new RocChart, "roc");
    QLabel* scoredSet_ = plainLabel("muted");
    TextTable* scores_ = named(new TextTable, "scores");
    QScrollArea* experimentFigure_ = scrolling(new QWidget);
    TextTable* experimentTable_ = named(new TextTable, "experimentTable");
};

} // namespace raceway
