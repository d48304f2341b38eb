#include "core/learning/torch/blocks.h"

namespace raceway {
namespace {

auto convolution(Index inputs, Index outputs, Index kernel, Index stride) {
    return std::make_shared<ChannelsLast<nn::Conv2dImpl>>(
        nn::Conv2dOptions(inputs, outputs, kernel).stride(stride).padding(kernel / 2).bias(false));
}

class ClassToken : public nn::Module {
public:
    explicit ClassToken(Index width) : token_(register_parameter("token", 0.02 * torch::randn({1, 1, width}))) {}
    Tensor forward(const Tensor& tokens) { return torch::cat({token_.expand({tokens.size(0), -1, -1}), tokens}, 1); }

private:
    Tensor token_;
};

class ResidualBlock : public nn::Module {
public:
    ResidualBlock(Index inputs, Index outputs, Index stride)
        : main_(register_module("main",
                                nn::Sequential(convolution(inputs, outputs, 3, stride), BatchNorm(outputs), nn::ReLU(),
                                               convolution(outputs, outputs, 3, 1), BatchNorm(outputs)))),
          shortcut_(register_module(
              "shortcut", stride == 1 ? nn::Sequential(nn::Identity())
                                      : nn::Sequential(convolution(inputs, outputs, 1, stride), BatchNorm(outputs)))) {}
    Tensor forward(const Tensor& image) { return (main_->forward(image) + shortcut_->forward(image)).relu(); }

private:
    nn::Sequential main_, shortcut_;
};

void addVit(Branch& branch, const NetworkSpec& spec) {
    branch.beginStage("Vision Transformer");
    addPatchEmbedding(branch, spec.patch, spec.imageWidth);
    branch.add(lambda([](const Tensor& grid) { return grid.flatten(1, 2); }));
    branch.add(std::make_shared<ClassToken>(spec.imageWidth));
    branch.add(std::make_shared<LearntOffset>(branch.size(1), spec.imageWidth));
    for (Index layer = 0; layer < spec.layers; ++layer)
        branch.add(std::make_shared<TransformerBlock>(spec.imageWidth, spec.heads, TransformerBlock::Style::Vision));
    branch.add(lambda([](const Tensor& tokens) { return tokens.narrow(1, 0, 1); }));
    branch.add(LayerNorm(spec.imageWidth));
}

void addResNet18(Branch& branch, Index width) {
    branch.beginStage("ResNet-18");
    branch.add(convolution(1, width, 7, 2));
    branch.add(BatchNorm(width));
    branch.add(lambda([](const Tensor& image) { return torch::max_pool2d(image, 3, 2, 1).relu(); }));
    for (Index block = 0; block < 8; ++block)
        branch.add(
            std::make_shared<ResidualBlock>(branch.size(1), width << (block / 2), block > 0 && block % 2 == 0 ? 2 : 1));
}

void addSpectrogramCnn(Branch& branch, const NetworkSpec& spec) {
    branch.beginStage("Spectrogram CNN");
    for (const Index channels : {spec.channels / 2, spec.channels, spec.width}) {
        branch.add(convolution(branch.size(1), channels, 3, 1));
        branch.addBatchNormPool({std::min<Index>(2, branch.size(2)), std::min<Index>(2, branch.size(3))}, false);
    }
    branch.add(lambda([](const Tensor& image) { return averageToSize(image, 4, 2); }));
}

} // namespace

void addPatchEmbedding(Branch& branch, Index patch, Index width) {
    const Index rows = (branch.size(2) + patch - 1) / patch;
    const Index columns = (branch.size(3) + patch - 1) / patch;
    branch.add(lambda([=](const Tensor& image) {
        return torch::constant_pad_nd(image, {0, columns * patch - image.size(3), 0, rows * patch - image.size(2)})
            .reshape({-1, rows, patch, columns, patch})
            .transpose(2, 3)
            .flatten(3);
    }));
    branch.add(TokenLinear(patch * patch, width));
}

void addImageLayers(Branch& branch, const NetworkSpec& spec) {
    switch (spec.backbone) {
    case NetworkSpec::Backbone::Swin: return addSwin(branch, spec);
    case NetworkSpec::Backbone::Vit: return addVit(branch, spec);
    case NetworkSpec::Backbone::ResNet: addResNet18(branch, spec.imageWidth); break;
    case NetworkSpec::Backbone::Cnn: addSpectrogramCnn(branch, spec); break;
    }
    branch.add(lambda([](const Tensor& image) { return image.flatten(2).transpose(1, 2); }));
}

} // namespace raceway
