#pragma once

#include "core/dsp/heat_map.h"
#include "core/signal/recording.h"

namespace raceway {

/// Cyclic spectral coherence from 0 to 1, over cyclic frequency (across) and carrier frequency (up), both in Hz.
/// White noise times 1 + m·cos 2παt reads m/(1 + m²/2) at α. Each cell holds its highest value.
struct Coherence {
    HeatMap map;
    double resolutionHz = 0;
};

/// `highestHz` is the last cyclic frequency; no more than a quarter of the rate is taken.
Coherence cyclicCoherence(const Excerpt& excerpt, double highestHz, const Job& job = {});

} // namespace raceway
