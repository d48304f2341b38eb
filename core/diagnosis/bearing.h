#pragma once

#include "core/signal/recording.h"

namespace raceway {

enum class Fault { None, Outer, Inner, Ball, Cage };

constexpr Names<Fault, 5> faultNames{{{Fault::None, "none", "Healthy"},
                                      {Fault::Outer, "outer", "Outer race"},
                                      {Fault::Inner, "inner", "Inner race"},
                                      {Fault::Ball, "ball", "Ball"},
                                      {Fault::Cage, "cage", "Cage"}}};

inline constexpr std::array allFaults{Fault::Outer, Fault::Inner, Fault::Ball, Fault::Cage};

struct Geometry {
    int elements = 0;
    double elementDiameter = 0; ///< In the unit of `pitchDiameter`.
    double pitchDiameter = 0;
    double contactDegrees = 0;
};

/// For a turning inner ring and a fixed outer ring, without slip. Throws Error for a bearing that cannot be built.
FaultOrders faultOrders(const Geometry& geometry);

/// The multiple of shaft speed at which `fault` strikes: a ball hits both races, so twice its spin.
double impactOrder(const FaultOrders& orders, Fault fault);

/// "BPFO", "BPFI", "2×BSF" or "FTF".
QString lineName(Fault fault);

struct Bearing {
    QString name;
    FaultOrders orders;
    bool estimated = false; ///< From the number of elements alone, and so a few percent off.
    QString source;
};

/// Nothing for an empty choice. Without orders of its own, its name is a designation in the catalogue or one of
/// "9 elements", "geometry N d D [degrees]" and "orders BPFO BPFI BSF FTF". Throws Error for anything else.
std::optional<Bearing> bearingOf(const BearingChoice& choice);
std::optional<FaultOrders> ordersOf(const BearingChoice& choice);

/// The bearing under the sensor, then the machine's others.
std::vector<Bearing> bearingsOf(const BearingChoice& own, const Machine& machine);

/// A frequency to draw on a spectrum.
struct FaultLine {
    Fault fault; ///< None for a known line of the machine.
    QString name;
    double hz;
};

/// The four fault frequencies of each bearing and then the machine's known lines, as far as the speed is known.
std::vector<FaultLine> faultLines(const BearingChoice& bearing, const std::optional<Sourced>& rpm,
                                  const Machine& machine = {});

} // namespace raceway
