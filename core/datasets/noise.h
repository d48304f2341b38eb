#pragma once

#include "core/base/names.h"
#include "core/base/random.h"

#include <span>

namespace raceway {

/// Augmentation uses only Gaussian noise, so the other two test a model on what it has never met.
enum class NoiseKind { Gaussian, Tonal, Impulsive };

constexpr Names<NoiseKind, 3> noiseNames{{{NoiseKind::Gaussian, "gaussian", "Gaussian"},
                                          {NoiseKind::Tonal, "tonal", "Tonal"},
                                          {NoiseKind::Impulsive, "impulsive", "Impulsive"}}};

struct Noise {
    double snrDb = 0;
    NoiseKind kind = NoiseKind::Gaussian;
};

/// Adds noise whose power is `snrDb` below that of `window` about its mean. Tonal noise is three sines of random
/// frequency; impulsive noise strikes one sample in a hundred.
void addNoise(std::span<float> window, Noise noise, Random& random);

/// Removes the mean and scales to an RMS of 1, so that neither unit nor sensor gain reaches a model.
void standardise(std::span<float> window);

} // namespace raceway
