#include "core/dsp/dwt.h"

#include "core/base/parallel.h"
#include "core/signal/statistics.h"

#include <array>
#include <cmath>
#include <numbers>

namespace raceway {
namespace {

constexpr std::array<double, 16> lowPass{
    0.05441584224310401,   0.31287159091429995,  0.6756307362972898,   0.5853546836542067,
    -0.015829105256349306, -0.2840155429615469,  0.000472484573913283, 0.12874742662047847,
    -0.017369301001807547, -0.04408825393079476, 0.013981027917398282, 0.008746094047405777,
    -0.004870352993451574, -0.00039174037337695, 0.000675449406450569, -0.00011747678412477};

/// Filters and drops every other sample. Each filter is shifted by its own delay, so that impacts stay in place.
std::vector<float> halve(std::span<const float> signal, bool detail, const Job& job) {
    const Index delay = detail ? 12 : 2;
    std::array<double, 16> taps{};
    for (std::size_t n = 0; n < taps.size(); ++n)
        taps[n] = (detail ? lowPass[15 - n] * (n % 2 == 0 ? 1 : -1) : lowPass[n]) / std::numbers::sqrt2;
    std::vector<float> result(ceilDivide(std::ssize(signal), 2));
    for (Index k = 0; k < std::ssize(result); ++k) {
        if (k % 65536 == 0)
            job.throwIfStopped();
        const Index origin = 2 * k - delay;
        double sum = 0;
        for (Index n = std::max<Index>(0, -origin); n < std::min(std::ssize(taps), std::ssize(signal) - origin); ++n)
            sum += taps[n] * signal[origin + n];
        result[k] = float(sum);
    }
    return result;
}

} // namespace

void dwtPicture(std::span<const float> signal, std::span<const double> rowCycles, Index columns,
                std::span<float> magnitudes, const Job& job) {
    const auto centre = float(mean(signal));
    std::vector<float> smooth(signal.size());
    std::ranges::transform(signal, smooth.begin(), [centre](float value) { return value - centre; });
    std::vector<float> cells(columns);
    Index level = 0;
    for (Index row = std::ssize(rowCycles) - 1; row >= 0; --row) {
        while (level == 0 || rowCycles[row] <= std::ldexp(0.5, -int(level))) {
            const std::vector<float> detail = halve(smooth, true, job);
            smooth = halve(smooth, false, job);
            ++level;
            for (Index column = 0; column < columns; ++column) {
                const auto first = detail.begin() + ((column * std::ssize(signal) / columns) >> level);
                const auto last = detail.begin() + (((column + 1) * std::ssize(signal) / columns - 1) >> level);
                cells[column] = std::abs(
                    *std::ranges::max_element(first, last + 1, {}, [](float value) { return std::abs(value); }));
            }
        }
        std::ranges::copy(cells, magnitudes.begin() + row * columns);
    }
}

} // namespace raceway
