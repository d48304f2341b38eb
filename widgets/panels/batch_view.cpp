#include "widgets/panels/batch_view.h"

#include "widgets/style/theme.h"

namespace raceway {

BatchView::BatchView(const QString& prefix) {
    for (const QString& title : {phrase("Indicators"), phrase("Waterfall"), phrase("Table")})
        tabs_->addTab(title);
    for (QWidget* page : std::initializer_list<QWidget*>{indicators_, waterfall_, table_, placeholder_})
        pages_->addWidget(page);
    placeholder_->setAlignment(Qt::AlignCenter);
    placeholder_->setContentsMargins(80, 0, 80, 60);
    QBoxLayout* header = row({headline_, exportButton});
    header->setStretch(0, 1);
    QBoxLayout* words = column({holding(header), details_, problems_});
    words->setSpacing(2);
    words->setContentsMargins(6, 0, 0, 4);
    column({card(column({holding(words), holding(row({tabs_, nullptr})), pages_}), pages_)}, this);
    for (QWidget* control : std::initializer_list<QWidget*>{exportButton, headline_, details_, problems_, tabs_,
                                                            indicators_, waterfall_, table_, placeholder_})
        control->setObjectName(prefix + control->objectName());

    connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
    connect(indicators_, &SignalPlot::clicked, this, [this](QPointF at) { emit chosen(indicators_->pointAt(at)); });
    connect(waterfall_, &SignalPlot::clicked, this, [this](QPointF at) { emit chosen(waterfall_->pointAt(at)); });
    connect(table_, &QTableWidget::cellActivated, this, [this](int row) { emit chosen(table_->originalRow(row)); });
}

void BatchView::showResult(const QString& title, const QString& text, const QStringList& problems, bool isTrend) {
    constexpr qsizetype mostProblems = 3;
    headline_->setText(title);
    showText(details_, text);
    showText(problems_,
             problems.mid(0, mostProblems).join('\n') +
                 (problems.size() > mostProblems ? '\n' + phrase("And %1 more.", problems.size() - mostProblems)
                                                 : QString()));
    tabs_->setVisible(isTrend);
    exportButton->show();
    pages_->setCurrentWidget(isTrend ? pages_->widget(tabs_->currentIndex()) : table_);
}

void BatchView::showInstead(const QString& title, const QString& text) {
    showResult(title, {}, {}, false);
    exportButton->hide();
    placeholder_->setText(text);
    pages_->setCurrentWidget(placeholder_);
}

void BatchView::showSurvey(const Survey& rows) {
    constexpr int verdictColumn = 2;
    std::vector<int> urgencies(rows.size());
    std::ranges::transform(rows, urgencies.begin(), &SurveyRow::urgency);
    table_->setSortableRows(textRows(rows), verdictColumn, urgencies);
    for (int row = 0; row < table_->rowCount(); ++row) {
        const auto& diagnosis = rows[table_->originalRow(row)].diagnosis;
        QPixmap swatch(4, 14);
        swatch.fill(diagnosis && !diagnosis->isInconclusive() ? theme::faultColour(diagnosis->fault())
                                                              : theme::highlight);
        table_->item(row, verdictColumn)->setData(Qt::DecorationRole, swatch);
    }
    table_->resizeColumnToContents(verdictColumn);
    showResult(headline(rows), phrase("Click a heading to sort. Double-click a row to open its recording."), {}, false);
}

void BatchView::showTrend(const Trend& trend) {
    indicators_->setResult(trend);
    waterfall_->setResult(trend);
    table_->setSortableRows(textRows(trend), -1, {});
    showResult(headline(trend), caption(trend) + ' ' + phrase("Click a point to open its recording."),
               trend.problems + trend.unread, true);
}

} // namespace raceway
