#pragma once

#include "core/io/file_contents.h"
#include "core/signal/recording.h"

namespace raceway {

/// Tells signals from time axes and row counters, and takes rate and speed from what the file itself states.
/// Where that is unclear or contradictory, the figure is left unknown and a note says why.
Recording interpret(FileContents contents, const ImportChoices& choices = {});

} // namespace raceway
