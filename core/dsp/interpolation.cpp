#include "core/dsp/interpolation.h"

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace raceway {

double sinc(double x) {
    return std::abs(x) < 1e-9 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
}

float interpolate(std::span<const float> values, double place) {
    constexpr Index phases = 128;
    static const auto table = [] {
        std::array<std::array<float, interpolationTaps>, phases> weights{};
        for (Index phase = 0; phase < phases; ++phase) {
            for (Index tap = 0; tap < interpolationTaps; ++tap) {
                const double distance = double(tap + 1) - 0.5 * interpolationTaps - double(phase) / phases;
                weights[phase][tap] = float(sinc(distance) * sinc(2 * distance / interpolationTaps));
            }
        }
        return weights;
    }();
    const auto steps = Index(place * phases);
    const auto& weights = table[steps % phases];
    return std::inner_product(weights.begin(), weights.end(), values.begin() + steps / phases, 0.0F);
}

} // namespace raceway
