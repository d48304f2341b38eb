#pragma once

// Layers of small networks, each as one operation with its own gradient. They give what LibTorch's do, but for
// rounding. They take float32 on the CPU and work on the calling thread.

#include "core/learning/torch/small_products.h"

#include <torch/torch.h>

namespace raceway {

using torch::Tensor;

/// Whether the layers below are the faster for a layer of these weights: they fit the cache, and LibTorch would use
/// one CPU thread too. Never while this thread's operations are being counted.
bool isSmallLayer(const Tensor& weight);

/// Convolves (..., steps, channels), unpadded, with `weight` as (outputs, kernel × channels) into (..., steps,
/// outputs). With a kernel of one this is a linear layer. `bias` may be undefined.
Tensor smallConvolution(const Tensor& input, const Tensor& weight, const Tensor& bias, Index stride = 1);

/// Attention within runs of tokens. `packed` is (batch × groups, run, 3 × width): queries, keys, then values. `bias` is
/// (groups, heads, run, run). Gives (batch × groups, run, width).
Tensor smallAttention(const Tensor& packed, const Tensor& bias);

/// The states of one layer of bidirectional GRU, for `tokens` of (batch, steps, width). `weights` are in LibTorch's
/// order: for each direction those of the input and the state, then their biases.
Tensor smallBiGru(const Tensor& tokens, const std::vector<Tensor>& weights);

} // namespace raceway
