#pragma once

#include "core/signal/recording.h"

namespace raceway {

/// Adds the channel that `derivation` describes, named after its steps. Order tracking also sets the recording's
/// speed to the tachometer's mean. Throws Error, leaving the recording as it was.
void addDerivedChannel(Recording& recording, const Derivation& derivation, const Job& job = {});

/// Makes each derived channel again, as it must be once the rate or unit of its source has changed.
void remakeDerivedChannels(Recording& recording, const Job& job = {});

} // namespace raceway
