#pragma once

#include "core/base/random.h"
#include "core/datasets/split.h"

// A unit is what a split keeps on one side: a bearing, a condition or a recording.

namespace raceway {

/// The fewest units that any class has among `sources`; 0 if a source does not name its unit.
Index fewestUnits(const Dataset& dataset, const std::vector<Index>& sources, SplitKind kind);

/// Deals the units of `sources` into `folds`, evenly for each class. Returns the sources outside `fold`, then those
/// in it.
std::pair<std::vector<Index>, std::vector<Index>> holdOut(const Dataset& dataset, const std::vector<Index>& sources,
                                                          SplitKind kind, Index fold, Index folds, Random& random);

} // namespace raceway
