#include "core/diagnosis/speed.h"

#include <cmath>

namespace raceway {
namespace {

constexpr double furthest = 0.03;
constexpr int highestHarmonic = 12;
/// Lines below this height (13 dB) are too uncertain to set a speed by.
constexpr double lowestHeight = 20;

bool isNearFault(int harmonic, std::span<const Bearing> bearings) {
    return std::ranges::any_of(bearings, [&](const Bearing& bearing) {
        return std::ranges::any_of(std::array{Fault::Outer, Fault::Inner, Fault::Ball}, [&](Fault fault) {
            const double multiple = harmonic / impactOrder(bearing.orders, fault);
            return std::abs(std::round(multiple) / multiple - 1) < (bearing.estimated ? 0.1 : furthest + 0.005);
        });
    });
}

struct Comb {
    ShaftSpeed speed;
    double votes = 0;
};

/// Follows the harmonics of `hz` upwards, so that each one found sharpens the speed for the next.
Comb follow(double hz, const Lines& plain, const Lines& envelope, std::span<const Bearing> bearings) {
    const double resolutionHz = envelope.resolutionHz;
    Comb comb{{hz, 0.15 * resolutionHz / hz, true}};
    double moments = 0;
    double weights = 0;
    for (int harmonic = 1; harmonic <= highestHarmonic; ++harmonic) {
        if (isNearFault(harmonic, bearings))
            continue;
        for (const Lines* lines : {&plain, &envelope}) {
            const double expected = harmonic * comb.speed.hz;
            const Line* line = lines->unexplainedNear(expected, 0.3 * resolutionHz + comb.speed.uncertainty * expected);
            if (!line || line->height < lowestHeight || isMainsHum(*line, *lines))
                continue;
            comb.votes += (lines == &plain ? 1 : 0.5) * std::log(line->height) / std::sqrt(harmonic);
            moments += harmonic * line->hz;
            weights += harmonic * harmonic;
            comb.speed.hz = moments / weights;
            comb.speed.uncertainty = 0.15 * resolutionHz / std::sqrt(weights) / comb.speed.hz;
        }
    }
    return comb;
}

} // namespace

bool isMainsHum(const Line& line, const Lines& lines) {
    return std::ranges::any_of(std::array{50.0, 60.0}, [&](double mainsHz) {
        const double toleranceHz = 0.25 * lines.resolutionHz + 0.001 * line.hz;
        const double harmonic = std::round(line.hz / mainsHz);
        const auto hasNeighbour = [&](int steps) {
            return !lines.within(line.hz + steps * mainsHz, toleranceHz).empty();
        };
        return harmonic >= 1 && std::abs(line.hz - harmonic * mainsHz) < toleranceHz &&
               (harmonic <= 2 || harmonic == 6 || std::ranges::any_of(std::array{-2, -1, 1, 2}, hasNeighbour));
    });
}

ShaftSpeed refineSpeed(double statedHz, const Lines& plain, const Lines& envelope, std::span<const Bearing> bearings) {
    Comb best{{statedHz}, std::log(lowestHeight)};
    // Over few revolutions the signal says less about the speed than its owner does.
    if (envelope.resolutionHz > 0.07 * statedHz)
        return best.speed;
    for (const int harmonic : {1, 2, 3}) {
        for (const Lines* lines : {&plain, &envelope}) {
            for (const Line& line : lines->within(harmonic * statedHz, furthest * harmonic * statedHz)) {
                const Comb comb = follow(line.hz / harmonic, plain, envelope, bearings);
                if (comb.votes > best.votes)
                    best = comb;
            }
        }
    }
    return best.speed;
}

} // namespace raceway
