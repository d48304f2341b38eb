#pragma once

#include "core/diagnosis/bearing.h"
#include "core/diagnosis/lines.h"

namespace raceway {

struct ShaftSpeed {
    double hz = 0;
    double uncertainty = 0; ///< As a share of `hz`.
    bool refined = false;
};

/// Whether the line is a harmonic of 50 or 60 Hz mains: the first, second or sixth, which motors and rectifiers make,
/// or any other that has a neighbouring harmonic beside it.
bool isMainsHum(const Line& line, const Lines& lines);

/// The speed within 3% of `statedHz` whose harmonics best explain the lines of a signal and of its envelope. The stated
/// speed stands when none does. Harmonics that lie near a fault order get no vote, lest a fault pass for the shaft.
ShaftSpeed refineSpeed(double statedHz, const Lines& plain, const Lines& envelope, std::span<const Bearing> bearings);

} // namespace raceway
