#pragma once

// Acceleration, velocity and displacement, and the way from each to the others.

#include "core/dsp/spectrum.h"

namespace raceway {

/// Integration leaves out what lies below this, where it would blow up drift and sensor noise.
constexpr double lowestIntegratedHz = 2;

/// g, m/s², mm/s, in/s, µm and mil: the units that are offered.
QStringList motionUnits();
bool isMotionUnit(const QString& unit);
bool isAcceleration(const QString& unit);

/// A measured spectrum in another scaling and, unless `unit` is empty, another unit of motion. Throws Error when
/// either unit is not one of motion.
Spectrum converted(const Spectrum& measured, const QString& unit, Scaling scaling);

/// The same for a signal.
Samples converted(const Samples& samples, double rateHz, const QString& from, const QString& to, const Job& job = {});

} // namespace raceway
