#pragma once

// LibTorch's layers, each of which selects its implementation: the fused kernels on a GPU, the small layers or a batch
// shard on one CPU thread, or else LibTorch's own. Parameter names and results are the same for all.

#include "core/learning/torch/fused_layers.h"
#include "core/learning/torch/small_layers.h"

namespace raceway {

namespace nn = torch::nn;

/// A linear layer for tokens. LibTorch's own adds the bias to them in a second pass.
class TokenLinearImpl : public nn::LinearImpl {
public:
    using LinearImpl::LinearImpl;
    Tensor forward(const Tensor& tokens);
};
TORCH_MODULE(TokenLinear);

/// Draws the seed of its masks from LibTorch's generator when it is constructed.
class DropoutImpl : public nn::Module {
public:
    explicit DropoutImpl(double probability);

    Tensor forward(const Tensor& input);
    Tensor applyAfterRelu(const Tensor& input);
    /// With a probability of 0 in evaluation mode.
    DropoutOptions getOptions() const { return {is_training() ? options_.probability : 0, options_.layerSeed}; }

private:
    DropoutOptions options_;
};
TORCH_MODULE(Dropout);

/// Over the last dimension.
class LayerNormImpl : public nn::LayerNormImpl {
public:
    explicit LayerNormImpl(Index width) : nn::LayerNormImpl(std::vector{width}) {}

    Tensor forward(const Tensor& input);
    /// `input` + `dropout`(`addend`), and its normalisation. `addend` may be undefined.
    NormalizedSum addAndNormalize(const Tensor& input, const Tensor& addend, DropoutImpl& dropout);
};
TORCH_MODULE(LayerNorm);

/// Over dimension 1 of an input of any rank.
class BatchNormImpl : public nn::BatchNorm2dImpl {
public:
    explicit BatchNormImpl(Index channelCount) : nn::BatchNorm2dImpl(channelCount) {}
    Tensor forward(const Tensor& input);

protected:
    void _check_input_dim(const Tensor&) override {}
};
TORCH_MODULE(BatchNorm);

/// Batch normalisation, max pooling without overlap, and ReLU.
class BatchNormPool : public BatchNormImpl {
public:
    BatchNormPool(Index channelCount, std::array<Index, 2> pool, bool keepsPartialPools)
        : BatchNormImpl(channelCount), pool_(pool), keepsPartialPools_(keepsPartialPools) {}
    Tensor forward(const Tensor& image);

private:
    std::array<Index, 2> pool_;
    bool keepsPartialPools_;
};

/// Adaptive average pooling of (batch, channels, height, width).
Tensor averageToSize(const Tensor& image, Index height, Index width);

/// Convolves an image, or a sequence as an image of one row, and leaves the channels of each point side by side in
/// memory. Only in that layout does LibTorch use SIMD for the pooling and normalisation that follow.
Tensor convolveChannelsLast(const Tensor& input, const Tensor& weight, const Tensor& bias,
                            const ConvolutionOptions& options);

template <typename Layer>
class ChannelsLast : public Layer {
public:
    using Layer::Layer;

    Tensor forward(const Tensor& input) {
        const auto toPlane = [](torch::IntArrayRef sizes, Index valueForOneRow) {
            return std::array{sizes.size() == 2 ? sizes[0] : valueForOneRow, sizes.back()};
        };
        const auto& options = this->options;
        return convolveChannelsLast(
            input, this->weight, this->bias,
            {toPlane(options.stride(), 1), toPlane(std::get<0>(options.padding()), 0), toPlane(options.dilation(), 1)});
    }
};

} // namespace raceway
