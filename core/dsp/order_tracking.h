#pragma once

#include "core/signal/recording.h"

namespace raceway {

/// A signal sampled at equal angles, given as if the shaft had turned steadily at its mean speed.
struct Tracked {
    Samples samples;
    double rateHz = 0;
    double rpm = 0;
};

/// `tachometer` holds pulses or, when its unit is rpm, the speed; it starts with the signal and may have its own
/// rate. A start or end below an eighth of the top speed is left out. Throws Error when pulses are too few or uneven.
Tracked trackOrders(const Samples& samples, double rateHz, const Excerpt& tachometer, double pulsesPerRevolution,
                    const Job& job = {});

} // namespace raceway
