// The fused layers that work on images.

#include "core/learning/torch/fused_layers.h"

namespace raceway {
namespace {

/// Mirrors PatchAxis in kernels/patches.cu.
struct PatchAxis {
    int size, kernel, stride, padding, dilation, outputSize, inputStride;
};

/// Mirrors PatchShape in kernels/patches.cu.
struct PatchShape {
    int batchSize, channels, batchStride, channelStride;
    PatchAxis y, x;

    Index getWidth() const { return Index(channels) * y.kernel * x.kernel; }
    Index getPatchesPerImage() const { return Index(y.outputSize) * x.outputSize; }
};

/// Mirrors PoolShape in kernels/batch_norm.cu.
struct PoolShape {
    int batchSize, height, width, channels;
    int poolHeight, poolWidth, outputHeight, outputWidth;
};

PatchShape computePatchShape(const Tensor& image, const Tensor& weight, const ConvolutionOptions& options) {
    const auto computeAxis = [&](int axis, Index kernel) {
        const Index size = image.size(2 + axis);
        const Index slack = size + 2 * options.padding[axis] - options.dilation[axis] * (kernel - 1) - 1;
        return PatchAxis{int(size),
                         int(kernel),
                         int(options.stride[axis]),
                         int(options.padding[axis]),
                         int(options.dilation[axis]),
                         int(slack / options.stride[axis] + 1),
                         int(image.stride(2 + axis))};
    };
    return {int(image.size(0)),
            int(image.size(1)),
            int(image.stride(0)),
            int(image.stride(1)),
            computeAxis(0, weight.dim() == 4 ? weight.size(2) : 1),
            computeAxis(1, weight.size(-1))};
}

/// Returns (batch, height, width, patch).
Tensor unfoldPatches(const Tensor& image, const PatchShape& shape) {
    return applyOperation({image}, [&]() -> Operation {
        const Tensor patches = image.new_empty(
            {shape.batchSize, shape.y.outputSize, shape.x.outputSize, shape.getWidth()}, torch::kBFloat16);
        const Index blockWidth = std::min<Index>(shape.getWidth(), 32);
        const Index blockHeight = 256 / blockWidth;
        const LaunchShape launch{{divideRoundingUp(shape.batchSize * shape.getPatchesPerImage(), 4 * blockHeight),
                                  divideRoundingUp(shape.getWidth(), blockWidth), 1},
                                 {blockWidth, blockHeight, 1}};
        launchKernel(image.scalar_type() == torch::kFloat ? "unfoldPatches<float>" : "unfoldPatches<Bfloat16>", launch,
                     shape, image, patches);
        return {{patches}, [shape](const Tensors& gradOutputs) -> Tensors {
                    const Tensor gradImage =
                        gradOutputs[0].new_empty({shape.batchSize, shape.y.size, shape.x.size, shape.channels});
                    launchKernel("foldPatches", computeLinearLaunch(gradImage.numel()), shape,
                                 gradOutputs[0].contiguous(), gradImage);
                    return {gradImage.permute({0, 3, 1, 2})};
                }};
    })[0];
}

} // namespace

bool canFuseConvolution(const Tensor& image, const Tensor& weight, const ConvolutionOptions& options) {
    constexpr Index maxPatchValuesPerImage = 1 << 18;
    if (!FusedContext::getCurrent())
        return false;
    const PatchShape shape = computePatchShape(image, weight, options);
    return shape.getPatchesPerImage() * shape.getWidth() <= maxPatchValuesPerImage;
}

Tensor applyFusedConvolution(const Tensor& image, const Tensor& weight, const Tensor& bias,
                             const ConvolutionOptions& options) {
    const PatchShape shape = computePatchShape(image, weight, options);
    const bool isPointwise = shape.getWidth() == shape.channels && options.stride == std::array<Index, 2>{1, 1} &&
                             options.padding == std::array<Index, 2>{0, 0};
    const Tensor patches = isPointwise ? image.permute({0, 2, 3, 1}) : unfoldPatches(image, shape);
    return applyFusedLinear(patches, weight, bias).permute({0, 3, 1, 2});
}

bool canFuseBatchNormPool(const Tensor& image) {
    return FusedContext::getCurrent() && image.size(1) % 8 == 0;
}

Tensor applyFusedBatchNormPool(const Tensor& image, const torch::nn::BatchNorm2dImpl& layer, std::array<Index, 2> pool,
                               bool keepsPartialPools) {
    const Tensor input = toActivation(image.permute({0, 2, 3, 1}));
    const auto countPools = [&](int axis) {
        const Index size = input.size(1 + axis);
        return int(keepsPartialPools ? divideRoundingUp(size, pool[axis]) : size / pool[axis]);
    };
    const PoolShape shape{int(input.size(0)), int(input.size(1)), int(input.size(2)), int(input.size(3)),
                          int(pool[0]),       int(pool[1]),       countPools(0),      countPools(1)};
    const auto forward = [&]() -> Operation {
        FusedContext* const context = FusedContext::getCurrent();
        const Index pixelCount = input.numel() / shape.channels;
        const Tensor totals = layer.is_training() ? context->allocateZeros(2 * Index(shape.channels)) : Tensor();
        if (layer.is_training())
            launchKernel("sumMoments", computeColumnwiseLaunch(pixelCount, shape.channels, 4), input, totals,
                         pixelCount, shape.channels);
        const Tensor output = input.new_empty({shape.batchSize, shape.outputHeight, shape.outputWidth, shape.channels});
        const LaunchShape launch = computeColumnwiseLaunch(output.numel() / shape.channels, shape.channels, 1);
        launchKernel("normalizeAndPool", launch, shape, input, totals, layer.weight, layer.bias, layer.running_mean,
                     layer.running_var, layer.num_batches_tracked, output, layer.options.eps(),
                     layer.options.momentum().value());
        return {{output}, [=, &layer](const Tensors& gradOutputs) -> Tensors {
                    const Tensor gradOutput = gradOutputs[0].contiguous();
                    const Tensor& gradWeight = context->getGradient(layer.weight);
                    const Tensor& gradBias = context->getGradient(layer.bias);
                    const Tensor gradInput = torch::empty_like(input);
                    launchKernel("sumPoolGradients", launch, shape, gradOutput, input, totals, layer.weight, layer.bias,
                                 gradWeight, gradBias, layer.options.eps());
                    launchKernel("backpropagatePools", launch, shape, gradOutput, input, totals, layer.weight,
                                 layer.bias, gradWeight, gradBias, gradInput, layer.options.eps());
                    return {gradInput};
                }};
    };
    return applyOperation({input}, forward)[0].permute({0, 3, 1, 2});
}

} // namespace raceway
