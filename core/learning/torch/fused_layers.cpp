// The fused layers that work on tokens. Those on images are in fused_convolution.cpp, the GRU in fused_gru.cpp.

#include "core/learning/torch/fused_layers.h"

#include <bit>

namespace raceway {
namespace {

constexpr Index vectorWidth = 8;
constexpr Index warpSize = 32;
constexpr Index maxVectorsPerLane = 6;

/// How layer_norm.cu spreads a row over a warp.
struct RowLayout {
    static constexpr Index blockSize = 128;

    explicit RowLayout(const Tensor& input) : width(input.size(-1)), rowCount(input.numel() / width) {
        const auto vectorCount = std::size_t(width / vectorWidth);
        const Index vectorsPerLane = vectorCount <= warpSize && std::has_single_bit(vectorCount) ? 1
                                     : vectorCount <= 3 * warpSize                               ? 3
                                                                                                 : maxVectorsPerLane;
        laneCount = Index(std::bit_ceil(std::size_t(divideRoundingUp(Index(vectorCount), vectorsPerLane))));
        blockCount = divideRoundingUp(rowCount * laneCount, blockSize);
        templateArguments = '<' + std::to_string(vectorsPerLane) + '>';
    }

    Index width, rowCount, laneCount, blockCount;
    std::string templateArguments;
};

Tensor launchDropout(const Tensor& input, const Tensor& gate, DropoutOptions options) {
    Tensor output = torch::empty_like(input);
    const Index vectorCount = input.numel() / vectorWidth;
    launchKernel("applyDropout", computeLinearLaunch(vectorCount), input, gate, output, vectorCount,
                 FusedContext::getCurrent()->getHeader(), options.layerSeed, options.probability);
    return output;
}

} // namespace

void accumulateLinearGradients(const Tensor& inputs, const Tensor& gradOutputs, const Tensor& weight,
                               const Tensor& bias) {
    FusedContext& context = *FusedContext::getCurrent();
    context.runConcurrently({inputs, gradOutputs}, [&] {
        Tensor gradWeight = context.getGradient(weight).flatten(1);
        at::mm_out(gradWeight, gradOutputs.t(), inputs, torch::kFloat);
    });
    if (!bias.defined())
        return;
    context.runConcurrently({}, [&] {
        Tensor gradBias = context.getGradient(bias);
        const Index rowCount = gradOutputs.size(0);
        const Index width = gradOutputs.size(1);
        if (width % vectorWidth == 0)
            launchKernel("sumColumns", computeColumnwiseLaunch(rowCount, width, 4), gradOutputs, gradBias, rowCount,
                         width);
        else
            at::sum_out(gradBias, gradOutputs, 0, false, torch::kFloat);
    });
}

Tensor applyFusedLinear(const Tensor& input, const Tensor& weight, const Tensor& bias) {
    const Tensor activation = toActivation(input);
    return applyOperation({activation, weight}, [&]() -> Operation {
        const FusedContext& context = *FusedContext::getCurrent();
        const Tensor rows = activation.detach().view({-1, activation.size(-1)});
        const Tensor matrix = context.getBfloat16Copy(weight).flatten(1);
        const Tensor output =
            bias.defined() ? torch::addmm(context.getBfloat16Copy(bias), rows, matrix.t()) : rows.mm(matrix.t());
        std::vector<Index> shape = activation.sizes().vec();
        shape.back() = matrix.size(0);
        return {{output.view(shape)}, [=](const Tensors& gradOutputs) -> Tensors {
                    const Tensor gradRows = gradOutputs[0].contiguous().view({-1, matrix.size(0)});
                    accumulateLinearGradients(rows, gradRows, weight, bias);
                    return {activation.requires_grad() ? gradRows.mm(matrix).view(activation.sizes()) : Tensor()};
                }};
    })[0];
}

bool canFuseDropout(const Tensor& input) {
    return FusedContext::getCurrent() && input.numel() % vectorWidth == 0;
}

Tensor applyFusedDropout(const Tensor& input, DropoutOptions options, bool appliesReluFirst) {
    const Tensor activation = toActivation(input);
    return applyOperation({activation}, [&]() -> Operation {
        const Tensor output = launchDropout(activation, appliesReluFirst ? activation : Tensor(), options);
        return {{output}, [gate = appliesReluFirst ? output : Tensor(), options](const Tensors& gradOutputs) {
                    return Tensors{launchDropout(gradOutputs[0].contiguous(), gate, options)};
                }};
    })[0];
}

bool canFuseLayerNorm(const Tensor& input) {
    return FusedContext::getCurrent() && input.size(-1) % vectorWidth == 0 &&
           input.size(-1) <= maxVectorsPerLane * warpSize * vectorWidth;
}

NormalizedSum applyFusedLayerNorm(const Tensor& input, const Tensor& addend, DropoutOptions dropout,
                                  const torch::nn::LayerNormImpl& layer) {
    const bool hasAddend = addend.defined();
    const Tensors inputs{toActivation(input), hasAddend ? toActivation(addend) : layer.weight};
    const Tensors outputs = applyOperation(inputs, [&]() -> Operation {
        FusedContext* const context = FusedContext::getCurrent();
        const RowLayout rows(input);
        const Tensor sum = hasAddend ? torch::empty_like(inputs[0]) : inputs[0];
        const Tensor normalized = torch::empty_like(sum);
        const Tensor moments = sum.new_empty({rows.rowCount, 2}, torch::kFloat);
        launchKernel("normalizeRows" + rows.templateArguments, {{rows.blockCount, 1, 1}, {RowLayout::blockSize, 1, 1}},
                     inputs[0], hasAddend ? inputs[1] : Tensor(), layer.weight, layer.bias, sum, normalized, moments,
                     rows.rowCount, rows.width, rows.laneCount, layer.options.eps(), context->getHeader(),
                     dropout.layerSeed, dropout.probability);
        return {{sum, normalized}, [=, &layer](const Tensors& gradOutputs) -> Tensors {
                    const Tensor gradSum = gradOutputs[0].defined() ? gradOutputs[0].contiguous() : Tensor();
                    const Tensor gradInput = torch::empty_like(sum);
                    const Tensor gradDropped = hasAddend && dropout.probability > 0 ? torch::empty_like(sum) : Tensor();
                    const Index blockCount = std::min(rows.blockCount, 4 * context->getMultiprocessorCount());
                    launchKernel("backpropagateRows" + rows.templateArguments,
                                 {{blockCount, 1, 1}, {RowLayout::blockSize, 1, 1}}, gradOutputs[1].contiguous(),
                                 gradSum, sum, moments, layer.weight, gradInput, gradDropped,
                                 context->getGradient(layer.weight), context->getGradient(layer.bias), rows.rowCount,
                                 rows.width, rows.laneCount, context->getHeader(), dropout.layerSeed,
                                 dropout.probability);
                    return {gradInput, gradDropped.defined() || !hasAddend ? gradDropped : gradInput};
                }};
    });
    return {outputs[0], outputs[1]};
}

bool canFuseAttention(Index windowSize, Index headWidth) {
    return FusedContext::getCurrent() && windowSize <= 64 && headWidth <= 32 && headWidth % vectorWidth == 0;
}

Tensor applyFusedAttention(const Tensor& packed, Index headCount, const AttentionWindows& windows) {
    const Tensor activation = toActivation(packed);
    return applyOperation({activation}, [&]() -> Operation {
        FusedContext* const context = FusedContext::getCurrent();
        const bool isWindowed = windows.layout.defined();
        const Index batchSize = packed.size(0);
        const Index tokenCount = packed.size(1);
        const Index width = packed.size(2) / 3;
        const Index windowCount = isWindowed ? windows.layout.size(0) : 1;
        const Index windowSize = isWindowed ? windows.layout.size(1) : tokenCount;
        const Index tileCount = windowSize <= 16 ? 1 : 4;
        // As many blocks as are resident at once; more would only repeat the loading of the bias.
        const auto launch = [=](const std::string& name, Index warpsPerMultiprocessor, const auto&... tensors) {
            const Index blockCount = context->getMultiprocessorCount() * warpsPerMultiprocessor / tileCount;
            const Index samplesPerBlock =
                divideRoundingUp(batchSize, std::max<Index>(1, blockCount / (headCount * windowCount)));
            launchKernel(
                name + '<' + std::to_string(tileCount) + '>',
                {{headCount, windowCount, divideRoundingUp(batchSize, samplesPerBlock)}, {warpSize * tileCount, 1, 1}},
                tensors..., batchSize, windowSize, tokenCount, width / headCount,
                isWindowed ? windows.bias.size(1) : 0);
        };
        const Tensor output = activation.new_empty({batchSize, tokenCount, width});
        launch("attendInWindows", 16, activation, windows.layout, windows.bias, output);
        return {{output}, [=](const Tensors& gradOutputs) -> Tensors {
                    const Tensor gradPacked = torch::empty_like(activation);
                    launch("backpropagateWindows", 8, gradOutputs[0].contiguous(), activation, windows.layout,
                           windows.bias, gradPacked, isWindowed ? context->getGradient(windows.bias) : Tensor());
                    return {gradPacked};
                }};
    })[0];
}

Tensor differentiateFusedLoss(const Tensor& logits, const Tensor& labels, const Tensor& rows, const Tensor& totals) {
    Tensor gradLogits = logits.new_empty(logits.sizes());
    launchKernel("computeCrossEntropy", computeLinearLaunch(logits.size(0)), logits.contiguous(), labels, rows,
                 gradLogits, totals, logits.size(0), logits.size(1));
    return gradLogits;
}

} // namespace raceway
