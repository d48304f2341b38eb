#include "app/cli/options.h"
#include "app/cli/printing.h"
#include "core/project/tables.h"
#include "widgets/plots/views.h"

namespace raceway::cli {
namespace {

Answer showModes(const Arguments& arguments) {
    VmdSettings settings;
    settings.modes = arguments.integer("modes", 1, mostModes).value_or(settings.modes);
    settings.alpha = arguments.number("alpha", 1e-3, 1e9).value_or(settings.alpha);
    settings.tolerance = arguments.number("tolerance", 0, 1).value_or(settings.tolerance);
    const Subject subject = openViewSubject(arguments, std::nullopt, recordingExtensions());
    const Excerpt excerpt = subject.excerpt();
    const Stopwatch clock;
    Modes modes = VmdPlan(settings, excerpt.span.count).run(excerpt.view());
    const double seconds = clock.seconds();

    QJsonArray centres;
    Facts facts;
    for (const double centre : modes.centres) {
        centres.append(centre * excerpt.rateHz);
        facts.append(
            {phrase("Mode %1", centres.size()), phrase("%1 Hz", QString::number(centre * excerpt.rateHz, 'f', 1))});
    }
    Answer answer{{{"centre_hz", centres},
                   {"samples", qint64(excerpt.span.count)},
                   {"iterations", qint64(modes.iterations)},
                   {"converged", modes.converged},
                   {"reconstruction_error", modes.reconstructionError},
                   {"orthogonality_index", modes.orthogonalityIndex},
                   {"seconds", seconds}},
                  caption(settings, modes) + "\n\n" + aligned(facts)};
    const auto analysis = [&] { return analyseModes(subject, settings, std::move(modes)); };
    writeView<ModesPlot>(
        arguments, [&] { return tableOf(analysis()); },
        [&](auto& plot) { plot.setResult(analysis(), ViewSettings().harmonics); },
        {1200, 220 + 120 * int(settings.modes)});
    return answer;
}

} // namespace

Command vmdCommand() {
    return {
        "vmd", "FILE", phrase("Split a signal into modes."),
        Options{{"modes", phrase("Number of modes. Default: 4."), "K"},
                {"alpha", phrase("Higher makes modes narrower. Default: 2000."), "A"},
                {"tolerance", phrase("Relative change at which to stop. Default: 1e-7."), "T"},
                {"out", phrase("Write the modes (.csv, .mat, .h5, .wav) or the plot (.png, .svg, .pdf)."), "FILE"}} +
            recordingOptions(),
        showModes};
}

} // namespace raceway::cli
