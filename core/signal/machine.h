#pragma once

// What is known of the machine that a recording was taken on.

#include "core/base/names.h"

#include <vector>

namespace raceway {

/// Fault frequencies as multiples of shaft speed. `bsf` is the single spin; a ball defect shows at twice that.
struct FaultOrders {
    double bpfo = 0;
    double bpfi = 0;
    double bsf = 0;
    double ftf = 0;

    bool operator==(const FaultOrders&) const = default;
};

/// A bearing as `bearingOf` reads it, or any description with orders of its own. Empty when nothing is known.
struct BearingChoice {
    QString name;
    std::optional<FaultOrders> orders;

    bool operator==(const BearingChoice&) const = default;
};

/// A frequency that the machine makes when healthy, such as gear mesh, vane pass or mains hum.
struct KnownLine {
    QString name;
    double value = 0;
    bool isOrder = false; ///< `value` is a multiple of shaft speed, not Hz.

    bool operator==(const KnownLine&) const = default;
};

/// The machine groups and supports of ISO 20816-3.
enum class IsoGroup { Unknown, Large, Medium };
enum class Support { Unknown, Rigid, Flexible };

constexpr Names<IsoGroup, 3> isoGroupNames{{{IsoGroup::Unknown, "unknown", "Not known"},
                                            {IsoGroup::Large, "1", "1: over 300 kW"},
                                            {IsoGroup::Medium, "2", "2: 15 to 300 kW"}}};
constexpr Names<Support, 3> supportNames{{{Support::Unknown, "unknown", "Not known"},
                                          {Support::Rigid, "rigid", "Rigid"},
                                          {Support::Flexible, "flexible", "Flexible"}}};

struct Machine {
    std::vector<BearingChoice> otherBearings; ///< On the same shaft, besides the one under the sensor.
    std::vector<KnownLine> lines;
    IsoGroup group = IsoGroup::Unknown;
    Support support = Support::Unknown;

    bool operator==(const Machine&) const = default;
};

} // namespace raceway
