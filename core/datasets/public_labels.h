#pragma once

#include "core/datasets/manifest.h"

namespace raceway {

/// When `entries` are laid out as a public data set is, labels them as its publisher does and leaves out the
/// files that have no published label (resources/public-labels.json). Otherwise returns them as they are.
std::vector<Entry> withPublicLabels(std::vector<Entry> entries);

} // namespace raceway
