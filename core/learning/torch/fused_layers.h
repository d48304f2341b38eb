#pragma once

// Layers for a GPU with bfloat16, on the kernels in kernels/. They give what LibTorch's give, except for rounding, in
// fewer launches and passes over memory. Each needs a current FusedContext, returns bfloat16, and adds the gradients of
// its parameters to that context, not to autograd's results. A `canFuse` function is false without a context.

#include "core/learning/torch/batch_shard.h"
#include "core/learning/torch/fused_context.h"

#include <torch/nn/modules/normalization.h>

namespace raceway {

/// (..., inputs) to (..., outputs). `weight` is flattened after its first dimension. `bias` may be undefined.
Tensor applyFusedLinear(const Tensor& input, const Tensor& weight, const Tensor& bias);

/// Adds the gradients of such a layer's parameters, for `inputs` and `gradOutputs` as bfloat16 matrices.
void accumulateLinearGradients(const Tensor& inputs, const Tensor& gradOutputs, const Tensor& weight,
                               const Tensor& bias);

bool canFuseDropout(const Tensor& input);
Tensor applyFusedDropout(const Tensor& input, DropoutOptions options, bool appliesReluFirst);

struct NormalizedSum {
    Tensor sum;
    Tensor normalized;
};

bool canFuseLayerNorm(const Tensor& input);
/// `input` + dropout(`addend`), and `layer` of that. `addend` may be undefined.
NormalizedSum applyFusedLayerNorm(const Tensor& input, const Tensor& addend, DropoutOptions dropout,
                                  const torch::nn::LayerNormImpl& layer);

/// Both undefined for attention over all tokens.
struct AttentionWindows {
    /// Int32 (windows, slots, 3): each slot's token (-1 for padding), region and position. Tokens of different regions
    /// do not attend to each other.
    Tensor layout;
    /// The parameter (heads, offsets), indexed by the difference of two positions plus half the offset count.
    Tensor bias;
};

bool canFuseAttention(Index windowSize, Index headWidth);
/// `packed` is (batch, tokens, 3 × width): queries, keys, then values. Returns (batch, tokens, width).
Tensor applyFusedAttention(const Tensor& packed, Index headCount, const AttentionWindows& windows);

/// Each holds (y, x).
struct ConvolutionOptions {
    std::array<Index, 2> stride, padding, dilation;
};

/// For (batch, channels, height, width) and a weight of (outputs, channels, height, width) or, for an image of one
/// row, (outputs, channels, width). False for large layers, where cuDNN is faster.
bool canFuseConvolution(const Tensor& image, const Tensor& weight, const ConvolutionOptions& options);
/// Returns a channels-last image.
Tensor applyFusedConvolution(const Tensor& image, const Tensor& weight, const Tensor& bias,
                             const ConvolutionOptions& options);

bool canFuseBatchNormPool(const Tensor& image);
/// relu(maxPool(`layer`(`image`))), with pools that do not overlap. Returns a channels-last image.
Tensor applyFusedBatchNormPool(const Tensor& image, const torch::nn::BatchNorm2dImpl& layer, std::array<Index, 2> pool,
                               bool keepsPartialPools);

bool canFuseBiGru(Index hiddenSize);
/// As `smallBiGru`.
Tensor applyFusedBiGru(const Tensor& tokens, const Tensors& weights);

/// The gradient of the mean cross-entropy of float32 `logits` against `labels` at `rows`. Adds the summed loss, the
/// correct count and the row count to `totals`.
Tensor differentiateFusedLoss(const Tensor& logits, const Tensor& labels, const Tensor& rows, const Tensor& totals);

/// Contiguous bfloat16, as the kernels read activations.
inline Tensor toActivation(const Tensor& tensor) {
    return tensor.to(torch::kBFloat16).contiguous();
}

} // namespace raceway
