#pragma once

#include "core/diagnosis/bearing.h"

namespace raceway {

/// A machine with one bearing, as an accelerometer on its housing feels it, in g.
struct Simulation {
    Fault fault = Fault::Outer;
    double seconds = 5;
    double rateHz = 12000;
    double rpm = 1772;
    BearingChoice bearing{"6205"};
    double load = 1;          ///< Scales the impacts, and narrows the load zone as it rises.
    double impactG = 1;       ///< Height of an impact in the middle of the load zone, at a load of 1.
    double resonanceHz = 0;   ///< The housing's ringing. 0 picks 3 kHz, or a quarter of a lower rate.
    double damping = 0.05;    ///< Share of critical damping.
    double slip = 0.01;       ///< Standard deviation of the time between impacts, as a share of it.
    double imbalanceG = 0.04; ///< Amplitude at shaft speed; its harmonics fall away from this.
    double snrDb = 10;        ///< Power of the machine's own vibration over that of the sensor's white noise.
    std::uint64_t seed = 1;

    Fault secondFault = Fault::None;
    double endRpm = 0; ///< Above 0, the speed changes evenly from `rpm` to this, and a tachometer channel is added.
    double misalignmentG = 0; ///< Amplitude at twice shaft speed, with half of it at four times.
    int gearTeeth = 0;
    double gearMeshG = 0; ///< Amplitude at the mesh frequency, which the shaft modulates and whose harmonics fall away.
    double mainsHz = 50;
    double mainsG = 0;       ///< Amplitude of the hum, with harmonics.
    double strayImpacts = 0; ///< Knocks from outside the bearing in a second, at random times, about `impactG` high.
};

/// A healthy machine of the kind that tempts a false alarm: any speed, rate and shipped bearing, with gear mesh, mains
/// hum, shaft harmonics and stray impacts at levels that `seed` draws.
Simulation noisyHealthyMachine(std::uint64_t seed);

/// What happened inside a simulated bearing.
struct Mechanics {
    double startAngle = 0;                                      ///< Of the shaft, from the middle of the load zone.
    std::array<std::vector<double>, faultNames.size()> impacts; ///< Their times, by fault.
};

/// Radians that the shaft has turned since the start.
double shaftAngleAt(const Simulation& simulation, double seconds);

/// Stribeck's load on an element `angle` from the middle of the load zone, over a floor of 0.2 from preload.
double loadShare(double angle, double load);

/// A recording whose name says that it is simulated. Throws Error on settings outside the limits.
Recording simulate(const Simulation& simulation, const Job& job = {}, Mechanics* mechanics = nullptr);

} // namespace raceway
