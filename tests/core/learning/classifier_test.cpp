// A classifier's modes and threads, the choice of its device, and the loading of its inputs. Needs no GPU.

#include "core/base/parallel.h"
#include "tests/support/support.h"

#include <cstring>

using namespace raceway;
using namespace raceway::test;

namespace {

QStringList listModulesInMode(const Classifier& classifier, bool isTraining) {
    QStringList names;
    for (const ModuleMode& mode : classifier.getModuleModes()) {
        if (mode.isTraining == isTraining)
            names << QString::fromStdString(mode.name);
    }
    return names;
}

/// Answers with the first input value of each row, and runs out of memory above `maxRowCount` rows.
class EchoClassifier final : public Classifier {
public:
    EchoClassifier(Index width, Index maxRowCount) : width_(width), maxRowCount_(maxRowCount) {}

    void reserve(Index rows) override { values_.assign(rows, NAN); }
    void store(std::span<const Index> rows, std::span<const float> inputs, std::span<const Index>) override {
        for (Index i = 0; i < std::ssize(rows); ++i)
            values_.at(rows[i]) = inputs[i * width_];
    }
    Outputs classify(std::span<const Index> rows) override {
        if (std::ssize(rows) > maxRowCount_)
            throw GpuOutOfMemoryError();
        Outputs outputs;
        for (const Index row : rows)
            outputs.probabilities.push_back(values_.at(row));
        return outputs;
    }
    void trainStep(std::span<const Index>, double) override {}
    TrainingTotals takeTotals() override { return {}; }
    Weights weights() override { return {}; }
    void setWeights(const Weights&) override {}
    std::vector<ModuleCost> measureCosts() override { return {}; }

private:
    Index width_;
    Index maxRowCount_;
    std::vector<float> values_;
};

} // namespace

class ClassifierTest : public QObject {
    Q_OBJECT

    Folder directory_;
    Dataset dataset_;
    std::vector<Window> windows_;
    const InputMaker inputs_{{.sequence = SequenceInput::Raw, .window = 64, .stretch = 0.02, .colour = 0.15}};
    /// The loader prefetches for it; no GPU is opened.
    const Device gpu_{GpuOptions()};

    float computeFirstValue(Index window, const Treatment& treatment) const {
        return inputs_.samplesOf(dataset_, windows_[window], treatment).front();
    }

private slots:
    void initTestCase() {
        dataset_ = loadDataset(writeEasyDataset(directory_));
        windows_ = makeSplit(dataset_, {}, 64, 1).training;
        QVERIFY(windows_.size() > 600);
    }

    void cleanup() { setThreadCount(0); }

    void everyModuleTrainsFromTheFirstStep_data() {
        QTest::addColumn<QString>("model");
        for (const ModelKind& kind : modelCatalogue()) {
            if (recipeFor(kind.key).network.learner == NetworkSpec::Learner::Network)
                QTest::newRow(kind.key) << kind.key;
        }
    }

    void everyModuleTrainsFromTheFirstStep() {
        QFETCH(QString, model);
        const ClassifierFixture fixture(tinyRequest(1, model).recipe, {});
        Classifier& classifier = *fixture.classifier;
        QVERIFY(listModulesInMode(classifier, true).size() > 5);
        QCOMPARE(listModulesInMode(classifier, false), QStringList());
        for (int round = 0; round < 2; ++round) {
            classifier.trainStep(fixture.rows, 1e-3);
            QCOMPARE(listModulesInMode(classifier, false), QStringList());
            classifier.classify(fixture.rows);
            QCOMPARE(listModulesInMode(classifier, true), QStringList());
        }
        for (const NamedTensor& tensor : classifier.weights()) {
            if (tensor.name.ends_with("num_batches_tracked")) {
                Index batchCount = 0;
                std::memcpy(&batchCount, tensor.bytes.data(), sizeof batchCount);
                QCOMPARE(batchCount, 2);
            }
        }
    }

    void shardsOfABatchLearnWhatOneThreadDoes_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("settings");
        for (const char* model : {"scbm-net", "swin", "tf-transformer", "resnet18", "cnn-bilstm", "mlp"})
            QTest::newRow(model) << model << "";
        QTest::newRow("cross-attention") << "scbm-net" << "fusion=cross-attention";
    }

    void shardsOfABatchLearnWhatOneThreadDoes() {
        QFETCH(QString, model);
        QFETCH(QString, settings);
        Recipe recipe = tinyRequest(1, model).recipe;
        applySettings(recipe, settings + " batch=7 samples=512");
        setThreadCount(1);
        const TrainingTrace expected = ClassifierFixture(recipe, {}).recordTrace();
        for (const int threadCount : {2, 12}) {
            setThreadCount(threadCount);
            const TraceDifference difference = compareTraces(ClassifierFixture(recipe, {}).recordTrace(), expected);
            CHECK_NEAR(difference.loss, 0, 1e-3);
            CHECK_NEAR(difference.probability, 0, 1e-3);
            CHECK_NEAR(difference.weightUpdate, 0, 0.05);
        }
    }

    void anUnusableGpuGivesTheCpuAndAWarning_data() {
        QTest::addColumn<bool>("hasCudaBuild");
        QTest::addColumn<bool>("hasDriver");
        QTest::addColumn<QString>("error");
        QTest::addColumn<bool>("expectsWarning");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no kernels") << true << true << "K80: no kernel image" << true << "K80: no kernel image";
        QTest::newRow("CPU build on a GPU node") << false << true << "" << true << "RACEWAY_TORCH=cuda";
        QTest::newRow("CPU build") << false << false << "" << false << "for the CPU only";
        QTest::newRow("no driver") << true << false << "driver is insufficient" << false << "no NVIDIA driver";
        QTest::newRow("hidden GPUs") << true << true << "" << false << "lists no GPU";
    }

    void anUnusableGpuGivesTheCpuAndAWarning() {
        QFETCH(bool, hasCudaBuild);
        QFETCH(bool, hasDriver);
        QFETCH(QString, error);
        QFETCH(bool, expectsWarning);
        QFETCH(QString, cause);
        const GpuProbe probe{.hasCudaBuild = hasCudaBuild, .error = error.toStdString()};
        QString warning;
        QVERIFY(!resolveDevice(DeviceChoice::Auto, probe, hasDriver, [&](const QString& text) { warning = text; }).gpu);
        QVERIFY2(expectsWarning ? warning.contains(cause) : warning.isEmpty(), qPrintable(warning));
        CHECK_FAILS(resolveDevice(DeviceChoice::Cuda, probe, hasDriver, {}), cause);
    }

    void aGpuWithRestrictedOptionsIsUsedWithAWarning() {
        QString warning;
        const Device device = resolveDevice(DeviceChoice::Auto, {true, GpuOptions{1, false}, "Second", "Wrong loss."},
                                            true, [&](const QString& text) { warning = text; });
        QVERIFY(device.gpu.value().index == 1 && !device.gpu->usesGraphs);
        QCOMPARE(device.name, "Second");
        CHECK_CONTAINS(warning, "are off, so the GPU is slower. Wrong loss.");
    }

    void verificationTurnsOffOnlyWhatDiffersFromTheCpu() {
        // The CPU stands in for the GPU. Faulty fused kernels ignore the gradient, and faulty graphs throw.
        const auto verify = [](bool hasFaultyKernels, bool hasFaultyGraphs, bool isDead = false) {
            return verifyGpu(3, [=](ClassifierRequest request) {
                const auto gpu = std::exchange(request.gpu, std::nullopt);
                if (gpu && (isDead || (hasFaultyGraphs && gpu->usesGraphs)))
                    throw std::runtime_error("illegal address");
                if (gpu && hasFaultyKernels && gpu->usesFusedKernels)
                    request.network.weightDecay = 1e6;
                return createClassifier(request);
            });
        };
        for (const bool hasFaultyKernels : {false, true}) {
            for (const bool hasFaultyGraphs : {false, true}) {
                const auto [options, error] = verify(hasFaultyKernels, hasFaultyGraphs);
                QCOMPARE(options.value().index, 3);
                QCOMPARE(options->usesFusedKernels, !hasFaultyKernels);
                QCOMPARE(options->usesGraphs, !hasFaultyGraphs);
                QCOMPARE(error.empty(), !hasFaultyKernels && !hasFaultyGraphs);
            }
        }
        const GpuVerification dead = verify(false, false, true);
        QVERIFY(!dead.options && dead.error == "illegal address");
    }

    void prefetchedBatchesAreTheSameForAnyThreadCount() {
        for (const int threadCount : {1, 2, 7}) {
            for (const bool augments : {false, true}) {
                setThreadCount(threadCount);
                EchoClassifier classifier(inputs_.width(), 5);
                DataLoader loader(classifier, gpu_, inputs_, dataset_, 5);
                DataLoader::WindowSet set = loader.addSet(windows_, {.augment = augments}, !augments);
                const auto requestBatch = [](Index step) {
                    return DataLoader::BatchRequest{{step, 3 * step, 7, step, 99 - step}, std::uint64_t(step)};
                };
                DataLoader::BatchStream stream(loader, set, 100, requestBatch, {});
                for (Index step = 0; step < 100; ++step) {
                    std::vector<float> expected;
                    for (const Index window : requestBatch(step).indices)
                        expected.push_back(computeFirstValue(window, {{}, augments, std::uint64_t(step)}));
                    QCOMPARE(classifier.classify(stream.loadNextBatch()).probabilities, expected);
                }
            }
        }
    }

    void inferenceHalvesItsBatchWhenMemoryRunsOut() {
        const auto classifyAll = [&](Index maxRowCount) {
            EchoClassifier classifier(inputs_.width(), maxRowCount);
            DataLoader loader(classifier, gpu_, inputs_, dataset_, 32);
            DataLoader::WindowSet set = loader.addSet(windows_, {}, false);
            return loader.classifySet(set, {}).probabilities.values;
        };
        std::vector<float> expected(windows_.size());
        for (Index window = 0; window < std::ssize(windows_); ++window)
            expected[window] = computeFirstValue(window, {});
        for (const Index maxRowCount : {1000, 37, 1})
            QCOMPARE(classifyAll(maxRowCount), expected);
        CHECK_FAILS(classifyAll(0), "The GPU is out of memory");
    }
};

QTEST_GUILESS_MAIN(ClassifierTest)
#include "classifier_test.moc"
