#pragma once

#include <QString>

namespace raceway::bench {

// What timeWindow() starts this program again for.

/// Shows `file` as the workbench does, and prints the time of day in milliseconds once its waveform is painted.
void showFirstPlot(const QString& file);
/// Prints the rows for panning and zooming at this process's scale factor.
void timeFrames();

} // namespace raceway::bench
