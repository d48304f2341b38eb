#pragma once

#include "core/learning/data_loader.h"

namespace raceway {

/// What a model's training data looked like, so that other input can be marked as unfamiliar.
struct Familiarity {
    Rows spectra;             ///< The shape of each training recording's mean power spectrum.
    Rows centres;             ///< Each class's mean direction in the model's feature space.
    double leastLikeness = 0; ///< The lowest cosine to the nearest centre that still counts as familiar.
};

/// `features` are the model's for the validation windows, whose classes are `labels`.
Familiarity learnFamiliarity(const Dataset& dataset, const Split& split, const Rows& features,
                             std::span<const Index> labels, const Job& job);

/// Why a recording is unlike the training data, or nothing when it is like it.
/// `features` are the model's for its windows. Pass no `excerpt` for a model that ignores the spectrum's shape.
QString whyUnfamiliar(const Familiarity& familiarity, const std::optional<Excerpt>& excerpt, const Rows& features,
                      const Job& job);

} // namespace raceway
