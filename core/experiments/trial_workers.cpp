#include "core/experiments/trial_workers.h"

#include "core/base/language.h"
#include "core/base/parallel.h"
#include "core/experiments/outcomes.h"
#include "core/experiments/value_stream.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryFile>

#include <iostream>
#include <list>

// The data and all trials go to the workers in one temporary file. After that a worker prints one JSON object to a line
// ("ready", "progress", "warning", "outcome" or "error") and waits for one line in reply, which after "ready" is the
// index of its next trial. So a worker pauses when the experiment does, and exits when the experiment's process does.

namespace raceway {
namespace {

struct WorkerJob {
    Dataset dataset;
    std::vector<Trial> trials;
    int threadCount = 1;
    Language language = Language::English;
};

class Worker {
public:
    Worker(const QString& gpu, const QString& jobPath) : gpu_(gpu) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CUDA_VISIBLE_DEVICES", gpu);
        process_.setProcessEnvironment(environment);
        process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process_.start(QCoreApplication::applicationDirPath() + "/raceway-cli", {trialWorkerCommand, jobPath});
    }

    ~Worker() {
        process_.kill();
        process_.waitForFinished();
    }

    bool hasReadJob() const { return hasReadJob_; }

    /// Handles the messages that arrive within a few milliseconds. False once the worker has no more to do.
    bool pollMessages(std::span<const Index>& pending, const TrialObserver& observer) {
        constexpr int timeoutMs = 5;
        process_.waitForReadyRead(timeoutMs);
        while (process_.canReadLine()) {
            const QJsonObject message = QJsonDocument::fromJson(process_.readLine()).object();
            // Libraries may print lines of their own.
            if (message.isEmpty())
                continue;
            hasReadJob_ = true;
            if (message.contains("error"))
                return reportFailure(message["error"].toString(), observer);
            if (message.contains("warning"))
                observer.onWarning(message["warning"].toString());
            if (message.contains("progress"))
                observer.onProgress(trial_.value(), message["progress"].toDouble());
            if (message.contains("outcome"))
                observer.onOutcome(std::exchange(trial_, std::nullopt).value(), message["outcome"].toObject());
            if (message.contains("ready")) {
                if (pending.empty())
                    return false;
                trial_ = pending.front();
                pending = pending.subspan(1);
            }
            process_.write(QByteArray::number(qint64(trial_.value_or(0))) + '\n');
            process_.waitForBytesWritten(timeoutMs);
        }
        return process_.state() != QProcess::NotRunning ||
               reportFailure(process_.error() == QProcess::FailedToStart
                                 ? process_.errorString()
                                 : phrase("Its process ended with status %1.", process_.exitCode()),
                             observer);
    }

private:
    bool reportFailure(const QString& cause, const TrialObserver& observer) const {
        const QString message = phrase("The worker for GPU %1 stopped. %2", gpu_, cause);
        observer.onWarning(message);
        if (trial_)
            observer.onOutcome(*trial_, failedOutcome(message));
        return false;
    }

    QString gpu_;
    QProcess process_;
    std::optional<Index> trial_;
    bool hasReadJob_ = false;
};

/// Returns the reply. Throws Cancelled when standard input has ended.
Index sendMessage(const QString& key, const QJsonValue& value) {
    std::cout << QJsonDocument(QJsonObject{{key, value}}).toJson(QJsonDocument::Compact).toStdString() << '\n'
              << std::flush;
    Index reply = 0;
    if (!(std::cin >> reply))
        throw Cancelled();
    return reply;
}

void runRequestedTrials(const WorkerJob& job) {
    // A worker whose GPU is unusable leaves its share to the others; on the CPU it would finish long after them.
    if (job.trials.front().request.device != DeviceChoice::Cpu)
        chooseDevice(DeviceChoice::Cuda, {});
    constexpr double secondsBetweenReports = 0.1;
    InputCache cache;
    Stopwatch sinceReport;
    double fraction = 0;
    // Inside `waitWhilePaused`, so that a pause is not counted in the trial's seconds.
    const RunControl control{.waitWhilePaused =
                                 [&] {
                                     if (sinceReport.seconds() < secondsBetweenReports)
                                         return;
                                     sendMessage("progress", fraction);
                                     sinceReport = {};
                                 },
                             .onProgress = [&](const Progress& progress) { fraction = progress.fraction; },
                             .onWarning = [](const QString& warning) { sendMessage("warning", warning); },
                             .cache = &cache};
    while (true) {
        const Trial& trial = job.trials.at(sendMessage("ready", true));
        fraction = 0;
        sendMessage("progress", fraction);
        sendMessage("outcome", runTrial(job.dataset, trial, control));
    }
}

} // namespace

QStringList listGpuIdentifiers(int gpuCount) {
    if (qEnvironmentVariableIsSet("CUDA_VISIBLE_DEVICES"))
        return qEnvironmentVariable("CUDA_VISIBLE_DEVICES").remove(' ').split(',').mid(0, gpuCount);
    QStringList identifiers;
    for (int index = 0; index < gpuCount; ++index)
        identifiers << toText(index);
    return identifiers;
}

std::vector<Index> runTrialsInWorkers(const Dataset& dataset, const std::vector<Trial>& trials,
                                      std::span<const Index> pending, const QStringList& gpus,
                                      const TrialObserver& observer, const std::stop_token& cancel) {
    QTemporaryFile jobFile;
    if (jobFile.open()) {
        QDataStream stream(&jobFile);
        writeValue(stream, WorkerJob{dataset, trials, std::max(1, threadCount() / int(gpus.size())), language()});
    }
    std::list<Worker> workers;
    if (jobFile.error() == QFile::NoError && jobFile.flush()) {
        for (const QString& gpu : gpus)
            workers.emplace_back(gpu, jobFile.fileName());
    } else {
        observer.onWarning(phrase("Only one GPU is used, because the workers' temporary file cannot be written: %1",
                                  jobFile.errorString()));
    }
    while (!workers.empty()) {
        Job{cancel}.throwIfStopped();
        workers.remove_if([&](Worker& worker) { return !worker.pollMessages(pending, observer); });
        // At once, so that an experiment that is killed leaves no copy of the data behind.
        if (jobFile.isOpen() && std::ranges::all_of(workers, &Worker::hasReadJob))
            jobFile.remove();
    }
    return {pending.begin(), pending.end()};
}

void serveTrials(const QString& jobPath) {
    try {
        QFile file(jobPath);
        if (!file.open(QIODevice::ReadOnly))
            fail("%1: %2", jobPath, file.errorString());
        QDataStream stream(&file);
        WorkerJob job;
        readValue(stream, job);
        setLanguage(job.language);
        setThreadCount(job.threadCount);
        runRequestedTrials(job);
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception& failure) {
        sendMessage("error", describe(failure));
    }
}

} // namespace raceway
