#include "core/dsp/motion.h"

#include "core/dsp/filter.h"
#include "core/dsp/peaks.h"
#include "core/io/units.h"

#include <cmath>
#include <numbers>

namespace raceway {
namespace {

struct MotionUnit {
    const char* name;
    int integrations; ///< From acceleration.
    double inSi;
};

constexpr std::size_t offered = 6;
constexpr std::array<MotionUnit, 10> units{{{"g", 0, 9.80665},
                                            {"m/s²", 0, 1},
                                            {"mm/s", 1, 1e-3},
                                            {"in/s", 1, 0.0254},
                                            {"µm", 2, 1e-6},
                                            {"mil", 2, 25.4e-6},
                                            {"mg", 0, 9.80665e-3},
                                            {"mm/s²", 0, 1e-3},
                                            {"m/s", 1, 1},
                                            {"mm", 2, 1e-3}}};

const MotionUnit* findUnit(const QString& name) {
    const auto* found =
        std::ranges::find(units, canonicalUnit(name), [](const MotionUnit& unit) { return QString(unit.name); });
    return found == units.end() ? nullptr : found;
}

Conversion conversionBetween(const QString& from, const QString& to) {
    const MotionUnit* source = findUnit(from);
    const MotionUnit* target = findUnit(to);
    if (!target)
        fail("\"%1\" is not a unit of motion. Choose one of: %2.", to, motionUnits().join(", "));
    if (from.isEmpty())
        fail("The samples' unit is not known, so they cannot be given in %1. State their unit first.", to);
    if (!source)
        fail("Samples in %1 cannot be given in %2. For a sensor's voltage, state its sensitivity first.", from, to);
    return {.factor = source->inSi / target->inSi, .integrations = target->integrations - source->integrations};
}

} // namespace

QStringList motionUnits() {
    QStringList names;
    for (const MotionUnit& unit : std::span(units).first(offered))
        names << unit.name;
    return names;
}

bool isMotionUnit(const QString& unit) {
    return findUnit(unit) != nullptr;
}

bool isAcceleration(const QString& unit) {
    return isMotionUnit(unit) && findUnit(unit)->integrations == 0;
}

Spectrum converted(const Spectrum& measured, const QString& unit, Scaling scaling) {
    if (unit.isEmpty() && scaling == Scaling::Peak)
        return measured;
    Spectrum result = measured;
    Conversion& conversion = result.conversion = unit.isEmpty() ? Conversion() : conversionBetween(measured.unit, unit);
    const double noiseHz = noiseBins(measured.settings.taper) * measured.resolutionHz;
    conversion.scaling = scaling;
    conversion.factor *= std::array{1.0, std::sqrt(0.5), 2.0, std::sqrt(0.5 / noiseHz)}.at(std::size_t(scaling));
    result.unit = unit.isEmpty() ? measured.unit : canonicalUnit(unit);
    if (scaling == Scaling::Density && !result.unit.isEmpty())
        result.unit = (result.unit.contains('/') ? '(' + result.unit + ')' : result.unit) + "²/Hz";

    const Series& bins = measured.amplitudes;
    const double lowestHz =
        std::max(lowestIntegratedHz, double(mainLobeBins(measured.settings.taper)) * measured.resolutionHz);
    std::vector<float> values(bins.size());
    for (Index bin = 0; bin < bins.size(); ++bin) {
        if (const double hz = bins.position(bin); conversion.integrations <= 0 || hz >= lowestHz)
            values[bin] = float(conversion.apply(hz, bins.values()[bin]));
    }
    result.amplitudes = Series(Samples(std::move(values)), 0, bins.step());
    result.peaks = findPeaks(result);
    return result;
}

Samples converted(const Samples& samples, double rateHz, const QString& from, const QString& to, const Job& job) {
    const Conversion conversion = conversionBetween(from, to);
    if (conversion.integrations == 0)
        return samples.times(conversion.factor);
    const Filter drift{conversion.integrations > 0 ? FilterKind::HighPass : FilterKind::None, {lowestIntegratedHz, 0}};
    const auto turn = std::polar(1.0, -std::numbers::pi / 2 * conversion.integrations);
    constexpr double finestHz = lowestIntegratedHz / 2;
    return withResponse(
        samples, rateHz, [&](double hz) { return hz > 0 ? turn * conversion.apply(hz, gainAt(drift, hz)) : 0; },
        finestHz, job);
}

} // namespace raceway
