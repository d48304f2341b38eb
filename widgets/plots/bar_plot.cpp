#include "widgets/plots/bar_plot.h"

#include "core/project/tables.h"
#include "widgets/style/theme.h"

namespace raceway {

BarPlot::BarPlot(QWidget* parent) : SignalPlot(parent), pane_(addPane(0, 0)) {
    pane_.fit = Pane::Fit::Free;
    pane_.y()->setRangeReversed(true);
    pane_.y()->grid()->setVisible(false);
    pane_.y()->setTickLabelColor(theme::ink);
    pane_.y()->setTickLabelFont(theme::font(12));
    pane_.rect()->setMinimumMargins({6, 6, 110, 4});
}

void BarPlot::setResult(const ExperimentResult& result) {
    const ExperimentColumn column = *std::ranges::find(result.columns, result.chartKey, &ExperimentColumn::key);
    const bool isPercent = column.format == ExperimentColumn::Format::Percent;
    const double scale = isPercent ? 100 : 1;
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    double longest = isPercent ? 100 : 1e-9;
    for (int i = 0; i < result.rows.size(); ++i) {
        names->addTick(
            i, QFontMetrics(theme::font(12)).elidedText(result.rows[i]["name"].toString(), Qt::ElideRight, 260));
        longest = std::max(longest, scale * result.rows[i][column.key].toDouble());
    }
    pane_.y()->setTicker(names);
    pane_.x()->setLabel(isPercent ? phrase("%1 on the test set (%)", column.title) : column.title);
    pane_.yLimits = {-0.6, double(result.rows.size()) - 0.4};
    pane_.setLimits({0, longest});
    pane_.resetView();
    pane_.drawBelow = [this, rows = result.rows, column, scale](QPainter& painter) {
        const QRectF area = pane_.rect()->rect();
        const double thickness = std::min(26.0, 0.62 * area.height() / pane_.y()->range().size());
        for (int i = 0; i < rows.size(); ++i) {
            const double value = scale * rows[i][column.key].toDouble();
            const double deviation = scale * rows[i][column.deviationKey].toDouble();
            const QPointF end = pane_.pixelOf(value, i);
            const bool optimistic = rows[i]["split"] == nameOf(splitNames, SplitKind::Random).key;
            painter.setClipRect(area);
            painter.fillRect(QRectF(QPointF(area.left(), end.y() - thickness / 2), end + QPointF(0, thickness / 2)),
                             optimistic ? theme::highlight : theme::translucent(theme::accent, 190));
            if (deviation > 0) {
                const QLineF whisker(pane_.pixelOf(value - deviation, i), pane_.pixelOf(value + deviation, i));
                const QPointF cap(0, thickness / 5);
                painter.setPen(QPen(theme::ink, 1));
                painter.drawLines(
                    {whisker, {whisker.p1() - cap, whisker.p1() + cap}, {whisker.p2() - cap, whisker.p2() + cap}});
            }
            painter.setClipRect(area.adjusted(0, 0, 110, 0));
            drawChip(painter, cellText(rows[i], column), {area.right() + 4, end.y() - 8}, Qt::AlignLeft, theme::ink);
        }
    };
    present([result] { return tableOf(result); });
}

} // namespace raceway
