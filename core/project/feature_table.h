#pragma once

#include "core/project/analyses.h"

namespace raceway {

/// The features of successive windows, as channels whose rate is that of the windows: RMS and peak, those that the MLP
/// reads and, with speed and bearing, those that XGBoost reads. `window` of 0 covers 30 revolutions, or one second.
Recording featuresOf(const Subject& subject, Index window, const Job& job = {});

} // namespace raceway
