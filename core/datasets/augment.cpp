#include "core/datasets/augment.h"

#include "core/dsp/interpolation.h"

#include <numeric>

namespace raceway {

std::vector<float> varied(std::span<const float> room, Index first, const InputSpec& spec, Random& random) {
    constexpr Index colourTaps = 6;
    const double speed = 1 + spec.stretch * random.uniform(-1, 1);
    const Index needed = Index(speed * double(spec.window)) + 1 + interpolationTaps + colourTaps;
    const Index length = std::ssize(room);
    const Index start = length < needed ? random.integer(0, length - 1)
                                        : std::clamp<Index>(first + random.integer(-spec.window / 2, spec.window / 2),
                                                            0, length - needed);
    // Without its offset, which the interpolation's ripple would turn into a tone.
    std::vector<float> read(needed);
    for (Index i = 0; i < needed; ++i)
        read[i] = room[(start + i) % length];
    standardise(read);

    std::array<float, colourTaps + 1> colour{random.integer(0, 1) == 0 ? 1.0F : -1.0F};
    std::generate(colour.begin() + 1, colour.end(), [&] { return float(spec.colour * random.normal()); });
    for (auto at = read.begin(); at + colourTaps < read.end(); ++at)
        *at = std::inner_product(colour.begin(), colour.end(), at, 0.0F);

    std::vector<float> samples(spec.window);
    for (Index i = 0; i < spec.window; ++i)
        samples[i] = interpolate(read, speed * double(i));
    return samples;
}

} // namespace raceway
