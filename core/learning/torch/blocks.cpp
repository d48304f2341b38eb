#include "core/learning/torch/blocks.h"

#include <ATen/autocast_mode.h>

namespace raceway {

TokenLinear gentleLinear(Index inputs, Index outputs, bool bias) {
    TokenLinear layer(nn::LinearOptions(inputs, outputs).bias(bias));
    nn::init::normal_(layer->weight, 0, 0.02);
    if (bias)
        nn::init::zeros_(layer->bias);
    return layer;
}

nn::Functional lambda(std::function<Tensor(const Tensor&)> function) {
    return nn::Functional(nn::FunctionalImpl::Function(std::move(function)));
}

TransformerBlock::TransformerBlock(Index width, Index heads, Style style, double dropout)
    : heads_(heads), style_(style), firstNorm_(register_module("norm1", LayerNorm(width))),
      secondNorm_(register_module("norm2", LayerNorm(width))),
      attentionDropout_(register_module("attention_dropout", Dropout(dropout))),
      hiddenDropout_(register_module("hidden_dropout", Dropout(dropout))),
      outputDropout_(register_module("output_dropout", Dropout(dropout))),
      queryKeyValue_(register_module("qkv", gentleLinear(width, 3 * width))),
      projection_(register_module("projection", gentleLinear(width, width))),
      expansion_(register_module("expansion", gentleLinear(width, (style == Style::Vision ? 4 : 2) * width))),
      contraction_(register_module("contraction", gentleLinear(expansion_->options.out_features(), width))) {}

Tensor TransformerBlock::attendInGroups(const Tensor& tokens, Index groups, const Tensor& bias) {
    const Index batch = tokens.size(0);
    const Index run = tokens.size(1) / groups;
    const Tensor packed = queryKeyValue_(tokens).view({batch * groups, run, -1});
    if (bias.defined() && isSmallLayer(queryKeyValue_->weight))
        return projection_(smallAttention(packed, bias).view(tokens.sizes()));
    const auto parts = packed.unflatten(2, {3, heads_, -1}).permute({2, 0, 3, 1, 4}).unbind();
    Tensor mixed;
    if (bias.defined()) {
        const Tensor scores = torch::matmul(parts[0], parts[1].transpose(2, 3)).view({batch, groups, heads_, run, run});
        const Tensor weights = torch::add(bias, scores, 1 / std::sqrt(double(parts[0].size(3)))).softmax(-1);
        mixed = torch::matmul(weights.flatten(0, 1), parts[2]);
    } else {
        mixed = torch::scaled_dot_product_attention(parts[0], parts[1], parts[2]);
    }
    return projection_(mixed.transpose(1, 2).reshape(tokens.sizes()));
}

Tensor TransformerBlock::computeAttention(const Tensor& tokens) {
    const AttentionWindows windows = getWindows();
    if (canFuseAttention(windows.layout.defined() ? windows.layout.size(1) : tokens.size(1), tokens.size(2) / heads_))
        return projection_(applyFusedAttention(queryKeyValue_(tokens), heads_, windows));
    return attend(tokens);
}

Tensor TransformerBlock::forward(const Tensor& tokens) {
    if (style_ == Style::Vision) {
        // The residual path starts from the returned sum, so that the fused layer adds up both gradients.
        const NormalizedSum first = firstNorm_->addAndNormalize(tokens, {}, *attentionDropout_);
        const NormalizedSum second =
            secondNorm_->addAndNormalize(first.sum, computeAttention(first.normalized), *attentionDropout_);
        return second.sum + contraction_(torch::gelu(expansion_(second.normalized)));
    }
    const Tensor attended =
        firstNorm_->addAndNormalize(tokens, computeAttention(tokens), *attentionDropout_).normalized;
    const Tensor hidden = hiddenDropout_->applyAfterRelu(expansion_(attended));
    return secondNorm_->addAndNormalize(attended, contraction_(hidden), *outputDropout_).normalized;
}

LearntOffset::LearntOffset(Index rows, Index width)
    : table_(register_parameter("table", 0.2 * torch::randn({rows, width}))) {}

AutocastScope::AutocastScope(bool enabled) : wasEnabled_(at::autocast::is_autocast_enabled(at::kCUDA)) {
    at::autocast::set_autocast_enabled(at::kCUDA, enabled);
    at::autocast::set_autocast_dtype(at::kCUDA, at::kBFloat16);
    // The cache of cast weights would go stale at the next optimiser step.
    at::autocast::set_autocast_cache_enabled(false);
}

AutocastScope::~AutocastScope() {
    at::autocast::set_autocast_enabled(at::kCUDA, wasEnabled_);
}

Branch::Branch(torch::IntArrayRef shape) : sample_(torch::zeros(shape).unsqueeze(0)) {}

void Branch::beginStage(const std::string& name) {
    stages_.emplace_back(name, register_module(std::to_string(stages_.size()), nn::Sequential()));
}

void Branch::addBatchNormPool(std::array<Index, 2> pool, bool keepsPartialPools) {
    add(std::make_shared<BatchNormPool>(size(1), pool, keepsPartialPools));
    // Model files name each layer by its index, in which pooling counts as a layer of its own.
    add(nn::Identity());
}

} // namespace raceway
