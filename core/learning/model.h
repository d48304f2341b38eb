#pragma once

#include "core/learning/familiarity.h"
#include "core/learning/recipe.h"
#include "core/learning/run_result.h"

namespace raceway {

/// A trained model, with all that is needed to prepare new data the same way.
struct Model {
    Recipe recipe; ///< With its window worked out.
    double rateHz = 0;
    std::uint64_t seed = 0;
    /// By each recording's checksum, the samples (at `rateHz`) that training or validation could read.
    QMap<QString, std::vector<Span>> seen;
    Familiarity familiarity;
    Weights weights;
    RunResult run; ///< Holds the labels.
};

constexpr const char* modelExtension = "rwmodel";

/// Writes the safetensors layout: a JSON header, then raw tensors. Nothing in it is code.
void saveModel(const QString& path, const Model& model);

/// Throws Error, naming the file, when it is damaged, no model, or from a newer version.
Model loadModel(const QString& path);

} // namespace raceway
