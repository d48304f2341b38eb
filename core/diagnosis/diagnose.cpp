#include "core/diagnosis/diagnose.h"

#include "core/base/parallel.h"
#include "core/diagnosis/bursts.h"
#include "core/diagnosis/families.h"
#include "core/diagnosis/quality.h"
#include "core/diagnosis/speed.h"

#include <cmath>

namespace raceway {
namespace {

constexpr double fewestRevolutions = 8;
constexpr double comfortableRevolutions = 25;
/// Longer recordings are judged in stretches, since speed and slip drift and would smear the lines.
constexpr double mostRevolutions = 500;
constexpr Index longestStretch = Index(1) << 22;
constexpr Index fewestSamples = 1024;

double highestOrder(std::span<const Bearing> bearings) {
    double highest = 0;
    for (const Bearing& bearing : bearings) {
        for (const Fault fault : allFaults)
            highest = std::max(highest, impactOrder(bearing.orders, fault));
    }
    return highest;
}

bool isClear(const Finding& finding) {
    return finding.harmonics.size() >= 3 && finding.harmonics[2].number == 3 &&
           finding.harmonics[0].line.amplitude >= 0.2 &&
           std::ranges::all_of(std::span(finding.harmonics).first(3),
                               [](const Harmonic& one) { return one.line.heightDb() >= 12; });
}

/// Everything that is found in one stretch.
class Examination {
public:
    Examination(const Excerpt& excerpt, Span span, double statedHz, std::span<const Bearing> bearings,
                const Machine& machine, const Job& job) {
        const auto samples = excerpt.samples.view(span);
        const double fastestHz = highestOrder(bearings) * statedHz;
        const double highestHz = std::max((harmonicsTried + 0.3) * fastestHz, 13 * statedHz);
        const Subbands recorded(samples, excerpt.rateHz);
        const Subbands prewhitened = recorded.prewhitened();
        bands_ = demodulateBands(recorded, prewhitened, widestBand(excerpt.rateHz, 10 * statedHz), 4 * fastestHz,
                                 highestHz, statedHz / 2, job);
        plain_ = linesOf(samples, excerpt.rateHz, highestHz, statedHz / 2);
        speed = refineSpeed(statedHz, plain_, bands_.front().lines, bearings);
        explainMachine(machine, highestHz);

        while (findings.size() < 2) {
            auto next = strongestFault(bearings, prewhitened);
            if (!next)
                break;
            if (findings.empty())
                severity = severityOf(*next);
            explain(bands_, *next);
            next->span = span;
            if (next->bursts) {
                next->bursts->firstSeconds += double(span.first) / excerpt.rateHz;
                next->bursts->secondSeconds += double(span.first) / excerpt.rateHz;
            }
            findings.push_back(*std::move(next));
        }
        isImpulsive = bands_.front().kurtosis >= 4;
        if (findings.empty() && isImpulsive) {
            families = strongestFamilies(bands_);
            std::erase_if(families, [](const Finding& family) { return family.depth() < 0.45; });
            for (Finding& family : families)
                family.span = span;
        }
    }

    ShaftSpeed speed;
    std::vector<Finding> findings;
    Severity severity = Severity::Early;
    bool isImpulsive = false;
    std::vector<Finding> families;

private:
    void explainMachine(const Machine& machine, double highestHz) {
        // A little wander in the speed widens the shaft's lines.
        const double share = 0.0012 + speed.uncertainty;
        const auto explainHarmonics = [&](double hz, double within) {
            for (Index number = 1; double(number) * hz < highestHz && number <= 1000; ++number) {
                plain_.explain(double(number) * hz, within);
                for (EnvelopeLines& band : bands_)
                    band.lines.explain(double(number) * hz, within);
            }
        };
        explainHarmonics(speed.hz, share);
        // A user's figure for a line is good to three digits or so.
        for (const KnownLine& line : machine.lines)
            explainHarmonics(line.isOrder ? line.value * speed.hz : line.value, share + 0.003);
        for (EnvelopeLines& band : bands_) {
            for (Line& line : band.lines.all)
                line.explained = line.explained || isMainsHum(line, band.lines);
        }
    }

    std::optional<Finding> strongestOf(std::span<const Bearing> bearings, std::initializer_list<Fault> faults) const {
        std::optional<Finding> best;
        for (const Bearing& bearing : bearings) {
            for (const Fault fault : faults) {
                const bool isKnown =
                    !findings.empty() && findings[0].fault == fault && findings[0].bearing.orders == bearing.orders;
                auto found = isKnown ? std::nullopt : findFault(bands_, bearing, fault, speed.hz);
                if (found && (!best || found->score > best->score))
                    best = std::move(found);
            }
        }
        return best;
    }

    /// A damaged ball also shows at the cage's frequency, so the cage is blamed last.
    std::optional<Finding> strongestFault(std::span<const Bearing> bearings, const Subbands& prewhitened) const {
        auto found = strongestOf(bearings, {Fault::Outer, Fault::Inner, Fault::Ball});
        // One fault's lines have faint relatives everywhere, so a second must show its first three harmonics clearly.
        if (!findings.empty())
            return found && isClear(*found) ? found : std::nullopt;
        if (auto cage = found ? findCageBehind(bands_, *found) : std::nullopt)
            return cage;
        if (found && found->confidence == Confidence::Strong)
            return found;
        for (const Bearing& bearing : bearings) {
            auto bursts = findBallBursts(prewhitened, bands_.front().band, bearing, speed.hz);
            if (bursts && !isSteadyAndExplained(bursts->hz) && (!found || found->depth() < 0.45))
                return bursts;
        }
        // The outer race's order is a harmonic of the cage's.
        auto cage = !found || found->fault == Fault::Outer ? strongestOf(bearings, {Fault::Cage}) : std::nullopt;
        return cage && (!found || cage->score > found->score) ? cage : found;
    }

    /// Whether the shaft or a known line strikes at about `hz`, as a pump's vanes may.
    bool isSteadyAndExplained(double hz) const {
        return std::ranges::any_of(bands_[bands_.size() / 2].lines.within(hz, 0.03 * hz),
                                   [](const Line& line) { return line.explained && line.heightDb() > 17; });
    }

    /// The classic stages: a fault shows first in one band's envelope, then in the whole signal's, and at last as tones
    /// in the velocity spectrum.
    Severity severityOf(const Finding& finding) const {
        const auto amplitudeOf = [&](const Lines& lines, Index number) {
            const double hz = double(number) * finding.hz;
            const Line* line = lines.unexplainedNear(hz, lines.resolutionHz + 0.002 * hz);
            return line ? line->amplitude : 0;
        };
        if (amplitudeOf(bands_.front().lines, 1) < 0.5)
            return Severity::Early;
        double own = 0;
        for (Index number = 1; number <= harmonicsTried; ++number)
            own += std::pow(amplitudeOf(plain_, number) / (double(number) * finding.hz), 2);
        double all = 0;
        for (const Line& line : plain_.all)
            all += std::pow(line.amplitude / line.hz, 2);
        return own > 0.25 * all ? Severity::Advanced : Severity::Developed;
    }

    std::vector<EnvelopeLines> bands_;
    Lines plain_;
};

std::vector<Finding> unexplainedFamilies(const Excerpt& excerpt, Span whole, const Job& job) {
    constexpr double longestSeconds = 16;
    const Span span{whole.first, std::min({whole.count, std::max(Index(longestSeconds * excerpt.rateHz), fewestSamples),
                                           longestStretch})};
    const Subbands recorded(excerpt.samples.view(span), excerpt.rateHz);
    auto bands = demodulateBands(recorded, recorded.prewhitened(), widestBand(excerpt.rateHz, 300), excerpt.rateHz / 10,
                                 2000, 15, job);
    std::vector<Finding> families = strongestFamilies(bands);
    for (Finding& family : families)
        family.span = span;
    return families;
}

/// Why the stretch cannot be judged, if it cannot.
QString obstacleTo(Span span, double rateHz, std::optional<double> rpm, std::span<const Bearing> bearings) {
    if (span.count < fewestSamples)
        return phrase("it has only %1 usable samples, and %2 are needed", span.count, fewestSamples);
    if (!rpm || bearings.empty())
        return rpm                ? phrase("the bearing is not known")
               : bearings.empty() ? phrase("the shaft speed and the bearing are not known")
                                  : phrase("the shaft speed is not known");
    const double revolutions = double(std::min(span.count, longestStretch)) / rateHz * *rpm / 60;
    if (revolutions < fewestRevolutions)
        return phrase("it is too short: it covers %1 revolutions, and %2 are needed", number(revolutions, 2),
                      fewestRevolutions);
    // Three harmonics of the fastest fault must fit in the envelope's spectrum.
    if (const double neededHz = 9 * highestOrder(bearings) * *rpm / 60; rateHz < neededHz)
        return phrase("its sample rate is too low for this speed, which needs %1 Hz", std::ceil(neededHz));
    return {};
}

/// Faults whose order is too close to a harmonic of the shaft, or to mains hum, for `revolutions` to part them.
QStringList hiddenFaults(std::span<const Bearing> bearings, double revolutions, double shaftHz) {
    QStringList names;
    for (const Bearing& bearing : bearings) {
        for (const Fault fault : allFaults) {
            const double order = impactOrder(bearing.orders, fault);
            const bool isUnderShaft = std::abs(order - std::round(order)) < 1.5 / revolutions + 0.002 * order;
            const bool isUnderMains = isMainsHum({.hz = order * shaftHz}, {.resolutionHz = 2 * shaftHz / revolutions});
            if (!bearing.estimated && (isUnderShaft || isUnderMains))
                names << lineName(fault);
        }
    }
    return names;
}

} // namespace

int Diagnosis::urgency() const {
    if (findings.empty())
        return isInconclusive() ? 1 : 0;
    return 2 + 3 * int(findings.front().confidence) + int(severity.value_or(Severity::Early));
}

Diagnosis diagnose(const Excerpt& excerpt, std::optional<double> rpm, const BearingChoice& bearing,
                   const Machine& machine, const Job& job) {
    const std::vector<Bearing> bearings = bearingsOf(bearing, machine);
    const Quality quality = qualityOf(excerpt);
    Diagnosis diagnosis{.warnings = quality.warnings};
    if (quality.silent) {
        diagnosis.obstacle = phrase("the recording is silent");
        return diagnosis;
    }
    diagnosis.velocity = overallVelocity(excerpt, rpm, machine, job.silent());
    // The edges of a dropout are impacts of a kind, so the longest unbroken stretch is judged if it is long enough.
    const bool avoidsDropouts =
        rpm && double(quality.soundest.count) / excerpt.rateHz * *rpm / 60 >= comfortableRevolutions;
    const Span whole = avoidsDropouts ? quality.soundest : excerpt.span;
    diagnosis.obstacle = obstacleTo(whole, excerpt.rateHz, rpm, bearings);
    if (diagnosis.isInconclusive()) {
        diagnosis.lacksMachine = (!rpm || bearings.empty()) && whole.count >= fewestSamples;
        if (diagnosis.lacksMachine)
            diagnosis.families = unexplainedFamilies(excerpt, whole, job);
        else
            diagnosis.warnings << phrase("The recording cannot be judged: %1.", diagnosis.obstacle);
        return diagnosis;
    }

    const double samplesInRevolution = excerpt.rateHz * 60 / *rpm;
    const std::vector<Span> stretches =
        stretchesOf(whole, Index(std::min(mostRevolutions * samplesInRevolution, double(longestStretch))));
    std::vector<Diagnosis> parts(stretches.size(), diagnosis);
    parallelFor(std::ssize(stretches), job, [&](Index i) {
        Examination found(excerpt, stretches[i], *rpm / 60, bearings, machine, job.silent());
        parts[i].severity = found.findings.empty() ? std::nullopt : std::optional(found.severity);
        parts[i].hasStrayImpacts = found.isImpulsive && found.findings.empty();
        parts[i].families = std::move(found.families);
        parts[i].findings = std::move(found.findings);
        parts[i].refinedRpm = found.speed.refined ? std::optional(60 * found.speed.hz) : std::nullopt;
    });
    diagnosis = std::ranges::max(parts, {}, [](const Diagnosis& part) {
        return std::pair(part.urgency(),
                         part.findings.empty() ? double(part.hasStrayImpacts) : part.findings.front().score);
    });

    diagnosis.namesBearing = bearings.size() > 1;
    const double revolutions = double(stretches.front().count) / samplesInRevolution;
    const QStringList hidden = hiddenFaults(bearings, revolutions, diagnosis.refinedRpm.value_or(*rpm) / 60);
    if (diagnosis.hasStrayImpacts)
        diagnosis.warnings << (hidden.isEmpty()
                                   ? phrase(
                                         "There are impacts, but at no fault frequency of this bearing at this speed.")
                                   : phrase("There are impacts. Measure again at another speed."));
    if (revolutions < comfortableRevolutions)
        diagnosis.warnings << phrase("The recording is short: %1 revolutions. A faint fault needs %2 or more to show.",
                                     std::floor(revolutions), comfortableRevolutions);
    if (!hidden.isEmpty() && diagnosis.findings.empty())
        diagnosis.warnings << phrase("A fault at %1 could be missed: this recording cannot tell it from a harmonic of "
                                     "the shaft or of the mains.",
                                     hidden.join(", "));
    return diagnosis;
}

} // namespace raceway
