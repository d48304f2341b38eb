#pragma once

// What the views put into their panes.

#include "core/project/analyses.h"
#include "widgets/plots/pane.h"

namespace raceway {

QCPRange rangeOf(const Series& series);

/// Shows `spectrum` in a pane, with the `labelledPeaks` highest visible peaks named where there is room.
void showSpectrum(Pane& pane, const Spectrum& spectrum, int labelledPeaks, std::optional<QCPRange> home = std::nullopt);

/// Draws each fault's line and harmonics behind the trace, in the fault's colour.
void showFaultLines(Pane& pane, const std::vector<FaultLine>& lines, Index harmonics, bool named);

QCPRange faultRange(const std::vector<FaultLine>& lines, Index harmonics);

/// Titles and scales the x axis.
void showFrequencyAxis(Pane& pane, FrequencyAxis axis, const QString& name = phrase("Frequency"));

/// Fills a pane with a map, coloured from 0 to `highest`.
void showHeatMap(Pane& pane, const HeatMap& map, double highest);

/// Shows a scalogram in decibels, with its cone of influence. Returns the levels at the ends of the colour map.
QCPRange showScalogram(Pane& pane, const Scalogram& scalogram, double rangeDb);

QCPRange frequencyRangeOf(const Scalogram& scalogram);

} // namespace raceway
