#pragma once

// Blocks that several networks share. Tokens are always (batch, tokens, width).

#include "core/learning/torch/layers.h"

namespace raceway {

/// Buffers whose names start with this are worked out from the description, and stay out of the model file.
constexpr std::string_view derivedPrefix = "derived_";

/// With the small initial weights that Transformers need.
TokenLinear gentleLinear(Index inputs, Index outputs, bool bias = true);

nn::Functional lambda(std::function<Tensor(const Tensor&)> function);

/// Self-attention and a two-layer perceptron, each with a residual connection and layer normalisation.
class TransformerBlock : public nn::Module {
public:
    enum class Style {
        Vision,  ///< Normalisation first, GELU, four times as wide inside: Swin and ViT.
        Original ///< Normalisation last, ReLU, twice as wide inside, dropout: the TF-Transformer's encoder.
    };

    TransformerBlock(Index width, Index heads, Style style, double dropout = 0);
    Tensor forward(const Tensor& tokens);

protected:
    /// Attention within each of `groups` equal runs of tokens. `bias` is (groups or 1, heads, run, run) or undefined.
    Tensor attendInGroups(const Tensor& tokens, Index groups, const Tensor& bias);
    virtual Tensor attend(const Tensor& tokens) { return attendInGroups(tokens, 1, {}); }
    /// The windows that `attend` uses, as the fused kernel takes them.
    virtual AttentionWindows getWindows() const { return {}; }

private:
    Tensor computeAttention(const Tensor& tokens);

    Index heads_;
    Style style_;
    LayerNorm firstNorm_, secondNorm_;
    Dropout attentionDropout_, hiddenDropout_, outputDropout_;
    TokenLinear queryKeyValue_, projection_, expansion_, contraction_;
};

/// Adds a learnt table to the tokens: a row for each position, or one row for all.
class LearntOffset : public nn::Module {
public:
    LearntOffset(Index rows, Index width);
    Tensor forward(const Tensor& tokens) { return tokens + table_; }

private:
    Tensor table_;
};

/// Switches autocast on or off on this thread for a scope.
class AutocastScope {
public:
    explicit AutocastScope(bool enabled);
    ~AutocastScope();
    AutocastScope(const AutocastScope&) = delete;
    AutocastScope& operator=(const AutocastScope&) = delete;

private:
    bool wasEnabled_;
};

/// Named stages, applied in order, that turn one input into tokens.
class Branch : public nn::Module {
public:
    /// `shape` is that of one input.
    explicit Branch(torch::IntArrayRef shape);

    /// Starts a stage. Layers that are added go into the latest one.
    void beginStage(const std::string& name);

    template <typename Layer>
    void add(const Layer& layer) {
        nn::AnyModule any(layer);
        const torch::NoGradGuard noGradients;
        // In evaluation mode, so that the sample does not enter the running statistics.
        any.ptr()->eval();
        sample_ = any.forward(sample_);
        any.ptr()->train(is_training());
        stages_.back().second->push_back(std::move(any));
    }

    /// Adds batch normalisation, max pooling over `pool` (y, x) and ReLU to a convolution's output.
    void addBatchNormPool(std::array<Index, 2> pool, bool keepsPartialPools);

    /// The size of dimension `dimension` after the layers so far; 0 is the batch.
    Index size(Index dimension) const { return sample_.size(dimension); }
    std::vector<std::pair<std::string, nn::Sequential>>& stages() { return stages_; }

private:
    std::vector<std::pair<std::string, nn::Sequential>> stages_;
    Tensor sample_;
};

void addSequenceLayers(Branch& branch, const NetworkSpec& spec);
void addImageLayers(Branch& branch, const NetworkSpec& spec);
void addSwin(Branch& branch, const NetworkSpec& spec);

/// Cuts an image into square patches, padding it if need be, and leaves (batch, rows, columns, width).
void addPatchEmbedding(Branch& branch, Index patch, Index width);

} // namespace raceway
