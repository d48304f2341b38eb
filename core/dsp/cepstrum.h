#pragma once

#include "core/signal/recording.h"
#include "core/signal/series.h"

namespace raceway {

/// The real cepstrum over quefrency in seconds: the inverse transform of the natural log of the averaged amplitude
/// spectrum. An echo of relative height a reads a/2 at its delay, and lines Δf apart make a peak at 1/Δf.
struct Cepstrum {
    Series values;
    double peakSeconds = 0; ///< Of the highest value beyond the first quefrencies, which hold the spectrum's shape.
    double firstUsefulSeconds = 0;
};

Cepstrum cepstrum(const Excerpt& excerpt, const Job& job = {});

/// The span after cepstrum prewhitening, as a whole excerpt with an RMS of 1 and no unit.
Excerpt prewhitened(const Excerpt& excerpt, const Job& job = {});

} // namespace raceway
