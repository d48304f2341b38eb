#pragma once

#include "core/signal/recording.h"

namespace raceway {

/// Spectral kurtosis over Antoni's tree of 1, 2, 3, 4, 6, 8, 12... equal bands: 0 for Gaussian noise, −1 for a tone,
/// and high where a band holds impacts.
struct Kurtogram {
    struct Cell {
        Band band;
        double kurtosis = 0;
    };

    std::vector<std::vector<Cell>> levels;
    Cell highest;
};

/// Throws Error when the span is too short.
Kurtogram kurtogram(const Excerpt& excerpt, const Job& job = {});

} // namespace raceway
