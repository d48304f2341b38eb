#pragma once

// The ways in which a trace is inked.

#include <QPainter>

#include <vector>

namespace raceway {

/// Otherwise it records vectors for an export.
inline bool isOnScreen(const QPainter& painter) {
    return dynamic_cast<const QImage*>(painter.device()) != nullptr;
}

/// One bar for each column of dots, side by side.
struct Bars {
    struct Height {
        double top;
        double bottom;
    };

    int firstColumn = 0;
    double dotsInPixel = 1;
    std::vector<Height> heights; ///< In pixels.
};

/// Writes straight into the dots of an RGB32 image, within `clip` (pixels). QPainter would go down each bar in turn,
/// across the grain of the image's memory.
void fillBars(QImage& image, QRect clip, const Bars& bars, QColor colour);
/// One polygon round all the bars, for a vector format.
void outlineBars(QPainter& painter, const Bars& bars, QColor colour);
void drawLine(QPainter& painter, const QPolygonF& line, QColor colour);

} // namespace raceway
