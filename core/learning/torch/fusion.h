#pragma once

#include "core/learning/torch/blocks.h"

namespace raceway {

/// What a branch makes of a batch.
struct Encoded {
    Tensor tokens;
    Tensor pooled;
    Tensor attention; ///< The weights that the tokens were pooled by, where they are learnt.
};

/// Joins two branches into one vector for each window.
class Fusion : public nn::Module {
public:
    virtual Tensor join(const Encoded& sequence, const Encoded& image) = 0;

    std::string title;
    Index width = 0;
};

/// Decision-level fusion joins by concatenation here; its two heads are the network's.
std::shared_ptr<Fusion> makeFusion(const NetworkSpec& spec, Index sequenceWidth, Index imageWidth);

} // namespace raceway
