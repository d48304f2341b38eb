#include "core/learning/torch/adam.h"

namespace raceway {

Adam::Adam(Tensors parameters, double weightDecay) : parameters_(std::move(parameters)), weightDecay_(weightDecay) {
    for (const Tensor& parameter : parameters_) {
        means_.push_back(torch::zeros_like(parameter));
        variances_.push_back(torch::zeros_like(parameter));
    }
}

void Adam::applyGradients(const std::vector<std::size_t>& indices, const Tensors& gradients, const Tensor& step,
                          const Tensor& learningRate) {
    if (indices.empty())
        return;
    const torch::NoGradGuard noGradients;
    Tensors parameters, contiguousGradients, means, variances;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        parameters.push_back(parameters_[indices[i]]);
        contiguousGradients.push_back(gradients[i].contiguous());
        means.push_back(means_[indices[i]]);
        variances.push_back(variances_[indices[i]]);
    }
    at::_fused_adam_(parameters, contiguousGradients, means, variances, {}, Tensors(indices.size(), step), learningRate,
                     beta1, beta2, weightDecay_, epsilon, false, false);
}

} // namespace raceway
