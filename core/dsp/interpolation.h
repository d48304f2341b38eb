#pragma once

#include "core/base/job.h"

#include <span>

namespace raceway {

/// sin(πx) / πx.
double sinc(double x);

constexpr Index interpolationTaps = 12;

/// The band-limited signal at `place + interpolationTaps / 2 - 1`, to 1/128 of a sample (Lanczos). It reads
/// `interpolationTaps` values from `place` on, all of which must exist.
float interpolate(std::span<const float> values, double place);

} // namespace raceway
