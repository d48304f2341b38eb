#pragma once

// Cursors and notes on a pane that has a trace and `marks`.

#include "widgets/plots/pane.h"

namespace raceway {

/// Snaps to the peak or note under `pixel`. A cursor of two points takes two clicks.
Cursor cursorAfterClick(const Pane& pane, Cursor::Kind kind, QPointF pixel);

/// What the pane's cursor reads; empty without one.
QString cursorReading(const Pane& pane);

void drawMarks(QPainter& painter, const Pane& pane);

} // namespace raceway
