#pragma once

#include "core/signal/samples.h"

namespace raceway {

/// All but `mean` and `rms` are taken about the mean, so that a sensor's offset does not hide impacts.
struct Statistics {
    double mean = 0;
    double rms = 0; ///< With the mean left in.
    double acRms = 0;
    double peak = 0;
    double crestFactor = 0; ///< 0 for a constant signal.
    double kurtosis = 0;    ///< 3 for Gaussian noise, 0 for a constant signal.
};

Statistics statistics(std::span<const float> values);
double mean(std::span<const float> values);
double dot(std::span<const float> a, std::span<const float> b);

} // namespace raceway
