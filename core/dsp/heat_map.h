#pragma once

#include "core/signal/samples.h"

namespace raceway {

/// Equal cells over a rectangle that starts at the origin.
struct HeatMap {
    Samples values; ///< Row after row, from the bottom.
    Index columns = 0;
    double width = 0;
    double height = 0;

    Index rows() const { return values.size() / columns; }
    float at(Index row, Index column) const { return values[row * columns + column]; }
};

} // namespace raceway
