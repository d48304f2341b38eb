#pragma once

#include "core/learning/torch/network.h"

namespace raceway {

/// The stored rows, on the network's device.
struct RowStorage {
    Tensor inputs;
    Tensor labels;
    Tensor totals; ///< Three doubles that each training step adds to: loss, correct count and row count.
};

/// Runs a network on one kind of device. The network and the storage must outlive it.
class Executor {
public:
    virtual ~Executor() = default;

    /// `host` on the device. The caller may free its memory when the result is no longer used.
    virtual Tensor upload(const Tensor& host) = 0;
    /// One optimizer step, which may still be running on return.
    virtual void trainStep(std::span<const Index> rows, double learningRate) = 0;
    /// Without gradients.
    virtual Network::Result runInference(const Tensor& inputs) = 0;
    /// Call after the storage is reallocated or the weights are overwritten.
    virtual void invalidateCaches() {}
    virtual std::vector<Fallback> takeFallbacks() { return {}; }
};

std::unique_ptr<Executor> createCpuExecutor(Network& network, RowStorage& storage, const ClassifierRequest& request);
std::unique_ptr<Executor> createCudaExecutor(Network& network, RowStorage& storage, const ClassifierRequest& request);

/// Sets how many threads LibTorch gives to one operation on the calling thread.
inline void setIntraOpThreadCount(int count) {
    if (at::get_num_threads() != count)
        at::set_num_threads(count);
}

/// The first line of the message, without LibTorch's stack trace and debugging advice.
inline std::string summarizeError(const std::exception& error) {
    const auto* torchError = dynamic_cast<const c10::Error*>(&error);
    const std::string message = torchError ? torchError->what_without_backtrace() : error.what();
    return message.substr(0, message.find('\n'));
}

/// A tensor that reads `values` in place.
template <typename T>
Tensor wrapSpan(std::span<const T> values) {
    return torch::from_blob(const_cast<T*>(values.data()), {std::ssize(values)}, c10::CppTypeToScalarType<T>::value);
}

/// The gradient of `parameters` for the summed cross-entropy over `batchSize`, and the increments of the totals.
inline std::pair<Tensors, Tensor> differentiateLoss(const Tensor& logits, const Tensor& labels, Index batchSize,
                                                    const Tensors& parameters) {
    const Tensor losses = torch::nll_loss(logits.log_softmax(1), labels, {}, at::Reduction::None);
    const Tensor hits = (logits.argmax(1) == labels).to(torch::kFloat);
    return {torch::autograd::grad({losses.sum() / batchSize}, parameters),
            torch::stack({losses.detach(), hits, torch::ones_like(hits)}).sum(1)};
}

} // namespace raceway
