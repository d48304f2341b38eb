#include "core/datasets/features.h"
#include "core/diagnosis/simulator.h"
#include "core/io/mat_file.h"
#include "core/signal/statistics.h"
#include "tests/support/support.h"

#include <set>

using namespace raceway;
using namespace raceway::test;

namespace {

/// Classes with uneven numbers of bearings, conditions and recordings, some with two channels.
Dataset randomDataset(Random& random) {
    Dataset dataset{.rateHz = 1000};
    for (Index label = 0, classes = random.integer(2, 5); label < classes; ++label) {
        dataset.labels << toText(label);
        // Bearings may be shared by classes, as one that is healthy and later fails.
        const QString bearingPrefix = random.integer(0, 1) == 0 ? "shared " : toText(label) + ' ';
        for (Index i = 0, files = random.integer(4, 12), bearings = random.integer(2, 4); i < files; ++i) {
            const Samples samples(std::vector<float>(random.integer(1500, 4000)));
            for (Index channel = random.integer(0, 1); channel < 2; ++channel)
                dataset.sources.push_back({.file = toText(100 * label + i),
                                           .label = label,
                                           .group = bearingPrefix + toText(i % bearings),
                                           .condition = toText(i / 2 % 3),
                                           .channel = {.samples = samples}});
        }
    }
    return dataset;
}

bool shareAUnit(const Dataset& dataset, const std::vector<Window>& a, const std::vector<Window>& b,
                QString Source::* unit) {
    std::set<QString> units;
    for (const Window& window : a)
        units.insert(dataset.sources[window.source].*unit);
    return std::ranges::any_of(
        b, [&](const Window& window) { return units.contains(dataset.sources[window.source].*unit); });
}

/// Counts a window's whole room, into which augmentation may move it, and all channels of its file.
bool shareASample(const Dataset& dataset, const std::vector<Window>& a, const std::vector<Window>& b) {
    std::set<std::tuple<QString, Index, Index>> rooms;
    for (const Window& window : a)
        rooms.emplace(dataset.sources[window.source].file, window.room.first, window.room.count);
    return std::ranges::any_of(b, [&](const Window& window) {
        return std::ranges::any_of(rooms, [&](const auto& room) {
            return window.room.overlaps({get<1>(room), get<2>(room)}) &&
                   get<0>(room) == dataset.sources[window.source].file;
        });
    });
}

Dataset oneRecordingEach(const QStringList& labels, Index length) {
    Dataset dataset{.labels = labels, .rateHz = 12000};
    for (Index label = 0; label < labels.size(); ++label)
        dataset.sources.push_back(
            {.file = labels[label], .label = label, .channel = {.samples = Samples(noise(length))}});
    return dataset;
}

Index countOf(const std::vector<Window>& windows, Index source) {
    return std::ranges::count(windows, source, &Window::source);
}

} // namespace

class DatasetTest : public QObject {
    Q_OBJECT

private slots:
    void everySplitKeepsItsPromise() {
        Random random{1};
        for (std::uint64_t trial = 0; trial < 120; ++trial) {
            const Dataset dataset = randomDataset(random);
            const auto kind = SplitKind(1 + trial % 4);
            const Index folds = trial % 3 == 0 ? 2 : 0;
            const Split split = makeSplit(dataset,
                                          {.kind = kind,
                                           .overlap = random.uniform(0, 0.8),
                                           .folds = folds,
                                           .fold = folds > 0 ? random.integer(0, 1) : 0},
                                          128, trial);
            for (const auto* side : {&split.training, &split.validation}) {
                QVERIFY(!side->empty() && !split.test.empty());
                QVERIFY(!shareASample(dataset, *side, split.test));
                QVERIFY(kind != SplitKind::Group || !shareAUnit(dataset, *side, split.test, &Source::group));
                QVERIFY(kind != SplitKind::Condition || !shareAUnit(dataset, *side, split.test, &Source::condition));
                QVERIFY(kind == SplitKind::Time || !shareAUnit(dataset, *side, split.test, &Source::file));
                for (const Window& window : *side)
                    QVERIFY(window.first >= window.room.first && window.first + 128 <= window.room.end());
            }
            QVERIFY(!shareASample(dataset, split.training, split.validation));
        }
    }

    void foldsTestEverySourceOnce() {
        Random random{2};
        const Dataset dataset = randomDataset(random);
        std::vector<int> tested(dataset.sources.size());
        for (Index fold = 0; fold < 4; ++fold) {
            const Split split = makeSplit(dataset, {.kind = SplitKind::Recording, .folds = 4, .fold = fold}, 128, 7);
            for (Index source = 0; source < std::ssize(tested); ++source)
                tested[source] += countOf(split.test, source) > 0 ? 1 : 0;
        }
        QCOMPARE(std::ranges::count(tested, 1), std::ssize(tested));
    }

    void autoTakesTheStrictestSplit() {
        Random random{3};
        Dataset dataset = randomDataset(random);
        QCOMPARE(resolveSplit(dataset, {}), SplitKind::Group);
        dataset.sources[0].group.clear();
        QCOMPARE(resolveSplit(dataset, {}), SplitKind::Condition);
        CHECK_FAILS(resolveSplit(dataset, {.kind = SplitKind::Group}), "groups in every class");
        dataset.sources[0].condition.clear();
        QCOMPARE(resolveSplit(dataset, {}), SplitKind::Recording);
        QCOMPARE(resolveSplit(oneRecordingEach({"a", "b"}, 9000), {}), SplitKind::Time);
    }

    void protocolsHaveThePublishedCounts() {
        const Dataset dataset = oneRecordingEach({"IR007", "B007"}, 121000);
        const auto counts = [&](const SplitRequest& request, Index source) {
            const Split split = makeSplit(dataset, request, 1024, 1);
            return QPoint(int(countOf(split.training, source) + countOf(split.validation, source)),
                          int(countOf(split.test, source)));
        };
        QCOMPARE(counts({.protocol = Protocol::Scbm}, 1), QPoint(140, 60));
        QCOMPARE(counts({.protocol = Protocol::FewShot}, 1), QPoint(60, 140));
        QCOMPARE(counts({.protocol = Protocol::Imbalanced}, 0), QPoint(140, 60));
        QCOMPARE(counts({.protocol = Protocol::Imbalanced}, 1), QPoint(30, 15));
        QCOMPARE(counts({.protocol = Protocol::Tf}, 0), QPoint(400, 100));
        QCOMPARE(counts({.trainPerClass = 20}, 0).x(), 20);
        CHECK_FAILS(counts({.kind = SplitKind::Time, .protocol = Protocol::Tf}, 0), "cannot be combined");
    }

    void tooLittleDataIsNamed() {
        CHECK_FAILS(makeSplit(oneRecordingEach({"only"}, 9000), {}, 1024, 1), "only one class");
        CHECK_FAILS(makeSplit(oneRecordingEach({"a", "b"}, 900), {}, 1024, 1), "a has 900 samples");
        CHECK_FAILS(makeSplit(oneRecordingEach({"a", "b"}, 2000), {}, 1024, 1), "too little data");
    }

    void manifestsReadAsSpreadsheetsSaveThem() {
        const Folder folder;
        const QString path =
            folder.write("route.csv", "\xef\xbb\xbfRoute 4;;\r\n\r\nFile;Label;Rate (Hz);RPM\r\ndata\\a.mat;\"Outer; "
                                      "worn\" ;12000;1772,5\r\n;;;\r\n");
        QVERIFY(isManifest(path));
        std::vector<Entry> entries = readManifest(path);
        QCOMPARE(cellsOf(entries.at(0)).first(8),
                 QStringList({folder.filePath("data/a.mat"), "Outer; worn", "", "", "", "12000", "1772.5", ""}));
        entries[0].label = "=1+1";
        writeManifest(path, entries);
        CHECK_CONTAINS(QString(contentOf(path)), "data/a.mat,'=1+1");
        QCOMPARE(cellsOf(readManifest(path).at(0)), cellsOf(entries[0]));
        CHECK_FAILS(readManifest(folder.write("bad.csv", "file;label;rate_hz\na.mat;x;12.000\n")),
                    "Line 2: rate_hz \"12.000\" can be read in two ways");
        QVERIFY(!isManifest(folder.write("scope.csv", "File,run7\nRate,1000\ntime,a\n0,1\n")));
    }

    void aFolderIsLabelledResampledAndFreedOfCopies() {
        const Folder folder;
        const auto add = [&](const QString& name, const Simulation& simulation) {
            writeMat(folder.write(name, ""), simulate(simulation));
        };
        add("good/a.mat", {.fault = Fault::None, .seconds = 1, .rateHz = 48000});
        add("worn/10.mat", {.seconds = 1});
        add("worn/9.mat", {.seconds = 1});
        const Dataset dataset = loadDataset(folder.path());
        QCOMPARE(dataset.labels, QStringList({"good", "worn"}));
        QCOMPARE(dataset.rateHz, 12000.0);
        QCOMPARE(dataset.sources[0].channel.samples.size(), 12000);
        QCOMPARE(dataset.sources.size(), 2U);
        CHECK_CONTAINS(dataset.notes.join(' '), "10.mat was left out");
        QCOMPARE(windowFor(dataset, InputSpec().revolutions), 1024);
        add("good/copy.mat", {.seconds = 1});
        CHECK_FAILS(loadDataset(folder.path()), "under different labels");
    }

    void seuAndXjtuFoldersLoadByTheirLayouts() {
        std::uint64_t seed = 0;
        const auto table = [&](Index rows, Index columns, char separator) {
            QByteArray text;
            Index cell = 0;
            for (const float value : noise(rows * columns, ++seed))
                text += QByteArray::number(value, 'f', 3) + (++cell % columns == 0 ? '\n' : separator);
            return text;
        };
        const Folder seu;
        for (const char* name : {"ball_20_0.csv", "ball_30_2.csv", "health_20_0.csv"})
            seu.write(name, "Frequency\tLimit\t2000\nData\n" + table(100, 8, '\t'));
        const Dataset gearbox = loadDataset(seu.path());
        QCOMPARE(gearbox.labels, QStringList({"ball_20_0", "ball_30_2", "health_20_0"}));
        QCOMPARE(gearbox.rateHz, 5120.0);

        const Folder xjtu;
        for (const char* name : {"1_1/1", "1_1/2", "1_1/3", "1_1/9", "1_1/10", "1_4/1"})
            xjtu.write(QString("35Hz12kN/Bearing%1.csv").arg(name),
                       "Horizontal_vibration_signals,Vertical_vibration_signals\n" + table(32768, 2, ','));
        const Dataset lives = loadDataset(xjtu.path());
        QCOMPARE(lives.labels, QStringList({"Bearing1_1 outer", "Bearing1_4 cage"}));
        QCOMPARE(lives.sources.size(), 5U);
        QCOMPARE(lives.sources[0].name, "2.csv");
        QCOMPARE(lives.sources[3].name, "10.csv");
        QCOMPARE(lives.sources[0].rpm->value, 2100.0);
        QCOMPARE(lives.rateHz, 25600.0);
    }

    void theDemoHasManyBearingsAndLoadsAndSaysItIsSimulated() {
        const Dataset demo = loadDataset("demo");
        QVERIFY(demo.simulated);
        QVERIFY(mostFolds(demo, SplitKind::Group) >= 6);
        QCOMPARE(mostFolds(demo, SplitKind::Condition), 3);
    }

    void everyKindOfNoiseHasTheAskedPower() {
        for (const auto& kind : noiseNames) {
            const auto clean = sine(4096, 0.01, 3);
            auto noisy = clean;
            Random random{1};
            addNoise(noisy, {-4, kind.value}, random);
            std::ranges::transform(noisy, clean, noisy.begin(), std::minus());
            CHECK_NEAR(20 * std::log10(statistics(clean).acRms / statistics(noisy).rms), -4, 1e-3);
        }
    }

    void orderFeaturesRiseAtTheFaultsOwnOrders() {
        for (const Fault fault : {Fault::Outer, Fault::Inner, Fault::Ball}) {
            const Source source = sourceOf(simulate({.fault = fault, .seconds = 1}), 0);
            std::vector<float> features(orderFeatureCount);
            orderFeatures(source.channel.samples.all(), source, features);
            const auto families = std::span(features).first(3);
            QCOMPARE(std::ranges::max_element(families) - families.begin(), int(fault) - 1);
        }
    }
};

QTEST_GUILESS_MAIN(DatasetTest)
#include "dataset_test.moc"
