#pragma once

#include "core/diagnosis/simulator.h"

namespace raceway {

/// Where the parts of a simulated bearing are. Angles are in radians from the middle of the load zone, where a defect
/// of the outer race lies. The first ball sits at `cage` and carries any ball defect; so does a crack in the cage.
struct Pose {
    double shaft = 0; ///< Of the inner ring, and of its defect.
    double cage = 0;
    double spin = 0; ///< Of the first ball's defect, from pointing at the outer race.
};

/// The pose in which a defect meets its counterpart at each of the `impacts`, slip and all.
Pose poseAt(const Simulation& simulation, const Mechanics& mechanics, double seconds);

} // namespace raceway
