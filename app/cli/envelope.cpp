#include "app/cli/options.h"
#include "app/cli/printing.h"
#include "core/project/tables.h"
#include "widgets/plots/views.h"

namespace raceway::cli {
namespace {

Answer showEnvelope(const Arguments& arguments) {
    const ViewSettings settings{.frequencyUnit = axisOf(arguments), .envelopeBand = bandOf(arguments)};
    const Subject subject = openViewSubject(arguments);
    const auto overlay = openOverlay(arguments, processingOf(arguments));
    const Stopwatch clock;
    const EnvelopeAnalysis analysis = analyseEnvelope(subject, settings, overlay);
    const double seconds = clock.seconds();
    writeView<EnvelopePlot>(
        arguments, [&] { return tableOf(analysis); },
        [&](auto& plot) { plot.setResult(withCarrier(analysis, subject), settings.harmonics); });

    Answer answer = answerFor(analysis);
    QJsonObject lines;
    for (const FaultLine& line : faultLines(subject.channel().bearing, subject.recording.rpm))
        lines[nameOf(faultNames, line.fault).key] = line.hz;
    answer.json["fault_hz"] = lines;
    answer.json["band_hz"] = QJsonArray{analysis.band.lowHz, analysis.band.highHz};
    answer.json["seconds"] = seconds;
    answer.text.prepend(caption(analysis) + "\n\n");
    return answer;
}

} // namespace

Command envelopeCommand() {
    return {"envelope", "FILE", phrase("Find the peaks of the envelope spectrum."),
            Options{{"band", phrase("The band to demodulate. Default: 1 kHz to 45% of the rate."), "LO,HI"}} +
                spectrumOptions(),
            showEnvelope};
}

} // namespace raceway::cli
