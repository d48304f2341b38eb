#pragma once

#include "core/diagnosis/finding.h"
#include "core/diagnosis/velocity.h"

namespace raceway {

enum class Severity { Early, Developed, Advanced };

constexpr Names<Severity, 3> severityNames{{{Severity::Early, "early", "early"},
                                            {Severity::Developed, "developed", "developed"},
                                            {Severity::Advanced, "advanced", "advanced"}}};

struct Diagnosis {
    std::vector<Finding> findings; ///< The main fault, and perhaps a second.
    QString obstacle;              ///< Why the recording cannot tell. Empty when it can.
    bool lacksMachine = false;     ///< The obstacle is a missing speed or bearing.
    bool hasStrayImpacts = false;  ///< No fault was found, though the signal is impulsive.
    bool namesBearing = false;     ///< The machine has several, so a finding must say which.
    std::optional<Severity> severity;
    std::optional<double> refinedRpm;
    std::vector<Finding> families; ///< Listed when the speed or the bearing is missing, or impacts fit neither.
    std::optional<OverallVelocity> velocity;
    QStringList warnings;

    bool isInconclusive() const { return !obstacle.isEmpty(); }
    Fault fault() const { return findings.empty() ? Fault::None : findings.front().fault; }
    /// Rises from healthy, through inconclusive, to an advanced fault with strong evidence.
    int urgency() const;
};

/// Judges the samples by the speed and the geometry alone. Throws Error for a bearing that cannot be read.
Diagnosis diagnose(const Excerpt& excerpt, std::optional<double> rpm, const BearingChoice& bearing,
                   const Machine& machine = {}, const Job& job = {});

} // namespace raceway
