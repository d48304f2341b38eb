// Each analysis through the core, the command line and the window.

#include "core/base/parallel.h"
#include "core/project/analyses.h"
#include "tests/benchmarks/fcwt_method.h"
#include "tests/benchmarks/timed_window.h"

#include <QJsonDocument>

namespace raceway::bench {
namespace {

constexpr Index usual = 120'000;
constexpr Index usualPrime = 120'011;
constexpr Index large = 10'000'000;

struct Feature {
    QString name;
    std::function<void(const Excerpt&)> compute;
    QStringList command; ///< Without its file. peers/peer.py has a function that takes the same words.
    View view;
    QString wavelet;
    std::map<Index, double> targets; ///< By length, for the core. Everything else should be twice as fast.
    Index longestForPython = 10 * large;
    Index longest = 10 * large;
};

Feature scalogramFeature(const QString& wavelet, double target) {
    return {"Scalogram " + wavelet,
            [settings = CwtSettings{Wavelet::parse(wavelet)}](const Excerpt& signal) { scalogram(signal, settings); },
            {"cwt", "--wavelet", wavelet},
            View::Scalogram,
            wavelet,
            {{usual, target}},
            usualPrime};
}

std::vector<Feature> features() {
    return {
        {"Spectrum", [](const Excerpt& signal) { spectrum(signal); }, {"spectrum"}, View::Spectrum, {}, {{large, 5}}},
        {"Envelope spectrum",
         [](const Excerpt& signal) { envelopeSpectrum(signal); },
         {"envelope"},
         View::Envelope,
         {},
         {{large, 5}}},
        {"Spectrogram", [](const Excerpt& signal) { spectrogram(signal); }, {"stft"}, View::Spectrogram},
        scalogramFeature("cmor100-1", 15),
        scalogramFeature("cmor1.5-1", 3),
        {"VMD",
         [](const Excerpt& signal) { VmdPlan({}, signal.span.count).run(signal.view()); },
         {"vmd"},
         View::Modes,
         {},
         {{usual, 150}},
         usualPrime,
         longestVmdSpan},
        {"Coherence",
         [](const Excerpt& signal) { cyclicCoherence(signal, 500); },
         {"coherence"},
         View::Coherence,
         {},
         {},
         0},
        {"Cepstrum", [](const Excerpt& signal) { cepstrum(signal); }, {"cepstrum"}, View::Cepstrum, {}, {}, 0},
        {"Kurtogram", [](const Excerpt& signal) { kurtogram(signal); }, {"kurtogram"}, View::Kurtogram, {}, {}, 0}};
}

/// From a click on the view's tab until its plot is painted.
Row timeInWindow(const Feature& feature, const QString& file) {
    TimedWindow user;
    user.time([&] { user.drop({file}); });
    if (!feature.wavelet.isEmpty())
        emit user.find<QComboBox>("wavelet").textActivated(feature.wavelet);
    user.wait();
    user.takeStall();
    std::vector<double> seconds(3);
    for (double& one : seconds) {
        user.time(
            [&] { user.selectTab("views", int(feature.view == View::Spectrum ? View::Envelope : View::Spectrum)); });
        one = user.time([&] { user.selectTab("views", int(feature.view)); });
    }
    return {.seconds = median(seconds), .note = user.takeStall()};
}

void timeFeature(Bench& bench, const Feature& feature, const QString& work, const Excerpt& signal) {
    const Index length = signal.span.count;
    const QString file = bench.fileOf(length);
    const Work compute = [&] { feature.compute(signal); };
    const QString memory = number(peakMegabytes(compute), 3) + " MB";
    const double seconds = medianSeconds(compute, 0);
    const QStringList arguments = QStringList(file) + feature.command.mid(1);
    const Peer python = length <= feature.longestForPython ? bench.python(feature.command[0], arguments) : Peer();
    const bool hasFcwt = !feature.wavelet.isEmpty() && length <= 10 * usual;
    const Peer fastest = hasFcwt ? timeFcwtMethod(signal.view(), {Wavelet::parse(feature.wavelet)}) : python;
    print({work, "core", seconds, fastest.name, fastest.warm,
           feature.targets.contains(length) ? feature.targets.at(length) : 2,
           fastest.note.isEmpty() ? memory : memory + "; " + fastest.note});
    std::vector<double> computing;
    const double commandSeconds = medianSeconds(
        [&] {
            computing.push_back(
                QJsonDocument::fromJson(runCommand(feature.command.first(1) + arguments).output)["seconds"].toDouble());
        },
        0);
    print({work, "command", commandSeconds, python.name, python.script, 2,
           "its first, cold computation: " + number(1e3 * median(computing), 3) + " ms"});
    const Row shown = timeInWindow(feature, file);
    print({work, "window", shown.seconds, python.name, python.drawn, 2, shown.note});
}

/// What training does to each of its windows, with the windows shared among the threads.
void timeWindows(Bench& bench) {
    constexpr Index length = 1024;
    constexpr Index count = 256;
    const Excerpt signal = excerptOf(recordingOf(length * count).channels[0]);
    const auto secondsForOne = [&](const std::function<void(std::span<const float>)>& transform) {
        return medianSeconds([&] {
                   parallelFor(count, {}, [&](Index i) { transform(signal.samples.view({i * length, length})); });
               }) /
               count;
    };
    if (const QString work = "VMD, 1,024 samples in a batch"; bench.wants(work)) {
        const VmdPlan plan({}, length);
        const double seconds = secondsForOne([&](std::span<const float> window) { plan.run(window); });
        const Peer peer = bench.python("vmd_batch", {bench.fileOf(length * count)});
        print({work, "core", seconds, peer.name, peer.warm, 200, peer.note});
    }
    if (const QString work = "Scalogram, 224 × 224 training image"; bench.wants(work)) {
        const CwtSettings settings{{.bandwidth = 100}, 224, 224};
        const CwtPlan plan(settings, 1, length);
        const double seconds = secondsForOne([&](std::span<const float> window) {
            std::vector<float> image(settings.rows * settings.columns);
            plan.run(window, {0, length}, image);
        });
        const Peer peer = timeFcwtMethod(signal.samples.view({0, length}), settings);
        print({work, "core", seconds, peer.name, peer.warm, 3});
    }
}

void timeDiagnosis(Bench& bench, const QString& work, const Recording& recording) {
    const Subject subject{recording};
    const double realSeconds = subject.excerpt().endSeconds();
    const QString file = bench.fileOf(subject.excerpt().span.count);
    print({work, "core", medianSeconds([&] { diagnose(subject); }), "real time", realSeconds, 100});
    print({work, "command", medianSeconds([&] { runCommand({"diagnose", file, "--bearing", "6205"}); }), "real time",
           realSeconds, 100});
    TimedWindow user;
    user.time([&] { user.drop({file}); });
    user.takeStall();
    const double seconds = user.time([&] { user.choose("bearing", 1); });
    print({work, "window", seconds, "real time", realSeconds, 100, user.takeStall()});
}

} // namespace

void timeTransforms(Bench& bench) {
    timeWindows(bench);
    std::vector<Index> lengths{usual, usualPrime, large};
    if (bench.isLong())
        lengths = {usual, usualPrime, 10 * usual, large, 10'000'019, 10 * large};
    for (const Index length : lengths) {
        const QString size = ", " + countText(length) + " samples";
        std::optional<Recording> recording;
        const auto made = [&]() -> const Recording& {
            return recording ? *recording : recording.emplace(recordingOf(length));
        };
        for (const Feature& feature : features()) {
            if (bench.wants(feature.name + size) && length <= feature.longest)
                timeFeature(bench, feature, feature.name + size, excerptOf(made().channels[0]));
        }
        if (bench.wants("Diagnosis" + size))
            timeDiagnosis(bench, "Diagnosis" + size, made());
    }
}

} // namespace raceway::bench
