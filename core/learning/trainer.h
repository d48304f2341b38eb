#pragma once

#include "core/learning/catalogue.h"
#include "core/learning/model.h"

namespace raceway {

struct TrainRequest {
    Recipe recipe = recipeFor();
    SplitRequest split;
    std::optional<Noise> noise; ///< Added to every window: training, validation and test.
    std::uint64_t seed = 1;
    DeviceChoice device = DeviceChoice::Auto;
};

/// The request's recipe with its window worked out for `dataset`. Throws Error when it contradicts itself.
Recipe resolveRecipe(const Dataset& dataset, const TrainRequest& request);

/// Trains, keeps the weights that did best on the validation data, and only then scores the test data, once.
/// On the CPU, the same request and thread count give the same model.
Model train(const Dataset& dataset, const TrainRequest& request, const RunControl& control = {});

struct Estimate {
    double seconds = 0;
    bool isUpperBound = false; ///< Early stopping may end the run sooner.
    QString device;
};

/// How long `train` would take, from a few timed steps.
Estimate estimateTraining(const Dataset& dataset, const TrainRequest& request, const Job& job);

} // namespace raceway
