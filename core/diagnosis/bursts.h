#pragma once

#include "core/diagnosis/finding.h"

namespace raceway {

/// A ball turns its defect towards the races only now and then, so its lines smear. This looks for its spacing
/// between successive impacts instead. Times count from the start of the stretch. Never more than possible.
std::optional<Finding> findBallBursts(const Subbands& prewhitened, Band band, const Bearing& bearing, double shaftHz);

} // namespace raceway
