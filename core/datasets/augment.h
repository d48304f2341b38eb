#pragma once

#include "core/datasets/inputs.h"

namespace raceway {

/// A random variant of the window that starts at `first` in `room`: moved by up to half its length, changed in
/// speed and colour as `spec` allows, and half the time upside down. It reads nothing outside `room`, and wraps
/// round where that is too short.
std::vector<float> varied(std::span<const float> room, Index first, const InputSpec& spec, Random& random);

} // namespace raceway
