#include "widgets/plots/pane.h"

#include "widgets/plots/marks.h"
#include "widgets/plots/strokes.h"
#include "widgets/style/theme.h"

namespace raceway {
namespace {

QFont chipFont() {
    return theme::font(11, QFont::Medium);
}

/// Ticks as dense as the axis has room for.
class RoomyTicker : public QCPAxisTicker {
public:
    RoomyTicker(const QCPAxis& axis, double scale) : axis_(axis), scale_(scale) {}

protected:
    double getTickStep(const QCPRange& range) override {
        const bool horizontal = axis_.orientation() == Qt::Horizontal;
        const QSizeF plot = axis_.parentPlot()->viewport().size();
        const QCPLayoutGrid* grid = axis_.parentPlot()->plotLayout();
        // Ticks are chosen before the panes are laid out, so the room is estimated from the whole plot.
        const double room = horizontal ? (plot.width() / std::max(1, grid->columnCount()) - 60) / 80.0
                                       : (plot.height() / std::max(1, grid->rowCount()) - 30) / 34.0;
        const double least = scale_ * range.size() / std::clamp(room / theme::current().textScale, 2.6, 10.0);
        const double decade = std::pow(10, std::floor(std::log10(least)));
        return decade / scale_ * (least <= 1.2 * decade ? 1 : least <= 2.4 * decade ? 2 : least <= 6 * decade ? 5 : 10);
    }

    QString getTickLabel(double tick, const QLocale&, QChar, int) override {
        return number(std::abs(tick) < 1e-9 * axis_.range().size() ? 0 : tick * scale_, 10).replace('-', QChar(0x2212));
    }

private:
    const QCPAxis& axis_;
    double scale_;
};

} // namespace

void paintAxis(QCPAxis& axis) {
    axis.setBasePen(QPen(theme::rule));
    axis.setTickPen(QPen(theme::rule));
    axis.setTickLabelFont(theme::font(11));
    axis.setTickLabelColor(theme::muted);
    axis.setLabelFont(theme::font(11, QFont::Medium));
    axis.setLabelColor(theme::muted);
    axis.grid()->setPen(QPen(theme::grid));
}

void styleAxis(QCPAxis& axis, double scale) {
    axis.setTicker(QSharedPointer<RoomyTicker>::create(axis, scale));
    paintAxis(axis);
    axis.setTickLength(0, 4);
    axis.setSubTicks(false);
    axis.setTickLabelPadding(3);
    axis.setLabelPadding(axis.orientation() == Qt::Vertical ? 6 : 3);
    axis.setPadding(4);

    axis.grid()->setZeroLinePen(Qt::NoPen);
    axis.grid()->setLayer("grid");
    axis.setLayer("axes");
}

QRectF chipBox(const QString& text, QPointF at, Qt::Alignment anchor) {
    const QSizeF size(QFontMetricsF(chipFont()).horizontalAdvance(text) + 8, 16 * theme::current().textScale);
    const double across = anchor.testFlag(Qt::AlignRight) ? 1 : anchor.testFlag(Qt::AlignHCenter) ? 0.5 : 0;
    return {at - QPointF(across * size.width(), anchor.testFlag(Qt::AlignBottom) ? size.height() : 0), size};
}

QRectF drawChip(QPainter& painter, const QString& text, QPointF at, Qt::Alignment anchor, QColor colour) {
    const QRectF box = chipBox(text, at, anchor);
    painter.fillRect(box, theme::translucent(theme::paper, 225));
    painter.setFont(chipFont());
    painter.setPen(colour);
    painter.drawText(box.bottomLeft() + QPointF(4, -4), text);
    return box;
}

Pane::Pane(QCPAxisRect* rect) : QCPLayerable(rect->parentPlot(), "main", rect), rect_(rect) {
    setParent(rect);
    styleAxis(*x());
    styleAxis(*y());
    rect->setMinimumMargins({6, 6, 18, 4});
    rect->setMinimumSize(40, 20);
}

double Pane::toAxis(double amplitude) const {
    constexpr double silence = 1e-30;
    return fit == Fit::Decibels ? (isPower ? 10 : 20) * std::log10(std::max(amplitude, silence))
           : fit == Fit::Log    ? std::max(amplitude, silence)
                                : amplitude;
}

double Pane::rowOf(double amplitude) const {
    return std::clamp(y_->coordToPixel(toAxis(amplitude)), -1e4, 1e4);
}

QPointF Pane::pixelOf(double key, double amplitude) const {
    return {x_->coordToPixel(key), rowOf(amplitude)};
}

void Pane::setLimits(QCPRange limits, std::optional<QCPRange> home) {
    const bool keepView = limits == limits_ && x()->range() != home_;
    limits_ = limits;
    home_ = home.value_or(limits).bounded(limits.lower, limits.upper);
    show(keepView ? x()->range() : home_);
}

void Pane::show(QCPRange range) {
    const double narrowest = traces.empty() ? limits_.size() * 1e-7 : 8 * traces.front().series.step();
    if (range.size() < narrowest)
        range = {range.center() - narrowest / 2, range.center() + narrowest / 2};
    x()->setRange(range.bounded(limits_.lower, limits_.upper));
    fitY();
}

void Pane::showY(QCPRange range) {
    if (fit == Fit::Free && range.size() > yLimits.size() / 200)
        y()->setRange(range.bounded(yLimits.lower, yLimits.upper));
}

void Pane::resetView() {
    show(home_);
    showY(yLimits);
}

Span Pane::visibleSpan(const Series& series) const {
    const Index first = series.nearest(x()->range().lower - series.step() / 2);
    return {first, std::min(series.size(), series.nearest(x()->range().upper + series.step() / 2) + 1) - first};
}

void Pane::fitY() {
    if (fit == Fit::Free || fit == Fit::Fixed)
        return;
    Extent extent;
    for (const Trace& trace : traces) {
        const Extent one = trace.series.extent(visibleSpan(trace.series));
        extent = {std::min(extent.low, one.low), std::max(extent.high, one.high)};
    }
    for (const QPointF peak : peaks)
        extent.high = x()->range().contains(peak.x()) ? std::max(extent.high, float(peak.y())) : extent.high;
    if (extent.high <= extent.low)
        extent = traces.empty() ? Extent{0, 1} : Extent{extent.low - 1, extent.low + 1};
    const double margin = 0.08 * (extent.high - extent.low);
    const double floor = std::max(double(extent.low), (isPower ? 1e-10 : 1e-5) * extent.high);
    switch (fit) {
    case Fit::Centred: y()->setRange(extent.low - margin, extent.high + margin * (tag.isEmpty() ? 1 : 5)); break;
    case Fit::FromZero:
        y()->setRange(0, extent.high / std::max(0.55, 0.97 - headroom * theme::current().textScale /
                                                                 std::max(1.0, double(rect_->height()))));
        break;
    default:
        y()->setRange(toAxis(floor), toAxis(extent.high * std::max(1.2, std::pow(extent.high / floor, 0.15))));
        break;
    }
}

void Pane::drawTrace(QCPPainter& painter, const Trace& trace) const {
    const Series& series = trace.series;
    const Span span = visibleSpan(series);
    auto* screen = dynamic_cast<QImage*>(painter.device());
    const double scale = screen ? screen->devicePixelRatio() : 2;
    const auto columnAt = [&](Index sample) {
        const double pixel = x()->coordToPixel(series.position(sample));
        return qRound(scale * std::clamp<double>(pixel, rect_->left(), rect_->right() + 1));
    };
    const int left = columnAt(span.first);
    const int columns = columnAt(span.end() - 1) - left;
    if (columns < 1)
        return;
    if (span.count <= Index(2) * columns) {
        QPolygonF line;
        for (Index i = span.first; i < span.end(); ++i)
            line << pixelOf(series.position(i), series.values()[i]);
        return drawLine(painter, line, *trace.colour);
    }
    // Each column spans its least and greatest value and touches the next, so no impact is lost and no gap opens.
    const double thickness = screen ? 1 : 0.7;
    const QCPRange keys(std::min(x()->pixelToCoord(left / scale), std::max(x()->range().lower, series.position(0))),
                        std::max(x()->pixelToCoord((left + columns) / scale),
                                 std::min(x()->range().upper, series.position(series.size() - 1))));
    Bars bars{left, scale};
    for (const Extent extent : series.columns(keys.lower, keys.upper, columns))
        bars.heights.push_back({rowOf(extent.high) - thickness / 2, rowOf(extent.low) + thickness / 2});
    screen ? fillBars(*screen, rect_->rect(), bars, *trace.colour) : outlineBars(painter, bars, *trace.colour);
}

void Pane::drawSelection(QPainter& painter) const {
    const QRectF area = rect_->rect();
    const auto pixel = [&](double key) {
        return std::clamp(x()->coordToPixel(key), area.left() - 9, area.right() + 9);
    };
    const double from = pixel(selection->lower);
    const double to = pixel(selection->upper);
    const QColor veil = theme::translucent(theme::paper, 160);
    painter.fillRect(QRectF(area.topLeft(), QPointF(from, area.bottom())), veil);
    painter.fillRect(QRectF(QPointF(to, area.top()), area.bottomRight()), veil);
    painter.fillRect(QRectF(from, area.top(), to - from, area.height()), theme::translucent(theme::accent, 22));
    for (const double edge : {from, to}) {
        painter.fillRect(QRectF(edge - 0.5, area.top(), 1, area.height()), theme::accent);
        painter.fillRect(QRectF(edge - 2.5, area.top(), 5, 16), theme::accent);
    }
}

void Pane::draw(QCPPainter* painter) {
    if (drawBelow)
        drawBelow(*painter);
    for (const Trace& trace : traces)
        drawTrace(*painter, trace);
    if (selection)
        drawSelection(*painter);
    if (drawAbove)
        drawAbove(*painter);
    if (marks && !traces.empty())
        drawMarks(*painter, *this);
    if (!tag.isEmpty())
        drawChip(*painter, QFontMetrics(chipFont()).elidedText(tag, Qt::ElideRight, rect_->width() - 12),
                 rect_->topLeft() + QPointF(2, 0), Qt::AlignLeft, theme::ink);
}

std::optional<std::pair<QPointF, QString>> Pane::readOut(QPointF pixel) const {
    if (describe)
        return std::pair(pixel, describe({x()->pixelToCoord(pixel.x()), y()->pixelToCoord(pixel.y())}));
    if (traces.empty())
        return std::nullopt;
    const auto [key, value] = pointNear(pixel, 3);
    return std::pair(pixelOf(key, value), xText(key) + "   " + yText(value));
}

QPointF Pane::pointNear(QPointF pixel, double reach) const {
    const Series& series = traces.back().series;
    const Index first = series.nearest(x()->pixelToCoord(pixel.x() - reach));
    const auto near = series.values().view({first, series.nearest(x()->pixelToCoord(pixel.x() + reach)) - first + 1});
    const Extent extent = series.extent({first, std::ssize(near)});
    const bool below = fit == Fit::Centred && y()->pixelToCoord(pixel.y()) < (extent.low + extent.high) / 2;
    const Index index = first + (std::ranges::find(near, below ? extent.low : extent.high) - near.begin());
    return refine ? refine(index) : QPointF(series.position(index), series.values()[index]);
}

void Pane::setXUnit(const QString& unit, double scale) {
    xUnit_ = unit;
    xScale_ = scale;
    isTime = unit == "s";
    styleAxis(*x(), scale);
}

QString Pane::xText(double key) const {
    const double step = (traces.empty() ? limits_.size() / 1000 : traces.back().series.step()) * xScale_;
    const int decimals = std::clamp(int(std::ceil(-std::log10(step))), 1, 9);
    return QString::number(key * xScale_, 'f', decimals) + ' ' + xUnit_;
}

QString Pane::yText(double value) const {
    return fit == Fit::Decibels ? QString::number(toAxis(value), 'f', 1) + " dB"
                                : (number(value, 4) + ' ' + yUnit).trimmed();
}

} // namespace raceway
