#pragma once

#include "core/signal/recording.h"

namespace raceway {

/// The overall vibration velocity of ISO 20816-3. It rates the machine, and can read A on a spalled bearing.
struct OverallVelocity {
    double rms = 0; ///< mm/s
    Band band;
    std::optional<char> zone; ///< A to D, when the machine's group and support are known.
};

/// Nothing when the unit is not one of motion, or when the rate or the length does not cover the standard's band.
std::optional<OverallVelocity> overallVelocity(const Excerpt& excerpt, std::optional<double> rpm,
                                               const Machine& machine, const Job& job = {});

} // namespace raceway
