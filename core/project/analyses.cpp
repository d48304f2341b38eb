#include "core/project/analyses.h"

#include "core/base/parallel.h"

#include "core/dsp/motion.h"
#include <cmath>

namespace raceway {
namespace {

Series overTime(std::vector<float> values, const Excerpt& excerpt) {
    return {Samples(std::move(values)), excerpt.startSeconds(), 1 / excerpt.rateHz};
}

Overlay overlayOf(const Subject& baseline, const Spectrum& own, const Spectrum& other, FrequencyAxis axis) {
    return concerning(phrase("The overlay"), [&] {
        if (own.unit != other.unit)
            fail("%1 is in another unit. State both units, or remove the overlay.", baseline.title());
        const double stretch = frequencyAxis(axis.unit, baseline.rpm()).perHz / axis.perHz;
        return Overlay{baseline.title(), Series(other.amplitudes.values(), 0, other.amplitudes.step() * stretch)};
    });
}

/// The unit to convert a baseline to: that of the subject, where both are units of motion.
QString commonUnit(const QString& own, const QString& other) {
    return isMotionUnit(own) && isMotionUnit(other) && own != other ? own : QString();
}

} // namespace

Excerpt Subject::excerpt() const {
    return concerning(recording.name, [&] { return excerptOf(channel(), span); });
}

Waveform waveformOf(const Excerpt& excerpt, std::optional<Series> series) {
    return {series ? *std::move(series) : Series(excerpt.samples, 0, 1 / excerpt.rateHz), excerpt.span,
            statistics(excerpt.view()), excerpt.unit};
}

FrequencyAxis frequencyAxis(FrequencyUnit unit, std::optional<double> rpm) {
    if (unit == FrequencyUnit::Orders && !rpm)
        fail("An axis in orders needs the shaft speed.");
    return {unit, unit == FrequencyUnit::Hertz ? 1 : unit == FrequencyUnit::Cpm ? 60 : 60 / *rpm};
}

SpectrumAnalysis analyseSpectrum(const Subject& subject, const ViewSettings& settings,
                                 const std::optional<Subject>& baseline, const Job& job) {
    const auto take = [&](const Subject& from, const QString& unit) {
        return converted(spectrum(from.excerpt(), settings.spectrum, job), unit, settings.scaling);
    };
    SpectrumAnalysis analysis{take(subject, settings.spectrumUnit),
                              frequencyAxis(settings.frequencyUnit, subject.rpm()),
                              faultLines({}, subject.recording.rpm, {.lines = subject.recording.machine.lines})};
    if (baseline) {
        const QString unit = settings.spectrumUnit.isEmpty()
                                 ? commonUnit(subject.channel().unit, baseline->channel().unit)
                                 : settings.spectrumUnit;
        analysis.overlay = overlayOf(*baseline, analysis.spectrum, take(*baseline, unit), analysis.axis);
    }
    return analysis;
}

EnvelopeAnalysis analyseEnvelope(const Subject& subject, const ViewSettings& settings,
                                 const std::optional<Subject>& baseline, const Job& job) {
    const Band band = settings.envelopeBand.value_or(defaultEnvelopeBand(subject.excerpt().rateHz));
    const auto take = [&](const Excerpt& excerpt) {
        return envelopeSpectrum(settings.prewhiten ? prewhitened(excerpt, job) : excerpt, band, job).spectrum;
    };
    EnvelopeAnalysis analysis{
        {take(subject.excerpt()), frequencyAxis(settings.frequencyUnit, subject.rpm()), subject.lines()},
        band,
        settings.prewhiten};
    if (baseline) {
        Excerpt other = baseline->excerpt();
        if (const QString unit = commonUnit(subject.channel().unit, other.unit); !unit.isEmpty())
            other = {converted(other.samples, other.rateHz, other.unit, unit, job), other.span, other.rateHz, unit};
        analysis.overlay = overlayOf(*baseline, analysis.spectrum,
                                     concerning(phrase("The overlay"), [&] { return take(other); }), analysis.axis);
    }
    return analysis;
}

EnvelopeAnalysis withCarrier(EnvelopeAnalysis analysis, const Subject& subject, const Job& job) {
    analysis.carrier = spectrum(subject.excerpt(), {.segment = 2048}, job);
    return analysis;
}

CoherenceAnalysis analyseCoherence(const Subject& subject, const ViewSettings& settings, const Job& job) {
    return {cyclicCoherence(subject.excerpt(), faultReachHz(subject.lines(), settings.harmonics), job),
            frequencyAxis(settings.frequencyUnit, subject.rpm()), subject.lines()};
}

double faultReachHz(std::span<const FaultLine> lines, Index harmonics) {
    double fastest = 0;
    for (const FaultLine& line : lines)
        fastest = std::max(fastest, line.fault == Fault::None ? 0 : line.hz);
    return fastest > 0 ? fastest * (double(harmonics) + 0.4) : 500;
}

Diagnosis diagnose(const Subject& subject, const Job& job) {
    const Excerpt excerpt = subject.excerpt();
    return concerning(subject.recording.name, [&] {
        return diagnose(excerpt, subject.rpm(), subject.channel().bearing, subject.recording.machine, job);
    });
}

QString nearestFaultLine(std::span<const FaultLine> lines, double hz) {
    constexpr double tolerance = 0.015;
    constexpr double highestHarmonic = 3;
    QString name;
    double closest = tolerance;
    for (const FaultLine& line : lines) {
        const double harmonic = std::clamp(std::round(hz / line.hz), 1.0, highestHarmonic);
        if (const double miss = std::abs(hz / (harmonic * line.hz) - 1); miss < closest) {
            closest = miss;
            name = harmonic == 1 ? line.name : phrase("%1 × %2", harmonic, line.name);
        }
    }
    return name;
}

ModeAnalysis analyseModes(const Subject& subject, const VmdSettings& settings, Modes modes, const Job& job) {
    const Excerpt excerpt = subject.excerpt();
    std::vector<float> sum(excerpt.span.count);
    std::ranges::transform(excerpt.view(), modes.residual, sum.begin(), std::minus());
    ModeAnalysis analysis{.modes = std::vector<ModeAnalysis::Part>(modes.modes.size()),
                          .original = overTime({excerpt.view().begin(), excerpt.view().end()}, excerpt),
                          .reconstruction = overTime(std::move(sum), excerpt),
                          .residual = overTime(std::move(modes.residual), excerpt),
                          .settings = settings,
                          .lines = subject.lines(),
                          .unit = excerpt.unit};
    const Job quiet = job.silent();
    parallelFor(std::ssize(modes.modes), quiet, [&](Index k) {
        const Series signal = overTime(std::move(modes.modes[k]), excerpt);
        const Excerpt mode{signal.values(), {0, signal.size()}, excerpt.rateHz, excerpt.unit};
        analysis.modes[k] = {signal, spectrum(mode, {}, quiet),
                             envelopeSpectrum(mode, Band{0, excerpt.rateHz / 2}, quiet).spectrum,
                             modes.centres[k] * excerpt.rateHz};
    });
    modes.modes.clear();
    analysis.summary = std::move(modes);
    return analysis;
}

ModeAnalysis analyseModes(const Subject& subject, const VmdSettings& settings, const Job& job) {
    const Excerpt excerpt = subject.excerpt();
    return analyseModes(subject, settings, VmdPlan(settings, excerpt.span.count).run(excerpt.view(), job), job);
}

Specimen specimenOf(const QString& label, const Excerpt& excerpt, Wavelet wavelet) {
    Excerpt fromZero = excerpt;
    fromZero.samples = Samples({excerpt.view().begin(), excerpt.view().end()});
    fromZero.span.first = 0;
    return {label, Series(fromZero.samples, 0, 1 / excerpt.rateHz), spectrum(fromZero),
            scalogram(fromZero, {.wavelet = wavelet, .rows = 112, .columns = 256})};
}

} // namespace raceway
