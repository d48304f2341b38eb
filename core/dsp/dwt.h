#pragma once

#include "core/base/job.h"

#include <span>
#include <vector>

namespace raceway {

/// The decimated Daubechies 8 transform as a picture. A row at `rowCycles` (cycles per sample) shows the octave
/// that holds it; a cell holds its largest detail coefficient, scaled so that a sine of amplitude A reaches A.
void dwtPicture(std::span<const float> signal, std::span<const double> rowCycles, Index columns,
                std::span<float> magnitudes, const Job& job);

} // namespace raceway
