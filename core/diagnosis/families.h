#pragma once

// The search for harmonic families among envelope lines, and the rule that grades them.

#include "core/diagnosis/finding.h"

namespace raceway {

constexpr Index harmonicsTried = 5;

/// The best evidence for `fault` of `bearing` in any band, if it is good enough to report.
std::optional<Finding> findFault(std::span<const EnvelopeLines> bands, const Bearing& bearing, Fault fault,
                                 double shaftHz);

/// The cage fault of which `finding` is only a harmonic, if there is one. One knock in each turn of the cage makes a
/// comb of lines that reaches every other fault's frequency. Its first teeth are all as tall as the later ones, which
/// the cage's modulation of another fault never gives.
std::optional<Finding> findCageBehind(std::span<const EnvelopeLines> bands, const Finding& finding);

/// Marks the harmonics and sidebands of `finding` as explained in every band.
void explain(std::span<EnvelopeLines> bands, const Finding& finding);

/// Up to three families of three or more harmonics, whatever makes them, strongest first. Explains them.
std::vector<Finding> strongestFamilies(std::span<EnvelopeLines> bands);

} // namespace raceway
