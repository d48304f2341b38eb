#include "core/datasets/noise.h"

#include "core/signal/statistics.h"

#include <cmath>
#include <numbers>

namespace raceway {

void addNoise(std::span<float> window, Noise noise, Random& random) {
    const Index length = std::ssize(window);
    std::vector<float> added(length);
    switch (noise.kind) {
    case NoiseKind::Gaussian: std::ranges::generate(added, [&] { return float(random.normal()); }); break;
    case NoiseKind::Tonal:
        for (int tone = 0; tone < 3; ++tone) {
            const double step = random.uniform(0.01, 0.99) * std::numbers::pi;
            const double phase = random.uniform(0, 2 * std::numbers::pi);
            for (Index i = 0; i < length; ++i)
                added[i] += float(std::sin(step * double(i) + phase));
        }
        break;
    case NoiseKind::Impulsive:
        for (Index strike = 0; strike <= length / 100; ++strike)
            added[random.integer(0, length - 1)] = float(random.normal());
        break;
    }
    const auto scale = float(statistics(window).acRms * std::pow(10, -noise.snrDb / 20) / statistics(added).rms);
    for (Index i = 0; i < length; ++i)
        window[i] += scale * added[i];
}

void standardise(std::span<float> window) {
    const Statistics found = statistics(window);
    const double scale = found.acRms > 0 ? 1 / found.acRms : 0;
    for (float& value : window)
        value = float((value - found.mean) * scale);
}

} // namespace raceway
