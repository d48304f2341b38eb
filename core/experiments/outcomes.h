#pragma once

#include "core/experiments/trials.h"

#include <QJsonObject>

namespace raceway {

/// Trains and scores one trial. The outcome is JSON, because it is kept on disk. A failure becomes a
/// `failedOutcome`; only Cancelled is thrown.
QJsonObject runTrial(const Dataset& dataset, const Trial& trial, const RunControl& control);

/// The outcome of a trial that could not be run, which its row then reports.
QJsonObject failedOutcome(const QString& problem);

/// The table of means and spreads. `outcomes` holds one for each trial, empty where it is not finished.
ExperimentResult tabulate(const Dataset& dataset, const ExperimentRequest& request, std::span<const Trial> trials,
                          std::span<const QJsonObject> outcomes);

} // namespace raceway
