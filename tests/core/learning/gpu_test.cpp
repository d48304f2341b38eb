// Every network on the GPU, eagerly and as a graph, against the CPU. Skipped without a CUDA GPU.

#include "core/experiments/experiment.h"
#include "core/learning/inference.h"
#include "tests/support/support.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <numeric>
#include <ranges>

using namespace raceway;
using namespace raceway::test;

namespace {

struct CommandResult {
    QJsonObject json;
    QString errorOutput;
};

CommandResult runCommand(const QStringList& arguments, const QStringList& environment = {}) {
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() + environment);
    process.start(QCoreApplication::applicationDirPath() + "/raceway-cli", arguments + QStringList{"--json"});
    process.waitForFinished(-1);
    return {QJsonDocument::fromJson(process.readAllStandardOutput()).object(), process.readAllStandardError()};
}

} // namespace

class GpuTest : public QObject {
    Q_OBJECT

    Folder directory_;
    QString manifest_;
    Device gpu_;

private slots:
    void initTestCase() {
        if (countGpus() == 0)
            QSKIP("CUDA lists no GPU.");
        gpu_ = chooseDevice(DeviceChoice::Cuda, {});
        manifest_ = writeEasyDataset(directory_);
    }

    void everyOptimizationPassesItsVerification() { QCOMPARE(verifyGpu(gpu_.gpu->index, createClassifier).error, ""); }

    void everyNetworkTrainsAsOnTheCpu_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<bool>("isPaperSize");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<bool>("usesFusedKernels");
        for (const ModelKind& kind : modelCatalogue()) {
            if (recipeFor(kind.key).network.learner == NetworkSpec::Learner::Trees)
                continue;
            QTest::newRow(kind.key) << kind.key << false << "" << true;
            // LibTorch's dropout draws other masks than the CPU's.
            QTest::addRow("%s, library layers", kind.key) << kind.key << false << "dropout=0" << false;
        }
        for (const char* model : {"scbm-net", "tf-transformer"})
            QTest::addRow("%s, paper", model) << model << true << "" << true;
        for (const char* settings :
             {"fusion=concatenation", "fusion=decision", "fusion=weighted", "fusion=cross-attention",
              "image-rows=44 image-columns=26 attention-window=7 samples=1000",
              "attention-window=9 image-width=20 channels=12 hidden=21", "image-width=40 pool=3 kernel=4 hidden=72",
              "image-width=384 image-rows=28 image-columns=28 attention-window=7 stages=2"})
            QTest::newRow(settings) << "scbm-net" << false << settings << true;
    }

    void everyNetworkTrainsAsOnTheCpu() {
        QFETCH(QString, model);
        QFETCH(bool, isPaperSize);
        QFETCH(QString, settings);
        QFETCH(bool, usesFusedKernels);
        Recipe recipe = recipeFor(model, isPaperSize ? Preset::Paper : Preset::Compact);
        applySettings(recipe, settings + " batch=8");
        const TrainingTrace expected = ClassifierFixture(recipe, {}).recordTrace();
        for (const bool usesGraphs : {false, true}) {
            const ClassifierFixture gpu(recipe, {GpuOptions{gpu_.gpu->index, usesGraphs, usesFusedKernels}});
            const TraceDifference difference = compareTraces(gpu.recordTrace(), expected);
            for (const Fallback& fallback : gpu.classifier->takeFallbacks())
                QFAIL(fallback.cause.c_str());
            qInfo("loss %.4f, probability %.4f, weight update %.2f", difference.loss, difference.probability,
                  difference.weightUpdate);
            CHECK_NEAR(difference.loss, 0, 0.05);
            CHECK_NEAR(difference.probability, 0, 0.03);
            // Rounding flips many of a deep ReLU network's activations, and with them its gradients.
            CHECK_NEAR(difference.weightUpdate, 0, model == "resnet18" ? 0.9 : 0.5);

            gpu.classifier->setWeights(expected.finalWeights);
            const TrainingTrace loaded{.probabilities = gpu.classifier->classify(gpu.rows).probabilities};
            CHECK_NEAR(compareTraces(loaded, expected).probability, 0, 0.015);
        }
    }

    void aGraphFollowsItsRowsRateBatchSizeAndStorage() {
        Recipe recipe = recipeFor("tf-transformer");
        applySettings(recipe, "batch=16 samples=1024");
        const auto computeLosses = [&](const Device& device) {
            ClassifierFixture fixture(recipe, device);
            std::vector<double> losses;
            Random random{1};
            for (int step = 0; step < 30; ++step) {
                if (step == 18) {
                    fixture.classifier->reserve(4096);
                    fixture.rows.resize(16);
                    std::ranges::iota(fixture.rows, 4000);
                    fixture.classifier->store(fixture.rows, noise(16 * InputMaker(recipe.input).width(), 2),
                                              std::vector<Index>(16, 1));
                }
                random.shuffle(fixture.rows);
                fixture.classifier->trainStep(std::span(fixture.rows).first(step % 2 == 0 ? 8 : 16),
                                              step % 3 == 0 ? 0 : 1e-4);
                const TrainingTotals totals = fixture.classifier->takeTotals();
                losses.push_back(totals.loss / totals.windows);
            }
            return losses;
        };
        const std::vector<double> expected = computeLosses({});
        const std::vector<double> losses = computeLosses(gpu_);
        for (std::size_t step = 0; step < expected.size(); ++step)
            CHECK_NEAR(losses[step], expected[step], 0.02);
    }

    void aModelTrainedOnTheGpuAnswersAlikeOnTheCpu() {
        const Dataset dataset = loadDataset(manifest_);
        TrainRequest request{.device = DeviceChoice::Cuda};
        applySettings(request.recipe, "steps=200");
        const Model model = train(dataset, request);
        const Assessment& test = model.run.test.value();
        QVERIFY(model.run.usedCuda);
        QVERIFY2(test.scores.accuracy > 0.95, qPrintable(percent(test.scores.accuracy)));
        const Assessment onCpu = Predictor(model, DeviceChoice::Cpu).assessWindows(dataset, test.windows, {}, {});
        for (const auto [actual, expected] :
             std::views::zip(test.readings.probabilities.values, onCpu.readings.probabilities.values))
            CHECK_NEAR(actual, expected, 0.05);
    }

    void trainingContinuesEagerlyWhenCaptureFails() {
        // Without LibTorch's cache each tensor calls cudaMalloc, which a capture forbids.
        const CommandResult result =
            runCommand({"train", manifest_, "--device", "cuda", "--model", "cnn", "--set", "steps=60"},
                       {"PYTORCH_NO_CUDA_MEMORY_CACHING=1"});
        CHECK_CONTAINS(result.errorOutput, "CUDA graph capture failed, so training continues eagerly");
        QVERIFY2(result.json["test"]["accuracy"].toDouble() > 0.9, qPrintable(result.errorOutput));
    }

    void workersTrainOnTheirGpus() {
        const QString gpu = qEnvironmentVariable("CUDA_VISIBLE_DEVICES", "0").section(',', 0, 0);
        ExperimentRequest request{.experiment = Experiment::Loads,
                                  .base = tinyRequest(100),
                                  .repeats = 2,
                                  .folder = directory_.path(),
                                  .workerGpus = QStringList{gpu, gpu}};
        request.base.device = DeviceChoice::Cuda;
        QStringList warnings;
        const ExperimentResult result = runExperiment(
            loadDataset(manifest_), request, {.onWarning = [&](const QString& warning) { warnings << warning; }});
        QCOMPARE(warnings, QStringList());
        CHECK_CONTAINS(result.subtitle, gpu_.name);
        for (const QVariantMap& row : result.rows)
            QVERIFY(row["runs"] == 2 && row["accuracy"].toDouble() > 0.8);
    }
};

QTEST_GUILESS_MAIN(GpuTest)
#include "gpu_test.moc"
