#pragma once

// The simulated machine of the Teach workspace: its sliders, and all that is drawn of it.

#include "core/diagnosis/simulator.h"
#include "core/project/analyses.h"

namespace raceway {

struct Scene {
    Fault fault = Fault::Outer;
    Fault secondFault = Fault::None;
    double size = 1;
    double rpm = 1772;
    double runUp = 0;
    double load = 1;
    double slip = 0.5;
    double resonance = 3000;
    double snr = 15;
    double imbalance = 0.1;
    double misalignment = 0;
    double cycles = 1.5;
    double modes = 4;
    double alpha = 2000;
    Band band{2000, 4000};
    std::uint64_t seed = 1;
};

/// One slider.
struct Knob {
    const char* key;
    double Scene::* field;
    QString title;
    QString unit;
    double low;
    double high;
    double step; ///< 0 for a logarithmic slider.
    QString explanation;
};

std::vector<Knob> knobs();

Simulation simulationOf(const Scene& scene, double seconds = 2);

struct SceneViews {
    Simulation simulation;
    Mechanics mechanics;
    Subject subject;
    Waveform waveform;
    SpectrumAnalysis spectrum;
    EnvelopeAnalysis envelope;
    Scalogram scalogram; ///< Of the first `shownSeconds`.
    std::vector<Spectrum> modes;

    static constexpr double shownSeconds = 0.2;
};

SceneViews viewsOf(const Scene& scene, const Job& job = {});

/// Any fault or none, on a machine that `seed` draws, plain enough for a class to name.
Scene puzzle(std::uint64_t seed);

/// Writes `count` puzzles into `folder` as CSV files that say nothing of their fault, and the answers to `keyPath`.
/// Throws Error, before writing anything, if one of the files exists or the key would lie among them.
void writeExercises(const QString& folder, const QString& keyPath, Index count, std::uint64_t seed,
                    const Job& job = {});

} // namespace raceway
