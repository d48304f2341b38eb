#include "widgets/charts/chart.h"

#include "widgets/style/theme.h"

#include <QGraphicsLayout>

namespace raceway {

void drawFigureTitle(QPainter& painter, const QString& title, int width) {
    painter.setFont(theme::font(12, QFont::DemiBold));
    painter.setPen(theme::ink);
    painter.drawText(QPointF(10, 18), painter.fontMetrics().elidedText(title, Qt::ElideRight, width - 14));
}

Chart::Chart(const QString& title, const QString& xTitle, const QString& yTitle, QWidget* parent)
    : QChartView(parent), title_(title) {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(170, 150);
    chart()->legend()->hide();
    chart()->setBackgroundRoundness(0);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({2, 28, 8, 0});
    for (const auto& [axis, axisTitle] : {std::pair(xAxis_, xTitle), std::pair(yAxis_, yTitle)}) {
        axis->setTitleText(axisTitle);
        axis->setLabelFormat("%g");
        axis->setTruncateLabels(false);
        chart()->addAxis(axis, axis == xAxis_ ? Qt::AlignBottom : Qt::AlignLeft);
    }
    followTheme();
}

void Chart::followTheme() {
    chart()->setBackgroundBrush(theme::paper);
    setBackgroundBrush(theme::paper);
    for (QValueAxis* axis : {xAxis_, yAxis_}) {
        axis->setTitleFont(theme::font(11, QFont::Medium));
        axis->setTitleBrush(theme::muted);
        axis->setLabelsFont(theme::font(11));
        axis->setLabelsColor(theme::muted);
        axis->setLinePenColor(theme::rule);
        axis->setGridLineColor(theme::grid);
    }
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        followTheme();
    QChartView::changeEvent(event);
}

void Chart::setTitle(const QString& title) {
    title_ = title;
    viewport()->update();
}

void Chart::attach(QXYSeries* series) {
    chart()->addSeries(series);
    series->attachAxis(xAxis_);
    series->attachAxis(yAxis_);
}

QLineSeries& Chart::line(std::size_t index, const QPen& pen) {
    while (lines_.size() <= index)
        attach(lines_.emplace_back(new QLineSeries));
    lines_[index]->setPen(pen);
    return *lines_[index];
}

void Chart::clearLinesFrom(std::size_t index) {
    for (; index < lines_.size(); ++index)
        lines_[index]->clear();
}

void Chart::replacePoints(QXYSeries& series, std::span<const Point> points) {
    QList<QPointF> converted;
    for (const Point point : points)
        converted.emplace_back(point.x, point.y);
    series.replace(converted);
}

void Chart::annotate(QPainter& painter) const {
    drawFigureTitle(painter, title_, int(chart()->size().width()));
    const QRectF area = chart()->plotArea().adjusted(4, 4, -4, -4);
    constexpr double lineHeight = 12.5;
    const auto shown =
        std::span(legend_).first(std::min(legend_.size(), std::size_t(std::max(0.0, area.height() / lineHeight))));
    painter.setFont(theme::font(11));
    double width = 0;
    for (const LegendEntry& entry : shown)
        width = std::clamp(painter.fontMetrics().horizontalAdvance(entry.text) + 22.0, width,
                           std::max(width, area.width()));
    const double height = double(shown.size()) * lineHeight;
    QPointF corner(area.right() - width, legendAtTop_ ? area.top() : area.bottom() - height);
    painter.fillRect(QRectF(corner, QSizeF(width, height)), theme::translucent(theme::paper, 215));
    for (const LegendEntry& entry : shown) {
        painter.fillRect(QRectF(corner + QPointF(3, 6), QSizeF(11, 3)), entry.colour);
        painter.drawText(corner + QPointF(19, 11),
                         painter.fontMetrics().elidedText(entry.text, Qt::ElideMiddle, int(width) - 19));
        corner.ry() += lineHeight;
    }
}

void Chart::drawForeground(QPainter* painter, const QRectF&) {
    annotate(*painter);
}

Drawing Chart::record(QSize size) {
    const QSizeF onScreen = chart()->size();
    const auto layOut = [&](QSizeF wanted) {
        chart()->setMinimumSize(1, 1);
        chart()->resize(wanted);
        chart()->layout()->invalidate();
        chart()->layout()->activate();
    };
    layOut(size);
    Drawing drawing{.size = size};
    QPainter painter(&drawing.addLayer());
    painter.setRenderHint(QPainter::Antialiasing);
    scene()->render(&painter, QRect({}, size), QRect({}, size));
    annotate(painter);
    painter.end();
    layOut(onScreen);
    return drawing;
}

} // namespace raceway
