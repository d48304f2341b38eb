#include "core/diagnosis/velocity.h"

#include "core/dsp/motion.h"

#include <cmath>

namespace raceway {
namespace {

std::optional<char> zoneOf(double rms, const Machine& machine) {
    if (machine.group == IsoGroup::Unknown || machine.support == Support::Unknown)
        return std::nullopt;
    // A larger machine and a flexible support each move the three limits one step up this ladder.
    constexpr std::array<std::array<double, 3>, 3> limits{{{1.4, 2.8, 4.5}, {2.3, 4.5, 7.1}, {3.5, 7.1, 11.0}}};
    const auto& own =
        limits.at((machine.group == IsoGroup::Large ? 1 : 0) + (machine.support == Support::Flexible ? 1 : 0));
    return char('A' + std::ranges::count_if(own, [&](double limit) { return rms > limit; }));
}

} // namespace

std::optional<OverallVelocity> overallVelocity(const Excerpt& excerpt, std::optional<double> rpm,
                                               const Machine& machine, const Job& job) {
    const Band band{rpm && *rpm <= 600 ? 2.0 : 10.0, 1000};
    const double seconds = double(excerpt.span.count) / excerpt.rateHz;
    if (!isMotionUnit(excerpt.unit) || excerpt.rateHz < 2 * band.highHz || seconds * band.lowHz < 4)
        return std::nullopt;
    const Index segment = std::min(fastLength(Index(20 * excerpt.rateHz / band.lowHz)), longestSegment);
    const Series density = converted(spectrum(excerpt, {.segment = segment}, job), "mm/s", Scaling::Density).amplitudes;
    double square = 0;
    for (Index bin = density.nearest(band.lowHz); bin <= density.nearest(band.highHz); ++bin)
        square += density.values()[bin] * density.step();
    // The standard starts at 120 rpm.
    return OverallVelocity{std::sqrt(square), band,
                           rpm && *rpm < 120 ? std::nullopt : zoneOf(std::sqrt(square), machine)};
}

} // namespace raceway
