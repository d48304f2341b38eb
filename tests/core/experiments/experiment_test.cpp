#include "core/base/parallel.h"
#include "core/experiments/trial_workers.h"
#include "core/project/report_content.h"
#include "core/project/tables.h"
#include "tests/support/support.h"

#include <csignal>

using namespace raceway;
using namespace raceway::test;

namespace {

QStringList columnOf(const ExperimentResult& result, const char* key) {
    QStringList values;
    for (const QVariantMap& row : result.rows)
        values << row[key].toString();
    return values;
}

} // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

    Folder folder_;
    Dataset dataset_;

    ExperimentRequest requestFor(Experiment experiment, Index repeats = 1) const {
        return {.experiment = experiment,
                .base = tinyRequest(8),
                .settings = tinySettings(8),
                .repeats = repeats,
                .folder = folder_.filePath(QTest::currentTestFunction())};
    }

private slots:
    void initTestCase() { dataset_ = loadDataset(writeEasyDataset(folder_, 2, 0.8)); }

    void eachExperimentPlansItsRuns() {
        const auto runs = [&](Experiment experiment) {
            return std::ssize(planTrials(dataset_, requestFor(experiment, 3))) / 3;
        };
        QCOMPARE(runs(Experiment::Ablation), 5);
        QCOMPARE(runs(Experiment::Fusion), 5);
        QCOMPARE(runs(Experiment::Models), 13);
        QCOMPARE(runs(Experiment::KFold), 2);
        QCOMPARE(runs(Experiment::FewShot), 4);
        QCOMPARE(runs(Experiment::Imbalanced), 2);
        QCOMPARE(runs(Experiment::Noise), 5);
        QCOMPARE(runs(Experiment::Loads), 2);
        CHECK_FAILS(runs(Experiment::Grid), "needs a setting");
    }

    void leakageSetsEverySplitSideBySide() {
        const ExperimentResult result = runExperiment(dataset_, requestFor(Experiment::Leakage));
        QCOMPARE(columnOf(result, "split"), QStringList({"group", "condition", "recording", "time", "random"}));
        CHECK_CONTAINS(result.caveat, "optimistic");
        QCOMPARE(tableOf(result).rows, 5);
    }

    void aRowIsTheMeanAndSpreadOfItsSeeds() {
        ExperimentRequest request = requestFor(Experiment::Grid, 2);
        request.grid = QStringList{"modes=2,5"};
        const ExperimentResult result = runExperiment(dataset_, request);
        applySettings(request.base.recipe, "modes=5");
        const double first = train(dataset_, request.base).run.test->scores.accuracy;
        ++request.base.seed;
        const double second = train(dataset_, request.base).run.test->scores.accuracy;
        CHECK_NEAR(result.rows[1]["accuracy"].toDouble(), (first + second) / 2, 1e-12);
        CHECK_NEAR(result.rows[1]["accuracy_sd"].toDouble(), std::abs(first - second) / std::sqrt(2), 1e-12);
        QVERIFY(result.rows[1]["reconstruction_error"].toDouble() < result.rows[0]["reconstruction_error"].toDouble());
        QVERIFY(result.rows[1]["orthogonality_index"].toDouble() > 0);
    }

    void workerProcessesGiveTheTableOfOneProcess() {
        ExperimentRequest request = requestFor(Experiment::Grid, 2);
        request.base.noise = Noise{3, NoiseKind::Tonal};
        request.grid = QStringList{"modes=2,3", "samples=512,65536"};
        setThreadCount(1);
        const auto restoreThreads = qScopeGuard([] { setThreadCount(0); });
        const ExperimentResult expected = runExperiment(dataset_, request);
        request.folder += "-workers";
        request.workerGpus = QStringList{"0", "1"};
        QStringList warnings;
        bool trainedInThisProcess = false;
        const ExperimentResult result =
            runExperiment(dataset_, request,
                          {.onSnapshot = [&](const RunResult&, const Assessment&) { trainedInThisProcess = true; },
                           .onWarning = [&](const QString& warning) { warnings << warning; }});
        QCOMPARE(warnings, QStringList());
        QVERIFY(!trainedInThisProcess && result.complete);
        for (const char* key : {"name", "runs", "accuracy", "macro_auc", "reconstruction_error", "problem"})
            QCOMPARE(columnOf(result, key), columnOf(expected, key));
        QCOMPARE(columnOf(result, "runs"), QStringList({"2", "0", "2", "0"}));
    }

    void trialsRunInThisProcessWhenNoWorkerHasAGpu() {
        ExperimentRequest request = requestFor(Experiment::KFold);
        request.base.device = DeviceChoice::Auto;
        request.workerGpus = QStringList{"-1"};
        QString warnings;
        const ExperimentResult result =
            runExperiment(dataset_, request, {.onWarning = [&](const QString& warning) { warnings += warning; }});
        CHECK_CONTAINS(warnings, "The worker for GPU -1 stopped. No CUDA GPU can be used.");
        QCOMPARE(columnOf(result, "runs"), QStringList({"1", "1", "2"}));
    }

    void aKilledWorkerFailsOnlyItsTrialAndCancellingLeavesNoWorker() {
        const auto listChildProcesses = [] {
            QFile file(QString("/proc/self/task/%1/children").arg(QCoreApplication::applicationPid()));
            return QString(file.open(QIODevice::ReadOnly) ? file.readAll() : "").split(' ', Qt::SkipEmptyParts);
        };
        ExperimentRequest request = requestFor(Experiment::KFold);
        request.workerGpus = QStringList{"0"};
        QStringList killed;
        const auto killWorker = [&](const Progress&) {
            if (!killed.isEmpty())
                return;
            killed = listChildProcesses();
            for (const QString& process : killed)
                kill(process.toInt(), SIGKILL);
        };
        const ExperimentResult result = runExperiment(dataset_, request, {.onProgress = killWorker});
        if (killed.isEmpty())
            QSKIP("This kernel does not list child processes.");
        QCOMPARE(columnOf(result, "runs"), QStringList({"0", "1", "1"}));
        CHECK_CONTAINS(result.rows[0]["problem"].toString(), "The worker for GPU 0 stopped.");

        std::stop_source stop;
        const RunControl cancelling{.cancel = stop.get_token(),
                                    .onProgress = [&](const Progress&) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, runExperiment(dataset_, request, cancelling));
        QCOMPARE(listChildProcesses(), QStringList());
    }

    void workersKeepToTheGpusThatTheSchedulerAssigned() {
        const QByteArray original = qgetenv("CUDA_VISIBLE_DEVICES");
        qputenv("CUDA_VISIBLE_DEVICES", "5, GPU-1f,-1");
        QCOMPARE(listGpuIdentifiers(2), QStringList({"5", "GPU-1f"}));
        qunsetenv("CUDA_VISIBLE_DEVICES");
        QCOMPARE(listGpuIdentifiers(2), QStringList({"0", "1"}));
        if (!original.isNull())
            qputenv("CUDA_VISIBLE_DEVICES", original);
    }

    void shardsShareTheWorkAndNothingRunsTwice() {
        ExperimentRequest request = requestFor(Experiment::KFold, 2);
        int started = 0;
        const auto run = [&] {
            return runExperiment(dataset_, request, {}, [&](const ExperimentResult&) { ++started; });
        };
        request.shards = 3;
        QVERIFY(!run().complete);
        QCOMPARE(started, 2);
        request.shard = 2;
        run();
        QCOMPARE(started, 3);
        request.shard = 0;
        request.shards = 1;
        QVERIFY(estimateExperiment(dataset_, request, {}).seconds > 0);
        const ExperimentResult whole = run();
        QCOMPARE(started, 4);
        QVERIFY(whole.complete);
        QCOMPARE(columnOf(whole, "name"), QStringList({"Fold 1", "Fold 2", "All folds"}));
        QCOMPARE(columnOf(whole, "runs"), QStringList({"2", "2", "4"}));
        QCOMPARE(estimateExperiment(dataset_, request, {}).seconds, 0.0);
        applySettings(request.base.recipe, "alpha=500");
        run();
        QCOMPARE(started, 8);
    }

    void aRunThatFailsCostsOnlyItsRow() {
        ExperimentRequest request = requestFor(Experiment::Grid);
        request.grid = QStringList{"samples=1024,20000"};
        const ExperimentResult result = runExperiment(dataset_, request);
        QCOMPARE(columnOf(result, "runs"), QStringList({"1", "0"}));
        CHECK_CONTAINS(problemsOf(result).join(' '), "fewer than one window");
    }

    void robustnessScoresOneModelUnderEachNoise() {
        ExperimentRequest request = requestFor(Experiment::Robustness);
        request.base = tinyRequest(60);
        const ExperimentResult result = runExperiment(dataset_, request);
        QCOMPARE(result.rows.size(), 10);
        QCOMPARE(result.rows[6]["name"], "Tonal, -4 dB");
        QVERIFY(result.rows[6]["accuracy"].toDouble() < result.rows[0]["accuracy"].toDouble());
    }

    void portraitsDescribeBranchesClassesAndModules() {
        const ExperimentResult panels = runExperiment(dataset_, requestFor(Experiment::Tsne));
        QCOMPARE(columnOf(panels, "name"), QStringList({"Raw signal", "VMD branch", "CWT branch", "Fused"}));
        QCOMPARE(panels.embeddings[0].layout.size(), panels.embeddings[3].labels.size());
        const auto specimens = specimensOf(runExperiment(dataset_, requestFor(Experiment::Gallery)));
        QCOMPARE(specimens.size(), 3U);
        QCOMPARE(specimens[2].label, "inner");
        QCOMPARE(specimens[2].waveform.size(), 1024);
        QCOMPARE(columnOf(runExperiment(dataset_, requestFor(Experiment::Costs)), "name"),
                 QStringList({"CNN", "BiGRU", "Attention", "Swin Transformer", "MCB fusion", "Classifier", "Total"}));
    }
};

QTEST_GUILESS_MAIN(ExperimentTest)
#include "experiment_test.moc"
