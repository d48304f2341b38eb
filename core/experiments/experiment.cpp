#include "core/experiments/experiment.h"

#include "core/experiments/outcomes.h"
#include "core/experiments/portraits.h"
#include "core/experiments/trial_store.h"
#include "core/experiments/trial_workers.h"

#include <ranges>

namespace raceway {
namespace {

std::vector<Index> pendingTrials(const ExperimentRequest& request, std::span<const Trial> trials,
                                 const TrialStore& store) {
    std::vector<Index> pending;
    for (Index i = request.shard; i < std::ssize(trials); i += request.shards) {
        if (!store.find(trials[i]))
            pending.push_back(i);
    }
    return pending;
}

/// Empty when the trials run in this process.
QStringList selectWorkerGpus(const ExperimentRequest& request, Index pendingCount) {
    if (request.workerGpus)
        return *request.workerGpus;
    if (request.base.device == DeviceChoice::Cpu || pendingCount < 2)
        return {};
    const QStringList gpus = listGpuIdentifiers(countGpus()).mid(0, pendingCount);
    return gpus.size() > 1 ? gpus : QStringList();
}

ExperimentResult runTrials(const Dataset& dataset, const ExperimentRequest& request, const RunControl& control,
                           const std::function<void(const ExperimentResult&)>& onUpdate) {
    const std::vector<Trial> trials = planTrials(dataset, request);
    const TrialStore store(request.folder, dataset);
    std::vector<Index> pending = pendingTrials(request, trials, store);
    std::vector<QJsonObject> outcomes(trials.size());
    const auto currentTable = [&] {
        for (std::size_t i = 0; i < trials.size(); ++i)
            outcomes[i] = store.find(trials[i]).value_or(outcomes[i]);
        return tabulate(dataset, request, trials, outcomes);
    };

    ProgressMeter meter(control);
    const Index pendingCount = std::ssize(pending);
    Index finishedCount = 0;
    std::map<Index, double> runningFractions;
    const TrialObserver observer{
        .onProgress =
            [&](Index trial, double fraction) {
                runningFractions[trial] = std::max(runningFractions[trial], fraction);
                meter.report(
                    phrase("Run %1 of %2: %3", finishedCount + std::ssize(runningFractions), pendingCount,
                           trials[runningFractions.rbegin()->first].probes.front().row),
                    std::ranges::fold_left(std::views::values(runningFractions), double(finishedCount), std::plus()) /
                        double(pendingCount));
            },
        .onOutcome =
            [&](Index trial, const QJsonObject& outcome) {
                runningFractions.erase(trial);
                outcomes[trial] = outcome;
                if (!outcome.contains("problem"))
                    store.keep(trials[trial], outcome);
                if (++finishedCount < pendingCount && onUpdate)
                    onUpdate(currentTable());
            },
        .onWarning = control.onWarning};
    if (onUpdate && pendingCount > 0)
        onUpdate(currentTable());
    if (const QStringList gpus = selectWorkerGpus(request, pendingCount); !gpus.isEmpty())
        pending = runTrialsInWorkers(dataset, trials, pending, gpus, observer, control.cancel);

    InputCache cache;
    RunControl trialControl = control;
    trialControl.cache = &cache;
    for (const Index trial : pending) {
        trialControl.onProgress = [&](const Progress& progress) { observer.onProgress(trial, progress.fraction); };
        observer.onOutcome(trial, runTrial(dataset, trials[trial], trialControl));
    }
    ExperimentResult result = currentTable();
    if (std::ranges::all_of(result.rows,
                            [](const QVariantMap& row) { return row.contains("problem") && row["runs"] == 0; }))
        throw Error(result.rows.front()["problem"].toString());
    return result;
}

} // namespace

ExperimentResult runExperiment(const Dataset& dataset, const ExperimentRequest& request, const RunControl& given,
                               const std::function<void(const ExperimentResult&)>& onUpdate) {
    RunControl control = given;
    control.finishEarly = {};
    QStringList warnings;
    control.onWarning = [&](const QString& warning) {
        if (given.onWarning && !warnings.contains(warning))
            given.onWarning(warnings.emplace_back(warning));
    };
    switch (request.experiment) {
    case Experiment::Tsne: return branchEmbeddings(dataset, request.base, control);
    case Experiment::Gallery: return classGallery(dataset, request.base);
    case Experiment::Costs: return moduleCosts(dataset, request.base, control.onWarning);
    default: return runTrials(dataset, request, control, onUpdate);
    }
}

Estimate estimateExperiment(const Dataset& dataset, const ExperimentRequest& request, const Job& job) {
    if (request.experiment == Experiment::Tsne)
        return estimateTraining(dataset, request.base, job);
    const std::vector<Trial> trials = planTrials(dataset, request);
    Estimate total;
    QMap<QString, Estimate> byRow;
    const std::vector<Index> pending = pendingTrials(request, trials, TrialStore(request.folder, dataset));
    for (const Index i : pending) {
        const QString& row = trials[i].probes.front().row;
        try {
            if (!byRow.contains(row))
                byRow[row] = estimateTraining(dataset, trials[i].request, job);
        } catch (const Error&) {
            byRow[row] = {.device = total.device};
        }
        total = {total.seconds + byRow[row].seconds, total.isUpperBound || byRow[row].isUpperBound, byRow[row].device};
    }
    total.seconds /= double(std::max<Index>(1, selectWorkerGpus(request, std::ssize(pending)).size()));
    return total;
}

} // namespace raceway
