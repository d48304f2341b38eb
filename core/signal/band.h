#pragma once

#include "core/base/error.h"

namespace raceway {

struct Band {
    double lowHz = 0;
    double highHz = 0;

    double widthHz() const { return highHz - lowHz; }
    bool operator==(const Band&) const = default;
};

/// Throws Error unless `band` rises and lies between 0 Hz and half the sample rate.
inline void checkBand(Band band, double rateHz) {
    const bool valid = band.lowHz >= 0 && band.lowHz < band.highHz && band.highHz <= rateHz / 2 * (1 + 1e-9);
    if (!valid)
        fail("The band %1 to %2 Hz must rise and lie between 0 and %3 Hz, which is half the sample rate.", band.lowHz,
             band.highHz, rateHz / 2);
}

} // namespace raceway
