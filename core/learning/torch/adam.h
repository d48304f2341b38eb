#pragma once

#include "core/learning/torch/autograd_operation.h"

namespace raceway {

/// Adam with L2 weight decay, through LibTorch's fused operation.
class Adam {
public:
    static constexpr double beta1 = 0.9;
    static constexpr double beta2 = 0.999;
    static constexpr double epsilon = 1e-8;

    Adam(Tensors parameters, double weightDecay);

    /// Updates the parameters at `indices`; threads may do so at once for disjoint indices. `gradients` is parallel to
    /// `indices`. `step` (from 1) and `learningRate` are float32 scalars on the parameters' device.
    void applyGradients(const std::vector<std::size_t>& indices, const Tensors& gradients, const Tensor& step,
                        const Tensor& learningRate);

private:
    Tensors parameters_, means_, variances_;
    double weightDecay_;
};

} // namespace raceway
