#include "core/project/captions.h"

namespace raceway {
namespace {

QString joined(const QStringList& parts) {
    return parts.join(" · ");
}

QString sourced(const std::optional<Sourced>& figure, const QString& unit) {
    return figure ? phrase("%1 %2, from %3", figure->value, unit, figure->source) : phrase("not known");
}

} // namespace

QString quantity(double value, const QString& unit) {
    return (number(value, 3) + ' ' + unit).trimmed();
}

QString axisTitle(const QString& name, const QString& unit, const QString& scaling) {
    QStringList details{unit, scaling};
    details.removeAll(QString());
    return details.isEmpty() ? name : phrase("%1 (%2)", name, details.join(", "));
}

QString axisTitle(const QString& name, const Spectrum& spectrum) {
    const QString scaling = phrase(nameOf(scalingNames, spectrum.conversion.scaling).title);
    return spectrum.conversion.scaling == Scaling::Density ? axisTitle(scaling, spectrum.unit)
                                                           : axisTitle(name, spectrum.unit, scaling);
}

QString inWords(Band band) {
    return phrase("%1 to %2 Hz", number(band.lowHz, 5), number(band.highHz, 5));
}

Facts factsOf(const Subject& subject) {
    const Channel& channel = subject.channel();
    const Excerpt excerpt = subject.excerpt();
    return {{phrase("Channel"), channel.name},
            {phrase("Sample rate"), sourced(channel.rateHz, "Hz")},
            {phrase("Span"), phrase("%1 to %2 s (%3 of %4 samples)", number(excerpt.startSeconds(), 5),
                                    number(excerpt.endSeconds(), 5), excerpt.span.count, channel.samples.size())},
            {phrase("Shaft speed"), sourced(subject.recording.rpm, "rpm")},
            {phrase("Bearing"), channel.bearing.name.isEmpty() ? phrase("not known") : channel.bearing.name},
            {phrase("Unit"), channel.unit.isEmpty() ? phrase("not known") : channel.unit}};
}

Facts factsOf(const Waveform& waveform) {
    const Statistics& found = waveform.statistics;
    const auto ifVarying = [&](double value) { return found.acRms > 0 ? number(value, 3) : QStringLiteral("–"); };
    Facts facts{{phrase("RMS"), quantity(found.acRms, waveform.unit)},
                {phrase("Peak"), quantity(found.peak, waveform.unit)},
                {phrase("Crest factor"), ifVarying(found.crestFactor)},
                {phrase("Kurtosis"), ifVarying(found.kurtosis)}};
    if (found.rms > 1.005 * found.acRms)
        facts.append({phrase("Mean (removed)"), quantity(found.mean, waveform.unit)});
    return facts;
}

Facts factsOf(const RunResult& run) {
    Facts facts{{phrase("Model"), run.model},
                {phrase("Dataset"), run.dataset},
                {phrase("Split"), run.splitTitle},
                {phrase("Device"), run.device}};
    const Index tested = run.test ? std::ssize(run.test->truth) : 0;
    if (!run.history.empty()) {
        facts.append({phrase("Windows"), phrase("%1 training, %2 validation, %3 test", run.trainingWindows,
                                                run.validationWindows, tested)});
        const QString epochs = phrase("%1, best at %2", number(run.history.back().epoch, 3), number(run.bestEpoch, 3));
        facts.append({phrase("Epochs"), run.stopped ? phrase("%1 (stopped by the user)", epochs) : epochs});
    }
    facts.append({phrase("Time"), duration(run.seconds)});
    return facts;
}

QString caption(const SpectrumAnalysis& analysis) {
    const Spectrum& spectrum = analysis.spectrum;
    const QString averaging = spectrum.averages == 1 ? phrase("no averaging")
                              : spectrum.settings.averaging == Averaging::PeakHold
                                  ? phrase("peak hold of %1 segments", spectrum.averages)
                                  : phrase("RMS average of %1 segments", spectrum.averages);
    const double reachHz = spectrum.amplitudes.position(spectrum.amplitudes.size() - 1);
    QStringList parts{phrase("%1 window", phrase(nameOf(taperNames, spectrum.settings.taper).title)), averaging,
                      phrase("%1 lines", std::llround(reachHz / spectrum.resolutionHz)),
                      phrase("%1 Hz resolution", number(spectrum.resolutionHz, 3))};
    if (analysis.overlay)
        parts << phrase("orange: %1", analysis.overlay->name);
    return joined(parts);
}

QString caption(const Kurtogram& kurtogram) {
    return phrase("Highest spectral kurtosis %1, at %2", number(kurtogram.highest.kurtosis, 3),
                  inWords(kurtogram.highest.band));
}

QString caption(const Cepstrum& cepstrum) {
    return phrase("Real cepstrum · highest peak at %1 s, from lines %2 Hz apart", number(cepstrum.peakSeconds, 4),
                  number(1 / cepstrum.peakSeconds, 4));
}

QString caption(const CoherenceAnalysis& analysis) {
    return joined({phrase("Cyclic spectral coherence"),
                   phrase("%1 Hz resolution", number(analysis.coherence.resolutionHz, 3)),
                   phrase("highest value in each cell")});
}

QString caption(const Scalogram& scalogram) {
    QStringList parts{scalogram.method, phrase("%1 rows × %2 columns", scalogram.rows(), scalogram.columns),
                      phrase("highest value in each cell")};
    if (!scalogram.coneSeconds.empty())
        parts << phrase("pale ends: cone of influence");
    return joined(parts);
}

QString caption(const EnvelopeAnalysis& analysis) {
    const Spectrum& spectrum = analysis.spectrum;
    QStringList parts{phrase(analysis.prewhitened ? "Band %1, prewhitened" : "Band %1", inWords(analysis.band)),
                      caption(static_cast<const SpectrumAnalysis&>(analysis))};
    if (!spectrum.peaks.empty()) {
        const QString line = nearestFaultLine(analysis.lines, spectrum.peaks.front().hz);
        const QString peak = phrase("highest peak %1 Hz", number(spectrum.peaks.front().hz, 4));
        parts << (line.isEmpty() ? peak : phrase("%1, near %2", peak, line));
    }
    if (analysis.lines.empty())
        parts << phrase("fault lines need the shaft speed and the bearing");
    return joined(parts);
}

QString caption(const ModeAnalysis& analysis) {
    return caption(analysis.settings, analysis.summary);
}

QString caption(const VmdSettings& settings, const Modes& modes) {
    return joined({phrase("K = %1, α = %2, tolerance %3", settings.modes, settings.alpha, settings.tolerance),
                   modes.converged ? phrase("%1 iterations", modes.iterations)
                                   : phrase("not converged in %1 iterations", modes.iterations),
                   phrase("reconstruction error %1", number(modes.reconstructionError, 3)),
                   phrase("orthogonality index %1", number(modes.orthogonalityIndex, 3))});
}

QString caption(const Prediction& prediction) {
    if (!prediction.unfamiliar.isEmpty())
        return phrase("Unfamiliar, so no class is given. %1", prediction.unfamiliar);
    const QString answer =
        phrase("%1, with a mean probability of %2 over %3.", prediction.label, percent(prediction.probability, 1),
               prediction.windows == 1 ? phrase("one window") : phrase("%1 windows", prediction.windows));
    return prediction.wasTrainedOn ? phrase("%1 The model was trained on this recording.", answer) : answer;
}

QString headline(const RunResult& run) {
    if (!run.test)
        return phrase("The test set was not scored");
    const Scores& scores = run.test->scores;
    return joined({phrase("Test accuracy %1", percent(scores.accuracy)),
                   phrase("macro F1 %1", percent(scores.macro.f1)), run.splitTitle});
}

QList<QStringList> bearingRows(std::span<const Bearing> bearings) {
    QList<QStringList> rows{{phrase("Bearing"), "BPFO", "BPFI", "BSF", "FTF", phrase("Source")}};
    const auto fixed = [](double order) { return QString::number(order, 'f', 4); };
    for (const auto& [name, orders, estimated, source] : bearings)
        rows.append({name, fixed(orders.bpfo), fixed(orders.bpfi), fixed(orders.bsf), fixed(orders.ftf), source});
    return rows;
}

QList<QStringList> peakRows(const SpectrumAnalysis& analysis) {
    QList<QStringList> rows{{analysis.axis.unitName(), axisTitle(phrase("Amplitude"), analysis.spectrum),
                             analysis.lines.empty() ? QString() : phrase("Near")}};
    for (const Peak& peak : analysis.spectrum.peaks)
        rows << QStringList{
            QString::number(peak.hz * analysis.axis.perHz, 'f', 2 + int(analysis.axis.unit == FrequencyUnit::Orders)),
            number(peak.amplitude, 4), nearestFaultLine(analysis.lines, peak.hz)};
    return rows;
}

QList<QStringList> scoreRows(const QStringList& labels, const Scores& scores) {
    const auto rowOf = [](const QString& name, const ClassScores& one) {
        const auto ifPresent = [&](double value) { return one.support > 0 ? percent(value) : QStringLiteral("–"); };
        return QStringList{name,
                           toText(one.support),
                           ifPresent(one.precision),
                           ifPresent(one.recall),
                           ifPresent(one.f1),
                           one.auc ? QString::number(*one.auc, 'f', 4) : QStringLiteral("–")};
    };
    QList<QStringList> rows{
        {phrase("Class"), phrase("Windows"), phrase("Precision"), phrase("Recall"), phrase("F1"), phrase("AUC")}};
    for (std::size_t i = 0; i < scores.classes.size(); ++i)
        rows << rowOf(labels.value(qsizetype(i)), scores.classes[i]);
    return rows << rowOf(phrase("Macro mean"), scores.macro);
}

} // namespace raceway
