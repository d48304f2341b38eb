#include "core/learning/torch/fused_context.h"

#include "core/learning/torch/adam.h"

namespace raceway {
namespace {

constexpr Index blockSize = 256;
/// Each parameter starts at a multiple of this in the flat buffers, so that a block of `applyAdam` has one parameter.
constexpr Index chunkSize = 4 * blockSize;
constexpr std::size_t gradientStreamCount = 4;
constexpr Index preallocatedZeroCount = 4096;

thread_local FusedContext* currentContext = nullptr;

} // namespace

FusedContext::Scope::Scope(FusedContext* context) {
    currentContext = context;
}

FusedContext::Scope::~Scope() {
    currentContext = nullptr;
}

FusedContext::FusedContext(Tensors parameters, Tensor header, int multiprocessorCount)
    : parameters_(std::move(parameters)), header_(std::move(header)), multiprocessorCount_(multiprocessorCount) {
    std::vector<Index> chunks;
    for (const Tensor& parameter : parameters_) {
        indices_.emplace(parameter.const_data_ptr(), indices_.size());
        for (Index first = 0; first < parameter.numel(); first += chunkSize)
            chunks.insert(chunks.end(), {reinterpret_cast<Index>(parameter.const_data_ptr<float>() + first),
                                         std::min(chunkSize, parameter.numel() - first)});
    }
    chunkTable_ = torch::tensor(chunks).view({-1, 2}).to(header_.device());
    flatCopies_ = header_.new_empty({chunkTable_.size(0) * chunkSize}, torch::kBFloat16);
    copies_ = splitByParameter(flatCopies_);
    refreshCopies();
}

FusedContext* FusedContext::getCurrent() {
    return currentContext;
}

Tensors FusedContext::splitByParameter(const Tensor& flat) const {
    Tensors views;
    Index first = 0;
    for (const Tensor& parameter : parameters_) {
        views.push_back(flat.narrow(0, first, parameter.numel()).view(parameter.sizes()));
        first += divideRoundingUp(parameter.numel(), chunkSize) * chunkSize;
    }
    return views;
}

void FusedContext::refreshCopies() {
    const torch::NoGradGuard noGradients;
    for (std::size_t i = 0; i < parameters_.size(); ++i)
        copies_[i].copy_(parameters_[i]);
}

void FusedContext::beginStep() {
    if (gradients_.empty()) {
        for (Tensor* buffer : {&flatGradients_, &means_, &variances_})
            *buffer = torch::zeros_like(flatCopies_, torch::kFloat);
        zeros_ = means_.new_empty({preallocatedZeroCount});
        gradients_ = splitByParameter(flatGradients_);
        while (gradientStreams_.size() < gradientStreamCount)
            gradientStreams_.emplace_back(header_.device(), false);
    }
    zeros_.zero_();
    usedZeroCount_ = 0;
    forkCount_ = 0;
}

Tensor FusedContext::allocateZeros(Index count) {
    if (usedZeroCount_ + count > zeros_.numel())
        return zeros_.new_zeros({count});
    usedZeroCount_ += count;
    return zeros_.narrow(0, usedZeroCount_ - count, count);
}

void FusedContext::runConcurrently(const Tensors& inputs, const std::function<void()>& work) {
    for (const Tensor& input : inputs)
        retained_.push_back(input.detach());
    gradientStreams_[forkCount_++ % gradientStreamCount].enqueueWork(work);
}

void FusedContext::finishStep(const Tensors& autogradResults, double weightDecay) {
    Tensors sources, destinations;
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        if (autogradResults[i].defined()) {
            sources.push_back(autogradResults[i].contiguous());
            destinations.push_back(gradients_[i]);
        }
    }
    if (!sources.empty())
        at::_foreach_copy_(destinations, sources);
    for (std::size_t i = 0; i < std::min(forkCount_, gradientStreamCount); ++i)
        gradientStreams_[i].waitForWork();
    retained_.clear();
    launchKernel("applyAdam", {{chunkTable_.size(0), 1, 1}, {blockSize, 1, 1}}, chunkTable_, flatGradients_, means_,
                 variances_, flatCopies_, header_, Adam::beta1, Adam::beta2, Adam::epsilon, weightDecay);
}

LaunchShape computeLinearLaunch(Index count) {
    return {{divideRoundingUp(count, blockSize), 1, 1}, {blockSize, 1, 1}};
}

LaunchShape computeColumnwiseLaunch(Index rowCount, Index width, Index rowsPerThread) {
    constexpr Index blocksPerMultiprocessor = 4;
    const Index vectorCount = width / 8;
    Index blockWidth = std::min<Index>(vectorCount, 32);
    while (vectorCount % blockWidth != 0)
        --blockWidth;
    const Index blockHeight = blockSize / blockWidth;
    const Index gridWidth = vectorCount / blockWidth;
    const Index maxGridHeight =
        divideRoundingUp(blocksPerMultiprocessor * currentContext->getMultiprocessorCount(), gridWidth);
    return {{std::min(divideRoundingUp(rowCount, blockHeight * rowsPerThread), maxGridHeight), gridWidth, 1},
            {blockWidth, blockHeight, 1}};
}

} // namespace raceway
