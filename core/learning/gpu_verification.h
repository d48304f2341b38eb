#pragma once

// The GPU kernels are compiled for whichever GPU is present, so they are checked on it against the CPU before use.

#include "core/learning/classifier.h"

#include <functional>
#include <memory>

namespace raceway {

/// What a few training steps on one batch did to a classifier.
struct TrainingTrace {
    Weights initialWeights;
    Weights finalWeights;
    std::vector<double> losses;
    std::vector<float> probabilities; ///< Of the batch, after the last step.
};

/// Stores `rowCount` rows of seeded Gaussian noise, labelled with each class in turn, and returns their indices.
std::vector<Index> storeNoiseBatch(Classifier& classifier, const DataShape& shape, Index rowCount);

/// Trains on `rows` for enough steps that a GPU also captures and replays its graph.
TrainingTrace recordTrainingTrace(Classifier& classifier, std::span<const Index> rows);

/// Each is the largest of its kind, or infinite if a value is not finite.
struct TraceDifference {
    double loss = 0;
    double probability = 0;
    /// The distance between the two changes of a weight matrix, over the size of the expected change. Vectors are
    /// left out: some biases have a gradient of zero, and Adam scales its rounding error up to a full step.
    double weightUpdate = 0;
};

TraceDifference compareTraces(const TrainingTrace& actual, const TrainingTrace& expected);

struct GpuVerification {
    std::optional<GpuOptions> options; ///< Absent if the GPU fails with any options.
    std::string error;                 ///< Why the last rejected options were rejected; empty if none were.
};

using ClassifierFactory = std::function<std::unique_ptr<Classifier>(const ClassifierRequest&)>;

/// The fastest options with which a small network that uses every fused layer trains on GPU `gpuIndex` as on the CPU.
GpuVerification verifyGpu(int gpuIndex, const ClassifierFactory& createClassifier);

} // namespace raceway
