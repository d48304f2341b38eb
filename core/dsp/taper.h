#pragma once

#include "core/base/job.h"
#include "core/base/names.h"

#include <span>
#include <vector>

namespace raceway {

/// The window that a segment is multiplied by before its FFT.
enum class Taper { Hann, FlatTop, Uniform };

constexpr Names<Taper, 3> taperNames{
    {{Taper::Hann, "hann", "Hann"}, {Taper::FlatTop, "flat-top", "Flat top"}, {Taper::Uniform, "uniform", "Uniform"}}};

/// The periodic taper, scaled to a mean of 1.
std::vector<float> taperWeights(Taper taper, Index length);

/// (value − `centre`) × weight, for as many values as there are weights. May work in place.
void applyTaper(const float* values, std::span<const float> weights, float centre, float* tapered);

/// What a tone of amplitude 1 reads in a bin `offset` away, counted in bins of an unpadded transform.
double taperResponse(Taper taper, double offset);

/// The equivalent noise bandwidth, in bins.
double noiseBins(Taper taper);

/// Bins from the centre of a tone to the end of its main lobe.
Index mainLobeBins(Taper taper);

} // namespace raceway
