#include "core/learning/torch/blocks.h"

namespace raceway {
namespace {

using Convolution = ChannelsLast<nn::Conv1dImpl>;

/// Four convolutions side by side, dilated by 1, 2, 4 and 8.
class MultiScale : public nn::Module {
public:
    MultiScale(Index inputs, Index outputs, Index kernel) {
        for (const Index dilation : {1, 2, 4, 8}) {
            const auto options =
                nn::Conv1dOptions(inputs, outputs / 4, kernel).dilation(dilation).padding(dilation * (kernel / 2));
            scales_.push_back(register_module(std::to_string(dilation), std::make_shared<Convolution>(options)));
        }
    }
    Tensor forward(const Tensor& sequence) {
        std::vector<Tensor> outputs(scales_.size());
        std::ranges::transform(scales_, outputs.begin(), [&](const auto& scale) { return scale->forward(sequence); });
        return torch::cat(outputs, 1);
    }

private:
    std::vector<std::shared_ptr<Convolution>> scales_;
};

template <typename Layer>
class States : public nn::Module {
public:
    explicit States(Layer layer) : layer_(register_module("cells", std::move(layer))) {}
    Tensor forward(const Tensor& tokens) {
        if (std::same_as<Layer, nn::GRU> && canFuseBiGru(layer_->options.hidden_size()))
            return applyFusedBiGru(tokens, layer_->all_weights());
        if (std::same_as<Layer, nn::GRU> && isSmallLayer(layer_->all_weights().front()))
            return smallBiGru(tokens, layer_->all_weights());
        // Autocast would run cuDNN's recurrence in float16, whose gradients underflow.
        const AutocastScope fullPrecision(false);
        return std::get<0>(layer_(tokens.to(torch::kFloat)));
    }

private:
    Layer layer_;
};

void addConvolutions(Branch& branch, const NetworkSpec& spec) {
    const bool dilated = spec.front == NetworkSpec::Front::Dilated;
    branch.beginStage(dilated ? "Multi-scale dilated CNN" : "CNN");
    const Index last = spec.encoder == NetworkSpec::Encoder::None ? 4 * spec.channels : spec.width;
    bool first = true;
    for (const Index channels : {spec.channels, 2 * spec.channels, last}) {
        const Index kernel = first ? spec.firstKernel : spec.kernel;
        if (dilated && !first)
            branch.add(std::make_shared<MultiScale>(branch.size(1), channels, kernel));
        else
            branch.add(std::make_shared<Convolution>(nn::Conv1dOptions(branch.size(1), channels, kernel)
                                                         .stride(first ? spec.stride : 1)
                                                         .padding((kernel - 1) / 2)));
        branch.addBatchNormPool({1, std::min(spec.pool, branch.size(3))}, true);
        first = false;
    }
    if (const Index tokens = spec.tokens; branch.size(3) > tokens)
        branch.add(lambda([tokens](const Tensor& row) { return averageToSize(row, 1, tokens); }));
    branch.add(lambda([](const Tensor& row) { return row.squeeze(2).transpose(1, 2); }));
}

void addPatches(Branch& branch, const NetworkSpec& spec) {
    branch.beginStage("Patches");
    const Index patch = std::max(spec.stride, branch.size(2) / spec.tokens);
    branch.add(lambda(
        [patch](const Tensor& sequence) { return sequence.unfold(2, patch, patch).transpose(1, 2).flatten(2); }));
}

void addPerceptron(Branch& branch, const NetworkSpec& spec) {
    branch.beginStage("MLP");
    branch.add(nn::Flatten());
    // Scales each feature by statistics of the training batches alone.
    branch.add(BatchNorm(branch.size(1)));
    for (const Index width : {2 * spec.hidden, spec.hidden}) {
        branch.add(TokenLinear(branch.size(1), width));
        branch.add(nn::ReLU());
    }
    branch.add(lambda([](const Tensor& features) { return features.unsqueeze(1); }));
}

void addRecurrence(Branch& branch, const NetworkSpec& spec) {
    using enum NetworkSpec::Recurrent;
    branch.beginStage(spec.recurrent == BiGru ? "BiGRU" : spec.recurrent == Lstm ? "LSTM" : "BiLSTM");
    const auto configured = [&](auto options) {
        return options.batch_first(true).bidirectional(spec.recurrent != Lstm);
    };
    if (spec.recurrent == BiGru)
        branch.add(std::make_shared<States<nn::GRU>>(nn::GRU(configured(nn::GRUOptions(branch.size(2), spec.hidden)))));
    else
        branch.add(
            std::make_shared<States<nn::LSTM>>(nn::LSTM(configured(nn::LSTMOptions(branch.size(2), spec.hidden)))));
    branch.add(Dropout(spec.dropout));
}

} // namespace

void addSequenceLayers(Branch& branch, const NetworkSpec& spec) {
    switch (spec.front) {
    case NetworkSpec::Front::Convolutions:
    case NetworkSpec::Front::Dilated: addConvolutions(branch, spec); break;
    case NetworkSpec::Front::Patches: addPatches(branch, spec); break;
    case NetworkSpec::Front::Dense: addPerceptron(branch, spec); break;
    }
    if (spec.recurrent != NetworkSpec::Recurrent::None)
        addRecurrence(branch, spec);
}

} // namespace raceway
