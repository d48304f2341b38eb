#include "widgets/plots/strokes.h"

#include "core/base/parallel.h"

namespace raceway {
namespace {

RACEWAY_SIMD void fillRow(QRgb* dots, int row, const int* tops, const int* bottoms, int count, QRgb colour) {
#pragma omp simd
    for (int i = 0; i < count; ++i)
        dots[i] = (int(tops[i] <= row) & int(row < bottoms[i])) != 0 ? colour : dots[i];
}

} // namespace

void fillBars(QImage& image, QRect clip, const Bars& bars, QColor colour) {
    const int count = std::min(int(bars.heights.size()), image.width() - bars.firstColumn);
    if (count <= 0 || bars.firstColumn < 0)
        return;
    const auto rowAt = [&](double pixel) {
        const double inside = std::clamp<double>(pixel, clip.top(), clip.bottom() + 1);
        return std::clamp(qRound(inside * bars.dotsInPixel), 0, image.height());
    };
    std::vector<int> tops(count);
    std::vector<int> bottoms(count);
    for (int i = 0; i < count; ++i) {
        tops[i] = rowAt(bars.heights[i].top);
        bottoms[i] = rowAt(bars.heights[i].bottom);
    }
    const int end = std::ranges::max(bottoms);
    for (int row = std::ranges::min(tops); row < end; ++row)
        fillRow(reinterpret_cast<QRgb*>(image.scanLine(row)) + bars.firstColumn, row, tops.data(), bottoms.data(),
                count, colour.rgb());
}

void outlineBars(QPainter& painter, const Bars& bars, QColor colour) {
    const Index count = std::ssize(bars.heights);
    QPolygonF outline(2 * count);
    for (Index i = 0; i < count; ++i) {
        const double middle = (bars.firstColumn + double(i) + 0.5) / bars.dotsInPixel;
        outline[i] = {middle, bars.heights[i].top};
        outline[2 * count - 1 - i] = {middle, bars.heights[i].bottom};
    }
    painter.setPen(QPen(colour, 0.3, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.setBrush(colour);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawPolygon(outline);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
}

void drawLine(QPainter& painter, const QPolygonF& line, QColor colour) {
    const bool onScreen = isOnScreen(painter);
    QPen pen(colour, onScreen ? 1 : 0.8, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    pen.setCosmetic(onScreen);
    painter.setPen(pen);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawPolyline(line);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace raceway
