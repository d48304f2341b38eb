#pragma once

#include "core/signal/recording.h"

namespace raceway {

/// What is wrong with a recording as a measurement.
struct Quality {
    bool silent = false; ///< It holds no more than a converter's last few steps.
    QStringList warnings;
    Span soundest; ///< The longest stretch without a dropout.
};

/// Looks for silence, clipping and dropouts.
Quality qualityOf(const Excerpt& excerpt);

} // namespace raceway
