#include "widgets/plots/marks.h"

#include "core/base/text.h"
#include "widgets/style/theme.h"

namespace raceway {
namespace {

constexpr double snapPixels = 8;

/// The trace's value at a place that was snapped to, perhaps on a spectrum with other settings.
double valueAt(const Pane& pane, double key) {
    const Series& series = pane.traces.back().series;
    Index index = series.nearest(key);
    if (!pane.refine)
        return series.values()[index];
    for (const Index other : {index - 1, index + 1}) {
        if (other >= 0 && other < series.size() && series.values()[other] > series.values()[index])
            index = other;
    }
    return pane.refine(index).y();
}

/// Each place that the cursor marks, with its label.
std::vector<std::pair<double, QString>> placesOf(const Cursor& cursor) {
    constexpr int harmonics = 20;
    constexpr int sidebands = 4;
    std::vector<std::pair<double, QString>> places{{cursor.at, {}}};
    for (int number = 2; cursor.kind == Cursor::Kind::Harmonic && number <= harmonics; ++number)
        places.emplace_back(number * cursor.at, toText(number));
    for (int side = -sidebands; cursor.kind == Cursor::Kind::Sideband && cursor.second && side <= sidebands; ++side) {
        if (side != 0)
            places.emplace_back(cursor.at + side * std::abs(*cursor.second - cursor.at),
                                (side > 0 ? "+" : "−") + toText(std::abs(side)));
    }
    if (cursor.kind == Cursor::Kind::Difference && cursor.second)
        places.emplace_back(*cursor.second, QString());
    return places;
}

void drawCursor(QPainter& painter, const Pane& pane, const Cursor& cursor) {
    const QRectF area = pane.rect()->rect();
    double lastLabel = -100;
    for (const auto& [key, label] : placesOf(cursor)) {
        if (!pane.x()->range().contains(key))
            continue;
        const QPointF point = pane.pixelOf(key, valueAt(pane, key));
        painter.setPen(QPen(theme::translucent(theme::cursor, label.isEmpty() ? 200 : 110), 1,
                            label.isEmpty() ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(QPointF(point.x(), area.top()), QPointF(point.x(), area.bottom()));
        painter.setPen(QPen(theme::cursor, 1.3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(point - QPointF(3.5, 3.5), QSizeF(7, 7)));
        if (!label.isEmpty() && std::abs(point.x() - lastLabel) > 24) {
            drawChip(painter, label, {point.x() + 5, std::min(point.y(), area.bottom() - 24) + 8},
                     Qt::AlignLeft | Qt::AlignBottom, theme::cursor);
            lastLabel = point.x();
        }
    }
    drawChip(painter, cursorReading(pane), {area.right() - 2, area.top() + std::max(0.0, pane.headroom - 26)},
             Qt::AlignRight, theme::cursor);
}

void drawNote(QPainter& painter, const Pane& pane, const Note& note, int place) {
    const QRectF area = pane.rect()->rect();
    const QPointF point = pane.pixelOf(note.at, valueAt(pane, note.at));
    const QString text = QFontMetrics(theme::font(11, QFont::Medium))
                             .elidedText(note.text.simplified(), Qt::ElideRight, int(area.width() * 0.45));
    const bool onLeft = point.x() > area.center().x();
    const QPointF corner(point.x() + (onLeft ? -14 : 14),
                         std::min(area.top() + pane.headroom + 20 * (1 + place % 4), area.bottom() - 18));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::muted);
    painter.drawLine(point, corner + QPointF(0, 8));
    const QRectF box = drawChip(painter, text, corner, onLeft ? Qt::AlignRight : Qt::AlignLeft, theme::ink);
    painter.setPen(theme::muted);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, 3, 3);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

Cursor cursorAfterClick(const Pane& pane, Cursor::Kind kind, QPointF pixel) {
    double key = pane.pointNear(pixel, snapPixels).x();
    for (const Note& note : pane.marks->notes) {
        if (std::abs(pane.x()->coordToPixel(note.at) - pixel.x()) <= snapPixels)
            key = note.at;
    }
    const auto& old = pane.marks->cursor;
    const bool takesTwo = kind == Cursor::Kind::Sideband || kind == Cursor::Kind::Difference;
    return takesTwo && old && old->kind == kind && !old->second && old->at != key ? Cursor{kind, old->at, key}
                                                                                  : Cursor{kind, key};
}

QString cursorReading(const Pane& pane) {
    const auto& cursor = pane.marks->cursor;
    if (!cursor || pane.traces.empty())
        return {};
    QStringList parts{pane.xText(cursor->at), pane.yText(valueAt(pane, cursor->at))};
    const double distance = cursor->second ? std::abs(*cursor->second - cursor->at) : 0;
    if (cursor->second)
        parts << "Δ " + pane.xText(distance);
    if (pane.isTime && (cursor->second || cursor->kind == Cursor::Kind::Harmonic))
        parts << phrase("%1 Hz", number(1 / (cursor->second ? distance : cursor->at), 5));
    return parts.join(" · ");
}

void drawMarks(QPainter& painter, const Pane& pane) {
    if (pane.marks->cursor)
        drawCursor(painter, pane, *pane.marks->cursor);
    int place = 0;
    for (const Note& note : pane.marks->notes) {
        if (pane.x()->range().contains(note.at))
            drawNote(painter, pane, note, place++);
    }
}

} // namespace raceway
