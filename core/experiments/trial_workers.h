#pragma once

// Trials in worker processes, one for each GPU. A process trains one model at a time, because LibTorch's random
// generator is process-wide.

#include "core/experiments/trials.h"

#include <QJsonObject>

namespace raceway {

/// The internal command of raceway-cli that calls `serveTrials`.
constexpr const char* trialWorkerCommand = "trial-worker";

/// Each is called on the experiment's thread, with a trial's index.
struct TrialObserver {
    /// While it blocks, the workers pause.
    std::function<void(Index trial, double fraction)> onProgress;
    std::function<void(Index trial, const QJsonObject& outcome)> onOutcome;
    std::function<void(const QString&)> onWarning;
};

/// For each of the `gpuCount` GPUs that this process sees, the CUDA_VISIBLE_DEVICES that selects it alone.
QStringList listGpuIdentifiers(int gpuCount);

/// Gives each of the `pending` trials to the next idle worker. A worker that exits fails only its current trial.
/// Returns the trials that were not started because no worker was left. No worker outlives the call.
std::vector<Index> runTrialsInWorkers(const Dataset& dataset, const std::vector<Trial>& trials,
                                      std::span<const Index> pending, const QStringList& gpus,
                                      const TrialObserver& observer, const std::stop_token& cancel);

/// A worker's side: runs the trials that standard input names, until it ends.
void serveTrials(const QString& jobPath);

} // namespace raceway
