#pragma once

#include <torch/types.h>

namespace raceway {

using torch::Tensor;
using Tensors = std::vector<Tensor>;

/// The result of a forward pass, and the closure that differentiates it.
struct Operation {
    Tensors outputs;
    /// Maps the outputs' gradients (undefined for an unused output) to those of the first inputs. Called once.
    std::function<Tensors(const Tensors& gradOutputs)> backward;
};

/// Runs `forward` without recording it, as one autograd node that depends on `inputs`, all of which are defined.
Tensors applyOperation(const Tensors& inputs, const std::function<Operation()>& forward);

} // namespace raceway
