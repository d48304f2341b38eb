#include "core/diagnosis/families.h"

#include <cmath>

namespace raceway {
namespace {

/// Slip and the contact angle under load move a fault's frequency by this much; an estimate of it is further off.
constexpr double furthestSlip = 0.02;
constexpr double furthestFromEstimate = 0.08;
/// The harmonics of one family agree to this share, since they have one slip.
constexpr double agreement = 0.0015;

double worth(const Line& line) {
    return std::log1p(line.height / 4);
}

Finding familyOf(const EnvelopeLines& band, const Line& fundamental) {
    Finding family{.band = band.band, .prewhitened = band.prewhitened, .kurtosis = band.kurtosis, .hz = fundamental.hz};
    double moments = 0;
    double weights = 0;
    for (Index number = 1; number <= harmonicsTried; ++number) {
        const double expected = double(number) * family.hz;
        const Line* line =
            number == 1 ? &fundamental
                        : band.lines.unexplainedNear(expected, 0.7 * band.lines.resolutionHz + agreement * expected);
        if (!line)
            continue;
        family.harmonics.push_back({number, *line});
        family.score += worth(*line);
        moments += line->height * double(number) * line->hz;
        weights += line->height * double(number * number);
        family.hz = moments / weights;
    }
    return family;
}

void addSidebands(Finding& family, const Lines& lines, double spacingHz) {
    family.sidebandHz = spacingHz;
    for (const Harmonic& harmonic :
         std::span(family.harmonics).first(std::min<std::size_t>(3, family.harmonics.size()))) {
        for (const int side : {-1, 1}) {
            const double expected = harmonic.line.hz + side * spacingHz;
            if (const Line* line = lines.unexplainedNear(expected, 0.7 * lines.resolutionHz + agreement * expected)) {
                family.sidebands.push_back(*line);
                family.score += 0.15 * worth(*line);
            }
        }
    }
}

/// Whether the family's lines are at least half as large as any other that is still unexplained.
bool dominates(const Finding& family, const Lines& lines) {
    return std::ranges::none_of(lines.all, [&](const Line& line) {
        return !line.explained && line.hz > 1.1 * family.shaftHz && line.amplitude > 2 * family.depth();
    });
}

/// Tones that beat against each other make tall envelope lines in healthy machines too. What sets a fault apart is
/// that its impacts modulate a band deeply, or that its lines outlast prewhitening, which removes the tones.
std::optional<Confidence> grade(const Finding& family, const Lines& lines) {
    const auto reaching = [&](double heightDb) {
        return std::ranges::count_if(family.harmonics,
                                     [&](const Harmonic& one) { return one.line.heightDb() >= heightDb; });
    };
    const bool isCage = family.fault == Fault::Cage;
    const double fundamentalDepth = family.harmonics.front().line.amplitude;
    const bool impulsive = family.kurtosis >= 2.3 && fundamentalDepth >= (isCage ? 0.6 : 0.45);
    if (impulsive && reaching(12) >= 3 && !family.bearing.estimated && (!isCage || fundamentalDepth >= 1.2))
        return Confidence::Strong;
    const bool supported = reaching(10) >= 3 || (reaching(13) >= 2 && family.sidebands.size() >= 2);
    const bool outlasts = family.prewhitened && !isCage && reaching(10) >= 3 && dominates(family, lines) &&
                          fundamentalDepth >= 0.5 * family.depth() && (family.depth() >= 0.2 || reaching(18) >= 2);
    return (impulsive && supported) || outlasts ? std::optional(Confidence::Possible) : std::nullopt;
}

} // namespace

std::optional<Finding> findFault(std::span<const EnvelopeLines> bands, const Bearing& bearing, Fault fault,
                                 double shaftHz) {
    const double nominalHz = impactOrder(bearing.orders, fault) * shaftHz;
    std::optional<Finding> best;
    for (const EnvelopeLines& band : bands) {
        const double reachHz = (bearing.estimated ? furthestFromEstimate : furthestSlip) * nominalHz;
        for (const Line& line : band.lines.within(nominalHz, reachHz + 0.3 * band.lines.resolutionHz)) {
            if (line.explained)
                continue;
            Finding family = familyOf(band, line);
            family.fault = fault;
            family.bearing = bearing;
            family.shaftHz = shaftHz;
            family.slip = family.hz / nominalHz - 1;
            // The inner race carries its defect through the load zone once a turn, and the cage carries a ball's.
            if (fault == Fault::Inner || fault == Fault::Ball)
                addSidebands(family, band.lines, fault == Fault::Inner ? shaftHz : bearing.orders.ftf * shaftHz);
            const auto confidence = grade(family, band.lines);
            family.confidence = confidence.value_or(Confidence::Possible);
            if (confidence &&
                (!best || std::pair(family.confidence, family.score) > std::pair(best->confidence, best->score)))
                best = std::move(family);
        }
    }
    return best;
}

std::optional<Finding> findCageBehind(std::span<const EnvelopeLines> bands, const Finding& finding) {
    const auto band = std::ranges::find_if(bands, [&](const EnvelopeLines& one) {
        return one.band == finding.band && one.prewhitened == finding.prewhitened;
    });
    Index tallTeeth = 0;
    for (Index number = 1; number <= harmonicsTried; ++number) {
        const double hz = double(number) * finding.bearing.orders.ftf * finding.shaftHz;
        tallTeeth += Index(std::ranges::any_of(band->lines.within(hz, furthestSlip * hz), [&](const Line& tooth) {
            return tooth.amplitude >= 0.8 * finding.harmonics.front().line.amplitude;
        }));
    }
    if (tallTeeth < harmonicsTried - 1)
        return std::nullopt;
    return findFault(bands, finding.bearing, Fault::Cage, finding.shaftHz);
}

void explain(std::span<EnvelopeLines> bands, const Finding& finding) {
    // Any fault can be modulated by the shaft, and by the cage, since no two elements are quite alike.
    const double cageHz =
        finding.bearing.orders.ftf * finding.shaftHz * (1 + (finding.fault == Fault::Outer ? finding.slip : 0));
    for (const double spacingHz : {finding.shaftHz, cageHz}) {
        for (Index number = 1; number <= 3 * harmonicsTried; ++number) {
            const Index sides = spacingHz > 0 ? std::min<Index>(number + 2, harmonicsTried + 1) : 0;
            for (Index side = -sides; side <= sides; ++side) {
                for (EnvelopeLines& band : bands)
                    band.lines.explain(std::abs(double(number) * finding.hz + double(side) * spacingHz), agreement);
            }
        }
    }
}

std::vector<Finding> strongestFamilies(std::span<EnvelopeLines> bands) {
    std::vector<Finding> families;
    while (families.size() < 3) {
        Finding best;
        for (const EnvelopeLines& band : bands) {
            for (const Line& line : band.lines.all) {
                if (line.explained || line.heightDb() < 12)
                    continue;
                Finding family = familyOf(band, line);
                family.score *= std::sqrt(line.amplitude);
                if (family.harmonics.size() >= 3 && family.score > best.score)
                    best = std::move(family);
            }
        }
        if (best.harmonics.empty())
            break;
        explain(bands, best);
        families.push_back(std::move(best));
    }
    return families;
}

} // namespace raceway
