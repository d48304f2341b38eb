#include "core/learning/torch/fusion.h"

namespace raceway {
namespace {

/// Multimodal compact bilinear pooling (Fukui et al., 2016): the circular convolution of two count sketches, which
/// is a count sketch of the outer product.
class CompactBilinear : public Fusion {
public:
    CompactBilinear(Index sequenceWidth, Index imageWidth, Index size) {
        title = "MCB fusion";
        width = size;
        for (const auto& [name, inputs] : {std::pair("sequence", sequenceWidth), std::pair("image", imageWidth)}) {
            hashes_.push_back(
                register_buffer(std::string(name) + "_hashes", torch::randint(size, {inputs}, torch::kLong)));
            signs_.push_back(
                register_buffer(std::string(name) + "_signs", 2 * torch::randint(2, {inputs}, torch::kFloat) - 1));
        }
    }

    Tensor join(const Encoded& sequence, const Encoded& image) override {
        return torch::fft::irfft(sketchSpectrum(sequence.pooled, 0) * sketchSpectrum(image.pooled, 1), width);
    }

private:
    Tensor sketchSpectrum(const Tensor& features, std::size_t branch) const {
        const Tensor signedFeatures = features.to(torch::kFloat) * signs_[branch];
        return torch::fft::rfft(
            signedFeatures.new_zeros({features.size(0), width}).index_add(1, hashes_[branch], signedFeatures));
    }

    std::vector<Tensor> hashes_, signs_;
};

class Concatenation : public Fusion {
public:
    Concatenation(Index sequenceWidth, Index imageWidth) {
        title = "Concatenation";
        width = sequenceWidth + imageWidth;
    }

    Tensor join(const Encoded& sequence, const Encoded& image) override {
        return torch::cat({sequence.pooled, image.pooled}, 1);
    }
};

class WeightedSum : public Fusion {
public:
    WeightedSum(Index sequenceWidth, Index imageWidth)
        : sequence_(register_module("sequence", nn::Linear(sequenceWidth, sequenceWidth))),
          image_(register_module("image", nn::Linear(imageWidth, sequenceWidth))),
          weights_(register_parameter("weights", torch::zeros({2}))) {
        title = "Learnable-weight fusion";
        width = sequenceWidth;
    }

    Tensor join(const Encoded& sequence, const Encoded& image) override {
        const auto shares = weights_.softmax(0).unbind();
        return shares[0] * sequence_(sequence.pooled) + shares[1] * image_(image.pooled);
    }

private:
    nn::Linear sequence_, image_;
    Tensor weights_;
};

/// Each branch's summary queries the other branch's tokens.
class CrossAttention : public Fusion {
public:
    CrossAttention(Index sequenceWidth, Index imageWidth) {
        title = "Cross-attention fusion";
        width = 2 * sequenceWidth;
        for (const auto& [name, inputs] : {std::pair("sequence", sequenceWidth), std::pair("image", imageWidth)}) {
            queries_.push_back(register_module(std::string(name) + "_query", nn::Linear(inputs, sequenceWidth)));
            keysAndValues_.push_back(
                register_module(std::string(name) + "_key_value", nn::Linear(inputs, 2 * sequenceWidth)));
        }
    }

    Tensor join(const Encoded& sequence, const Encoded& image) override {
        return torch::cat({ask(sequence.pooled, 0, image.tokens), ask(image.pooled, 1, sequence.tokens)}, 1);
    }

private:
    Tensor ask(const Tensor& summary, std::size_t branch, const Tensor& others) {
        const Tensor query = queries_[branch](summary).unsqueeze(1);
        const auto keyValue = keysAndValues_[1 - branch](others).chunk(2, 2);
        return (query + torch::scaled_dot_product_attention(query, keyValue[0], keyValue[1])).squeeze(1);
    }

    std::vector<nn::Linear> queries_, keysAndValues_;
};

} // namespace

std::shared_ptr<Fusion> makeFusion(const NetworkSpec& spec, Index sequenceWidth, Index imageWidth) {
    switch (spec.fusion) {
    case NetworkSpec::Fusion::Mcb: return std::make_shared<CompactBilinear>(sequenceWidth, imageWidth, spec.sketch);
    case NetworkSpec::Fusion::Weighted: return std::make_shared<WeightedSum>(sequenceWidth, imageWidth);
    case NetworkSpec::Fusion::CrossAttention: return std::make_shared<CrossAttention>(sequenceWidth, imageWidth);
    case NetworkSpec::Fusion::Concatenation:
    case NetworkSpec::Fusion::Decision: break;
    }
    return std::make_shared<Concatenation>(sequenceWidth, imageWidth);
}

} // namespace raceway
