#pragma once

// Each result as the table that its CSV export holds.

#include "core/experiments/experiment.h"
#include "core/io/write_recording.h"
#include "core/project/analyses.h"

namespace raceway {

/// Time and samples of the span. Raceway reads it back at the same rate.
Table tableOf(const Waveform& waveform);
Table tableOf(const SpectrumAnalysis& analysis);
Table tableOf(const Kurtogram& kurtogram);
Table tableOf(const Cepstrum& cepstrum);
Table tableOf(const CoherenceAnalysis& analysis);
/// One row for each frequency, one column for each time.
Table tableOf(const Scalogram& scalogram);
Table tableOf(const ModeAnalysis& analysis);
Table tableOf(const ExperimentResult& result);

/// The same table as people read it, header first.
QList<QStringList> textRows(const ExperimentResult& result);
/// Why rows have no figures, one line each.
QStringList problemsOf(const ExperimentResult& result);

} // namespace raceway
