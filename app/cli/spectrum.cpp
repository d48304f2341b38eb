#include "app/cli/options.h"
#include "app/cli/printing.h"
#include "core/project/tables.h"
#include "widgets/plots/views.h"

namespace raceway::cli {
namespace {

Answer showSpectrum(const Arguments& arguments) {
    // A spectrum is integrated bin by bin, which needs no filter and disturbs no end.
    Processing processing = processingOf(arguments);
    const ViewSettings settings{
        .spectrum = {.taper = arguments.choice("taper", taperNames).value_or(Taper::Hann),
                     .averaging = arguments.choice("averaging", averagingNames).value_or(Averaging::Rms),
                     .segment = arguments.integer("segment", shortestExcerpt, longestSegment).value_or(0)},
        .frequencyUnit = axisOf(arguments),
        .spectrumUnit = std::exchange(processing.unit, {}),
        .scaling = arguments.choice("scaling", scalingNames).value_or(Scaling::Peak),
        .spectrumScale = arguments.choice("scale", scaleNames).value_or(AmplitudeScale::Linear)};
    const Subject subject = openViewSubject(arguments, processing);
    const auto overlay = openOverlay(arguments, processing);
    const Stopwatch clock;
    const SpectrumAnalysis analysis = analyseSpectrum(subject, settings, overlay);
    const double seconds = clock.seconds();
    writeView<SpectrumPlot>(
        arguments, [&] { return tableOf(analysis); },
        [&](auto& plot) { plot.setResult(analysis, settings.spectrumScale); });

    Answer answer = answerFor(analysis);
    answer.json["seconds"] = seconds;
    answer.text.prepend(caption(analysis) + "\n\n");
    return answer;
}

} // namespace

Command spectrumCommand() {
    return {"spectrum", "FILE", phrase("Find the peaks of the amplitude spectrum."),
            Options{choiceOption("taper", phrase("The window"), taperNames),
                    choiceOption("averaging", phrase("How segments are combined"), averagingNames),
                    {"segment", phrase("Samples in a segment. Default: enough to resolve 1 Hz."), "N"},
                    choiceOption("scale", phrase("The plot's amplitude axis"), scaleNames),
                    choiceOption("scaling", phrase("What an amplitude means"), scalingNames)} +
                spectrumOptions(),
            showSpectrum};
}

} // namespace raceway::cli
