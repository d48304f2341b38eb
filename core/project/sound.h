#pragma once

#include "core/project/analyses.h"

namespace raceway {

/// Which part of a signal to hear: all of it, a band, or one of its modes.
struct Listening {
    std::optional<Band> band;
    std::optional<Index> mode; ///< From 0.
    VmdSettings vmd;
};

/// At most the first 20 seconds, at `rateHz`, faded at the ends and brought to half of full scale.
Recording audible(const Excerpt& excerpt, const Listening& listening, double rateHz, const Job& job = {});

} // namespace raceway
