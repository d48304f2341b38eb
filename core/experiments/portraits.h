#pragma once

#include "core/experiments/experiment.h"

// The experiments that describe a model or a dataset, with no table of scores.

namespace raceway {

/// Trains once, then lays out the test windows by their raw samples, each branch's features and the fused ones.
ExperimentResult branchEmbeddings(const Dataset& dataset, const TrainRequest& request, const RunControl& control);

/// The middle window of each class's first recording.
ExperimentResult classGallery(const Dataset& dataset, const TrainRequest& request);

/// Parameters, FLOPs, memory and time of each module, for one window.
ExperimentResult moduleCosts(const Dataset& dataset, const TrainRequest& request, const WarningHandler& onWarning);

} // namespace raceway
