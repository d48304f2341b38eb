#pragma once

#include "core/project/batch.h"
#include "widgets/panels/controls.h"
#include "widgets/plots/trend_plots.h"

#include <QStackedWidget>
#include <QTabBar>

namespace raceway {

/// The centre of the Survey and Trend workspaces: a headline over a table, or over the trend's plots.
class BatchView : public QWidget {
    Q_OBJECT

public:
    /// `prefix` starts the names of the controls.
    explicit BatchView(const QString& prefix);

    void showSurvey(const Survey& rows);
    void showTrend(const Trend& trend);
    /// Shows words in place of a result.
    void showInstead(const QString& title, const QString& text);
    /// Nothing while a table is on view.
    SignalPlot* plot() const { return qobject_cast<SignalPlot*>(pages_->currentWidget()); }

    QPushButton* const exportButton = button(phrase("Export…"), "export", "quiet");

signals:
    /// The user picked a row of the survey or a point of the trend.
    void chosen(raceway::Index place);

private:
    void showResult(const QString& title, const QString& text, const QStringList& problems, bool isTrend);

    QLabel* headline_ = named(plainLabel("title"), "headline");
    QLabel* details_ = named(plainLabel("muted"), "details");
    QLabel* problems_ = named(plainLabel("problem"), "problems");
    QTabBar* tabs_ = named(new QTabBar, "tabs");
    QStackedWidget* pages_ = new QStackedWidget;
    TrendPlot* indicators_ = named(new TrendPlot, "indicators");
    WaterfallPlot* waterfall_ = named(new WaterfallPlot, "waterfall");
    TextTable* table_ = named(new TextTable, "table");
    QLabel* placeholder_ = named(plainLabel("muted"), "placeholder");
};

} // namespace raceway
