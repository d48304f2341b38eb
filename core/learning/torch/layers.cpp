#include "core/learning/torch/layers.h"

namespace raceway {

Tensor TokenLinearImpl::forward(const Tensor& tokens) {
    if (FusedContext::getCurrent())
        return applyFusedLinear(tokens, weight, bias);
    return isSmallLayer(weight) ? smallConvolution(tokens, weight, bias) : torch::linear(tokens, weight, bias);
}

DropoutImpl::DropoutImpl(double probability)
    : options_{probability, torch::randint(std::numeric_limits<int>::max(), {}, torch::kInt).item<int>()} {}

Tensor DropoutImpl::forward(const Tensor& input) {
    const DropoutOptions options = getOptions();
    if (options.probability == 0)
        return input;
    if (const BatchShard* shard = BatchShard::getCurrent())
        return shard->applyDropout(input, options);
    return canFuseDropout(input) ? applyFusedDropout(input, options, false)
                                 : torch::dropout(input, options.probability, true);
}

Tensor DropoutImpl::applyAfterRelu(const Tensor& input) {
    return canFuseDropout(input) ? applyFusedDropout(input, getOptions(), true) : forward(input.relu());
}

Tensor LayerNormImpl::forward(const Tensor& input) {
    return canFuseLayerNorm(input) ? applyFusedLayerNorm(input, {}, {}, *this).normalized
                                   : nn::LayerNormImpl::forward(input);
}

NormalizedSum LayerNormImpl::addAndNormalize(const Tensor& input, const Tensor& addend, DropoutImpl& dropout) {
    if (canFuseLayerNorm(input))
        return applyFusedLayerNorm(input, addend, dropout.getOptions(), *this);
    const Tensor sum = addend.defined() ? input + dropout.forward(addend) : input;
    return {sum, forward(sum)};
}

Tensor BatchNormImpl::forward(const Tensor& input) {
    BatchShard* const shard = BatchShard::getCurrent();
    return shard && !shard->isWholeBatch() ? shard->normalizeBatch(input, *this) : nn::BatchNorm2dImpl::forward(input);
}

Tensor BatchNormPool::forward(const Tensor& image) {
    if (canFuseBatchNormPool(image))
        return applyFusedBatchNormPool(image, *this, pool_, keepsPartialPools_);
    return torch::max_pool2d(BatchNormImpl::forward(image), pool_, pool_, 0, 1, keepsPartialPools_).relu();
}

Tensor averageToSize(const Tensor& image, Index height, Index width) {
    if (image.is_cpu() || image.size(2) % height != 0 || image.size(3) % width != 0)
        return torch::adaptive_avg_pool2d(image, {height, width});
    // On a GPU a reduction is several times as fast as adaptive pooling.
    return image.permute({0, 2, 3, 1})
        .unflatten(2, {width, -1})
        .unflatten(1, {height, -1})
        .mean({2, 4})
        .permute({0, 3, 1, 2});
}

Tensor convolveChannelsLast(const Tensor& input, const Tensor& weight, const Tensor& bias,
                            const ConvolutionOptions& options) {
    const auto toImage = [](const Tensor& values) { return values.dim() == 3 ? values.unsqueeze(2) : values; };
    if (canFuseConvolution(toImage(input), weight, options))
        return applyFusedConvolution(toImage(input), weight, bias, options);
    if (weight.dim() == 3 && options.dilation[1] == 1 && isSmallLayer(weight)) {
        const Tensor steps =
            torch::constant_pad_nd(input.flatten(2).mT(), {0, 0, options.padding[1], options.padding[1]});
        return smallConvolution(steps, weight.mT().flatten(1), bias, options.stride[1])
            .unsqueeze(1)
            .permute({0, 3, 1, 2});
    }
    constexpr auto layout = torch::MemoryFormat::ChannelsLast;
    return torch::conv2d(toImage(input).to(input.options(), false, false, layout), toImage(weight), bias,
                         options.stride, options.padding, options.dilation)
        .contiguous(layout);
}

} // namespace raceway
