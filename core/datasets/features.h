#pragma once

#include "core/datasets/dataset.h"

// Hand-made features for the baselines. Each takes a standardised window, so none depends on gain.

namespace raceway {

constexpr Index statisticalFeatureCount = 24;
constexpr Index orderFeatureCount = 17;

QStringList statisticalFeatureNames();
QStringList orderFeatureNames();

/// Six measures of the waveform's shape, the spectrum's centre and spread, and the log power of 16 bands.
void statisticalFeatures(std::span<const float> window, std::span<float> features);

/// Heights of the envelope spectrum over its local floor for BPFO, BPFI and 2×BSF: each one's mean over three
/// harmonics, the nine harmonics, and each mean's lead over the other two. Then kurtosis and crest factor.
/// Throws Error when the source's speed or bearing is unknown.
void orderFeatures(std::span<const float> window, const Source& source, std::span<float> features);

} // namespace raceway
