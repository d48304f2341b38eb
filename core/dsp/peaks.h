#pragma once

#include "core/dsp/spectrum.h"

namespace raceway {

/// The 20 highest peaks, highest first. A peak is the highest bin within the taper's main lobe of it.
std::vector<Peak> findPeaks(const Spectrum& spectrum);

/// The tone behind `bin` if that is a peak, and otherwise the bin itself.
Peak readingAt(const Spectrum& spectrum, Index bin);

} // namespace raceway
