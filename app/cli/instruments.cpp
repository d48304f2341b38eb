#include "app/cli/options.h"
#include "app/cli/printing.h"
#include "core/project/tables.h"
#include "widgets/plots/maps.h"
#include "widgets/plots/views.h"

namespace raceway::cli {
namespace {

/// Times `analyse`, writes its result to --out, and answers with the caption and what `summarise` gives.
template <typename Plot>
Answer show(const Arguments& arguments, const auto& analyse, const auto& summarise) {
    const Subject subject = openViewSubject(arguments);
    const Stopwatch clock;
    const auto result = analyse(subject);
    QJsonObject json = summarise(result);
    json["seconds"] = clock.seconds();
    writeView<Plot>(arguments, [&] { return tableOf(result); }, [&](Plot& plot) { plot.setResult(result); });
    return {json, caption(result)};
}

Answer showKurtogram(const Arguments& arguments) {
    return show<KurtogramPlot>(
        arguments, [](const Subject& subject) { return kurtogram(subject.excerpt()); },
        [](const Kurtogram& result) {
            return QJsonObject{{"band_hz", QJsonArray{result.highest.band.lowHz, result.highest.band.highHz}},
                               {"spectral_kurtosis", result.highest.kurtosis}};
        });
}

Answer showCepstrum(const Arguments& arguments) {
    return show<CepstrumPlot>(
        arguments, [](const Subject& subject) { return cepstrum(subject.excerpt()); },
        [](const Cepstrum& result) { return QJsonObject{{"peak_seconds", result.peakSeconds}}; });
}

Answer showCoherence(const Arguments& arguments) {
    return show<CoherencePlot>(
        arguments,
        [&](const Subject& subject) { return analyseCoherence(subject, {.frequencyUnit = axisOf(arguments)}); },
        [](const CoherenceAnalysis& result) {
            return QJsonObject{{"rows", qint64(result.coherence.map.rows())},
                               {"columns", qint64(result.coherence.map.columns)}};
        });
}

} // namespace

Command kurtogramCommand() {
    return {"kurtogram", "FILE", phrase("Find the band with the most impacts."),
            Options{viewOutputOption()} + recordingOptions(), showKurtogram};
}

Command cepstrumCommand() {
    return {"cepstrum", "FILE", phrase("Find the spacing of harmonics and sidebands."),
            Options{viewOutputOption()} + recordingOptions(), showCepstrum};
}

Command coherenceCommand() {
    return {"coherence", "FILE", phrase("Map the cyclic spectral coherence."),
            Options{spectrumOptions().front(), viewOutputOption()} + recordingOptions(), showCoherence};
}

} // namespace raceway::cli
