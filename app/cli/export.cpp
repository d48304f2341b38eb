#include "app/cli/options.h"
#include "app/cli/printing.h"
#include "core/io/write_recording.h"
#include "core/project/feature_table.h"

namespace raceway::cli {
namespace {

Answer write(const Arguments& arguments, const std::function<Recording(const Subject&)>& make) {
    const QString out = arguments.output(recordingExtensions());
    if (out.isEmpty())
        throw UsageError(phrase("Name the file to write with --out."));
    checkOutputPath(out, arguments.operands());
    const Recording recording = make(openSubject({.path = arguments.operands().front()}, arguments));
    writeRecording(out, recording);
    const Index samples = recording.channels.front().samples.size();
    return {{{"file", out}, {"channels", qint64(recording.channels.size())}, {"samples", qint64(samples)}},
            phrase("Wrote %1: %2 channels of %3 samples", out, recording.channels.size(), samples)};
}

Answer exportSignals(const Arguments& arguments) {
    return write(arguments, [&](const Subject& subject) {
        if (arguments.has("channel") || subject.channel().derivation)
            return cutOut(subject.recording, subject.channelIndex, subject.excerpt().span);
        Recording all = subject.recording;
        for (Index i = 0; subject.span && i < std::ssize(all.channels); ++i)
            all.channels[i] = cutOut(subject.recording, i, *subject.span).channels.front();
        return all;
    });
}

Answer exportFeatures(const Arguments& arguments) {
    const Index window = arguments.integer("window", 256, Index(1) << 24).value_or(0);
    return write(arguments, [&](const Subject& subject) { return featuresOf(subject, window); });
}

QCommandLineOption outputOption() {
    return {"out", phrase("The file to write (.csv, .mat, .h5 or .wav)."), "FILE"};
}

} // namespace

Command exportCommand() {
    return {"export", "FILE", phrase("Write a recording, or one processed channel, in another format."),
            Options{outputOption()} + recordingOptions(), exportSignals};
}

Command featuresCommand() {
    return {"features", "FILE", phrase("Write the features of each window."),
            Options{outputOption(),
                    {"window", phrase("Samples in a window. Default: 30 revolutions, or one second."), "N"}} +
                recordingOptions(),
            exportFeatures};
}

} // namespace raceway::cli
