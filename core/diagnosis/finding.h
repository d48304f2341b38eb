#pragma once

#include "core/diagnosis/bearing.h"
#include "core/diagnosis/lines.h"

namespace raceway {

enum class Confidence { Possible, Strong };

constexpr Names<Confidence, 2> confidenceNames{
    {{Confidence::Possible, "possible", "possible"}, {Confidence::Strong, "strong", "strong"}}};

struct Harmonic {
    Index number = 1;
    Line line;
};

/// Impacts that come in bursts, which are too short to make sharp lines but keep a fault's spacing.
struct Bursts {
    Index pairs = 0; ///< Successive impacts at the fault's spacing.
    double pairsByChance = 0;
    double firstSeconds = 0; ///< The strongest such pair, from the start of the recording.
    double secondSeconds = 0;
};

/// The evidence for one fault.
struct Finding {
    Fault fault = Fault::None; ///< None for a family that is put down to no bearing.
    Confidence confidence = Confidence::Possible;
    Bearing bearing;
    Span span;
    Band band;
    bool prewhitened = false;
    double kurtosis = 0; ///< Of the band, as in SquaredEnvelope.
    double shaftHz = 0;
    double hz = 0;
    double slip = 0; ///< `hz` over the frequency that the geometry gives, less 1.
    std::vector<Harmonic> harmonics;
    double sidebandHz = 0; ///< The spacing that was looked for.
    std::vector<Line> sidebands;
    std::optional<Bursts> bursts;
    double score = 0; ///< Grows with the number and height of the lines; only for ranking.

    /// The greatest depth of modulation among the harmonics.
    double depth() const {
        return harmonics.empty() ? 0 : std::ranges::max(harmonics, {}, [](const Harmonic& one) {
                                           return one.line.amplitude;
                                       }).line.amplitude;
    }
};

} // namespace raceway
