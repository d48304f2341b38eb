#pragma once

#include "core/experiments/experiment.h"

namespace raceway {

/// One scoring of a trained model, which goes into the table's row of that name.
struct Probe {
    QString row;
    std::optional<Noise> noise; ///< Added to the test windows only.
};

/// One training run of an experiment.
struct Trial {
    TrainRequest request;
    std::vector<Probe> probes;
};

/// Every run of an experiment that has a table of scores, seed after seed. Throws Error when the dataset or the
/// request does not allow the experiment.
std::vector<Trial> planTrials(const Dataset& dataset, const ExperimentRequest& request);

} // namespace raceway
