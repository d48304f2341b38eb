#pragma once

#include "core/datasets/dataset.h"

namespace raceway {

/// Simulated healthy, outer-race, inner-race and ball recordings: fifteen bearings a class, each at three loads.
Dataset demoDataset(const Job& job = {});

} // namespace raceway
