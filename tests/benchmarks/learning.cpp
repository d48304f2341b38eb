// t-SNE, single training steps, and whole runs through the core, the command line and the window.

#include "core/base/random.h"
#include "core/diagnosis/simulator.h"
#include "core/io/write_recording.h"
#include "core/learning/inference.h"
#include "core/learning/trainer.h"
#include "core/metrics/tsne.h"
#include "tests/benchmarks/timed_window.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <numeric>

namespace raceway::bench {
namespace {

template <typename T>
QString writeRaw(const QString& path, const std::vector<T>& values) {
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write(reinterpret_cast<const char*>(values.data()), std::ssize(values) * qint64(sizeof(T)));
    return path;
}

/// Ten clusters that touch, each spread along a few directions of its own, as a network's features are.
Rows clusters(Index count) {
    constexpr Index width = 128;
    Rows features{width};
    Random random{1};
    for (Index point = 0; point < count; ++point) {
        std::array<double, 6> place{2};
        std::generate(place.begin() + 1, place.end(), [&] { return random.normal(); });
        Random axes{2, std::uint64_t(point % 10)};
        for (Index i = 0; i < width; ++i)
            features.values.push_back(
                float(std::accumulate(place.begin(), place.end(), random.normal(),
                                      [&](double sum, double at) { return sum + at * axes.normal(); })));
    }
    return features;
}

void timeTsne(Bench& bench, const QString& work, Index count) {
    const Rows features = clusters(count);
    Tsne embedding;
    const double seconds = medianSeconds([&] {
        embedding = {};
        embedding.setFeatures(features);
        embedding.iterate(750);
    });
    const QStringList files{writeRaw(bench.path("features"), features.values),
                            writeRaw(bench.path("layout"), embedding.layout())};
    for (const char* function : {"sklearn_tsne", "open_tsne"}) {
        const Peer peer = bench.python(function, files);
        print({work, "core", seconds, peer.name, peer.warm, 5, peer.note});
    }
}

/// One optimiser step on data that is already on the device. As in training, a GPU gets its steps back to back.
double stepSeconds(const Recipe& recipe, const Device& device) {
    const test::ClassifierFixture fixture(recipe, device, 10);
    const int stepCount = device.gpu ? 30 : 1;
    const auto runSteps = [&] {
        for (int step = 0; step < stepCount; ++step)
            fixture.classifier->trainStep(fixture.rows, 1e-4);
        fixture.classifier->takeTotals();
    };
    return medianSeconds(runSteps) / stepCount;
}

void timeSteps(Bench& bench) {
    for (const QString model : {"scbm-net", "tf-transformer"}) {
        for (const Preset preset : {Preset::Compact, Preset::Paper}) {
            const Recipe recipe = recipeFor(model, preset);
            const QString work = "Training step, " + titleOf(recipe);
            if (!bench.wants(work))
                continue;
            const Device device = chooseDevice(DeviceChoice::Auto, {});
            const double seconds = stepSeconds(recipe, device);
            for (const QString& mode : device.gpu ? QStringList{"cuda-graph", "cuda-compile"} : QStringList{"cpu"}) {
                const Peer peer = bench.python("training_step", {model, nameOf(presetNames, preset).key, mode});
                print({work, "core", seconds, peer.name, peer.warm, device.gpu ? 2 : 1.3, device.name});
            }
        }
    }
}

/// Ten classes of ten seconds: a healthy bearing, and three faults that each ring three housings.
Dataset simulatedClasses() {
    Dataset dataset;
    for (Index label = 0; label < 10; ++label) {
        dataset.labels << "class " + toText(label);
        dataset.sources.push_back(sourceOf(simulate({.fault = Fault((label + 2) / 3),
                                                     .seconds = 10,
                                                     .resonanceHz = 2400 + 600 * double(label % 3),
                                                     .seed = std::uint64_t(label)}),
                                           0));
        dataset.sources.back().label = label;
    }
    return dataset;
}

/// One MAT file for each source, so that the peer needs to know no other format. Returns their manifest.
QString writeFiles(const Bench& bench, const Dataset& dataset) {
    QList<QVariantList> rows;
    for (const Source& source : dataset.sources) {
        rows.append({"source-" + toText(rows.size()) + ".mat", dataset.labels[source.label]});
        writeRecording(bench.path(rows.back()[0].toString()), raceway::recordingOf(source));
    }
    writeCsv(bench.path("manifest.csv"), Table::of({"file", "label"}, rows));
    return bench.path("manifest.csv");
}

void timeWholeRun(Bench& bench, const QString& work, const QString& manifest) {
    const Stopwatch clock;
    double secondsTo99 = 0;
    const Model model =
        train(loadDataset(manifest), {}, {.onSnapshot = [&](const RunResult&, const Assessment& latest) {
                  if (secondsTo99 == 0 && latest.scores.accuracy >= 0.99)
                      secondsTo99 = clock.seconds();
              }});
    const double seconds = clock.seconds();
    const QString accuracy = "test accuracy " + percent(model.run.test.value().scores.accuracy);
    const Peer same = bench.isLong() ? bench.python("train_alike", {manifest}) : Peer();
    const Peer quick = bench.python("train_quickly", {manifest});
    print({work + ", whole schedule", "core", seconds, same.name, same.warm, 4,
           same.note.isEmpty() ? accuracy : accuracy + "; " + same.note});
    print({work + ", until 99% validates", "core", secondsTo99, quick.name, quick.warm, 4, quick.note});
    print({work + ", whole schedule", "command", runCommand({"train", manifest}).seconds, same.name, same.script, 4});

    const Recording recording = recordingOf(120'000);
    Predictor predictor(model, DeviceChoice::Auto);
    saveModel(bench.path("model.rwmodel"), model);
    const QStringList predict{"predict", bench.path("model.rwmodel"), bench.fileOf(120'000)};
    print({"Classifying 10 s", "core", medianSeconds([&] { predictor.predict(recording, 0); }), "real time", 10});
    print({"Classifying 10 s", "command", medianSeconds([&] { runCommand(predict); }), "real time", 10});

    TimedWindow user;
    user.time([&] { user.drop({manifest}); });
    const double shown = user.time([&] { user.click("train"); });
    print({work + ", whole schedule", "window", shown, same.name, same.warm, 4,
           user.takeStall() + "; live plots cost " + percent(shown / seconds - 1, 1)});
}

} // namespace

void timeLearning(Bench& bench, const QString& dataset) {
    for (const Index count : {499, 2000}) {
        if (const QString work = "t-SNE, " + countText(count) + " × 128, 750 iterations"; bench.wants(work))
            timeTsne(bench, work, count);
    }
    timeSteps(bench);
    if (const QString work = "Files to a model"; bench.wants(work))
        timeWholeRun(bench, work, writeFiles(bench, dataset.isEmpty() ? simulatedClasses() : loadDataset(dataset)));
}

} // namespace raceway::bench
