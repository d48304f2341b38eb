#pragma once

#include "core/dsp/fft.h"
#include "core/signal/processing.h"
#include "core/signal/samples.h"

namespace raceway {

/// The gain of an eighth-order Butterworth filter, which is 1/√2 at a corner.
double gainAt(const Filter& filter, double hz);

/// Filters without delay. Throws Error when a corner is not between 0 Hz and half the rate.
Samples filtered(const Samples& samples, double rateHz, const Filter& filter, const Job& job = {});

/// Multiplies the spectrum by `response(hz)`. The signal is mirrored at its ends, so that they do not wrap round.
/// `finestHz` is the lowest corner of the response, or one as sharp, which sets how long it rings.
Samples withResponse(const Samples& samples, double rateHz, const std::function<std::complex<double>(double)>& response,
                     double finestHz, const Job& job = {});

} // namespace raceway
