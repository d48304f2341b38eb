#pragma once

// The guided lessons of resources/lessons.json.

#include "core/project/scene.h"

namespace raceway {

struct LessonStep {
    QString text;
    Scene scene;               ///< The step before it, with this one's changes.
    QString focus;             ///< waveform, spectrum, scalogram, modes or envelope; empty for none.
    bool showsLeakage = false; ///< `demonstrateLeakage` is run, and its result added to the text.
};

struct Lesson {
    QString title;
    std::vector<LessonStep> steps;
};

/// In the user's language.
std::vector<Lesson> lessons();

/// A network's accuracy on labels that mean nothing.
struct Leakage {
    double shuffled = 0;
    double unseenBearings = 0;
};

/// Trains a small network to tell two arbitrary halves of some healthy simulated machines apart, under both splits.
Leakage demonstrateLeakage(const Job& job = {});

} // namespace raceway
