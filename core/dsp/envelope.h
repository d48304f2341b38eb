#pragma once

#include "core/dsp/spectrum.h"
#include "core/signal/band.h"

namespace raceway {

/// The spectrum of the magnitude of the analytic signal in a band. A carrier A·(1 + m·cos 2πft) reads A·m at f.
struct EnvelopeSpectrum {
    Spectrum spectrum; ///< Reaches up to the band's width: no faster modulation fits in the band.
    Band band;
};

/// Wide enough to hold a bearing's resonances, and above the shaft and gear lines that would mask them.
Band defaultEnvelopeBand(double rateHz);

/// Uses a Hann taper, and averages once the span is longer than what resolves 0.125 Hz.
EnvelopeSpectrum envelopeSpectrum(const Excerpt& excerpt, std::optional<Band> band = std::nullopt, const Job& job = {});

} // namespace raceway
