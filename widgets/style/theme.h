#pragma once

#include "core/diagnosis/bearing.h"

#include <QColor>
#include <QFont>

namespace raceway::theme {

/// Light or dark, and how large the type is.
struct Look {
    bool dark = false;
    double textScale = 1;
};

// The colours of the current look. GUI thread only.
inline QColor ink, muted, rule, grid, paper, panel, accent, trace, highlight, cursor;
/// For curves that stand for nothing in particular.
inline std::array<QColor, 6> series;

/// From Okabe and Ito's palette, which colour-blind readers can tell apart.
QColor faultColour(Fault fault);

/// A colour for each class. Classes that are named after faults get those faults' colours.
std::vector<QColor> classColours(const QStringList& labels);

/// Viridis, from 0 to 1.
QColor heat(double level);

QColor translucent(QColor colour, int alpha);

/// Sized in pixels, so that a plot is laid out alike on screen and on paper.
QFont font(int pixels = 12, QFont::Weight weight = QFont::Normal);

/// Sets the application's style, palette, font and icon. Open windows follow.
void apply(Look look = {});
Look current();

/// While it lives, plots that are made and drawn have the colours and the type of paper.
class PrintLook {
public:
    PrintLook();
    ~PrintLook();
    Q_DISABLE_COPY_MOVE(PrintLook)

private:
    Look before_ = current();
};

} // namespace raceway::theme
