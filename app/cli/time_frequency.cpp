#include "app/cli/options.h"
#include "app/cli/printing.h"
#include "core/project/tables.h"
#include "widgets/plots/maps.h"

namespace raceway::cli {
namespace {

Answer showPicture(const Arguments& arguments, const std::function<Scalogram(const Excerpt&)>& transform) {
    const Excerpt excerpt = openViewSubject(arguments).excerpt();
    const Stopwatch clock;
    const Scalogram result = transform(excerpt);
    const double seconds = clock.seconds();
    writeView<ScalogramPlot>(
        arguments, [&] { return tableOf(result); },
        [&](auto& plot) {
            plot.setLimits(excerpt);
            plot.setResult(result, ViewSettings().rangeDb);
        });

    const Index highest = std::ranges::max_element(result.magnitudes.all()) - result.magnitudes.all().begin();
    return {{{"rows", qint64(result.rows())}, {"columns", qint64(result.columns)}, {"seconds", seconds}},
            phrase("%1, %2 rows × %3 columns\nHighest: %4 at %5 Hz and %6 s", result.method, result.rows(),
                   result.columns, quantity(result.magnitudes[highest], result.unit),
                   result.rowHz[highest / result.columns], result.columnSeconds(highest % result.columns))};
}

Answer showScalogram(const Arguments& arguments) {
    CwtSettings settings;
    settings.wavelet =
        asUsage([&] { return Wavelet::parse(arguments.has("wavelet") ? arguments.text("wavelet") : "cmor100-1"); });
    settings.rows = arguments.integer("rows", 2, mostScalogramRows).value_or(settings.rows);
    settings.columns = arguments.integer("columns", 1, mostScalogramCells).value_or(settings.columns);
    return showPicture(arguments, [&](const Excerpt& excerpt) { return scalogram(excerpt, settings); });
}

Answer showSpectrogram(const Arguments& arguments) {
    StftSettings settings;
    settings.frameLength = arguments.integer("frame", 8, 2 * mostScalogramRows).value_or(settings.frameLength);
    settings.columns =
        arguments.integer("columns", 1, mostScalogramCells / mostScalogramRows).value_or(settings.columns);
    if (settings.frameLength % 2 != 0)
        arguments.reject("frame", phrase("an even number"));
    return showPicture(arguments, [&](const Excerpt& excerpt) { return spectrogram(excerpt, settings); });
}

Options pictureOptions() {
    return Options{{"columns", phrase("Most steps of time. Default: 1920."), "N"}, viewOutputOption()} +
           recordingOptions();
}

} // namespace

Command cwtCommand() {
    return {"cwt", "FILE", phrase("Compute a wavelet scalogram."),
            Options{{"wavelet", phrase("cmorB-C, mexh, db8 or dwt. Default: cmor100-1."), "NAME"},
                    {"rows", phrase("Frequencies, evenly spaced up to half the rate. Default: 224."), "N"}} +
                pictureOptions(),
            showScalogram};
}

Command stftCommand() {
    return {"stft", "FILE", phrase("Compute a spectrogram."),
            Options{{"frame", phrase("Samples in a frame. Default: 256."), "N"}} + pictureOptions(), showSpectrogram};
}

} // namespace raceway::cli
