#pragma once

#include "core/signal/samples.h"

namespace raceway {

/// Whether two rates are within 0.01%, as a rate fitted to a time column is of its nominal value.
bool sameRate(double firstHz, double secondHz);

/// Band-limited, with no delay: output sample i lies at i / `toHz`. At the same rate the buffer is shared.
Samples resample(const Samples& samples, double fromHz, double toHz);

} // namespace raceway
