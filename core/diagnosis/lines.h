#pragma once

// Spectra reduced to the lines that stand above their floor, which is all that diagnosis reads of them.

#include "core/dsp/subbands.h"

namespace raceway {

struct Line {
    double hz = 0;
    double height = 0;    ///< Power over that of the floor around it. Noise alone exceeds h with a chance of e^−h.
    double amplitude = 0; ///< Peak. In a squared envelope it is the depth of modulation, which is 2 for sharp impacts.
    bool explained = false; ///< Put down to the shaft, the mains, a known line or a fault that was found before.

    double heightDb() const { return 10 * std::log10(height); }
};

struct Lines {
    std::vector<Line> all; ///< By rising frequency.
    double resolutionHz = 0;

    std::span<const Line> within(double hz, double toleranceHz) const;
    /// The highest line near `hz`, if there is one and it is not explained.
    const Line* unexplainedNear(double hz, double toleranceHz) const;
    /// Marks the lines within `share` of `hz`, or as near to it as the resolution can tell.
    void explain(double hz, double share);
};

/// The lines up to `highestHz` of `values` under a Hann taper. The floor is the median over at least `floorHz`.
Lines linesOf(std::span<const float> values, double rateHz, double highestHz, double floorHz);

/// One band of a stretch of signal, demodulated.
struct EnvelopeLines {
    Band band;
    bool prewhitened = false;
    double kurtosis = 0; ///< As in SquaredEnvelope.
    Lines lines;
};

/// The band that holds nearly everything above `lowestHz`.
Band widestBand(double rateHz, double lowestHz);

/// The lines of the squared envelope in the widest band and in overlapping halves, quarters and so on, down to
/// `narrowestHz`: first as recorded, then prewhitened.
std::vector<EnvelopeLines> demodulateBands(const Subbands& recorded, const Subbands& prewhitened, Band widest,
                                           double narrowestHz, double highestHz, double floorHz, const Job& job);

} // namespace raceway
