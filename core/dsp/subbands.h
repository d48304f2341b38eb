#pragma once

#include "core/dsp/fft.h"
#include "core/signal/band.h"
#include "core/signal/samples.h"

namespace raceway {

/// The power of the analytic signal in a band, over time.
struct SquaredEnvelope {
    std::vector<float> power; ///< Scaled to a mean of 1, unless the band is empty.
    double rateHz = 0;
    double startSeconds = 0; ///< From the start of the stretch.
    /// The mean square of `power`: 2 for Gaussian noise, 1 for a tone, more with impacts, 0 for an empty band.
    double kurtosis = 0;
};

/// The spectrum of one stretch of signal, from which any band is taken by a short inverse transform. The ends of the
/// stretch are faded, lest the leakage of strong tones look like impacts there.
class Subbands {
public:
    Subbands(std::span<const float> samples, double rateHz, double paddedBy = 1);

    /// Cepstrum prewhitening: zeroing the real cepstrum leaves each bin its phase and a magnitude of 1. Tones and
    /// resonances go, and impacts stay.
    Subbands prewhitened() const;

    double binHz() const { return rateHz_ / double(paddedLength_); }
    std::span<const Complex> bins() const { return bins_; }
    Span binsOf(Band band) const;
    /// The analytic signal of `span` of the bins, moved down to 0 Hz, at `inverse.length()` points. Unnormalised.
    Aligned<Complex> analytic(Span span, const Fft& inverse) const;
    /// Without the faded ends. Modulation up to `highestHz` is free of aliasing.
    SquaredEnvelope squaredEnvelope(Band band, double highestHz) const;
    /// The whole stretch again, with its ends still faded.
    std::vector<float> signal() const;

private:
    double rateHz_;
    Index length_;
    Index paddedLength_;
    Aligned<Complex> bins_;
};

/// Equal stretches of at most `longest` samples that together cover `whole`.
std::vector<Span> stretchesOf(Span whole, Index longest);

} // namespace raceway
