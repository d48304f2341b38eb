#include "core/learning/torch/network.h"

namespace raceway {
namespace {

using Encoder = NetworkSpec::Encoder;

Tensor observe(const Network::Observer& observer, const std::string& name, const nn::Module& part,
               const std::function<Tensor()>& work) {
    return observer ? observer(name, part, work) : work();
}

Encoded encode(Branch& branch, Tensor values, const Network::Observer& observer) {
    for (auto& stage : branch.stages())
        values = observe(observer, stage.first, *stage.second, [&] { return stage.second->forward(values); });
    return {values, values.mean(1)};
}

} // namespace

Network::Network(const NetworkSpec& spec, const DataShape& shape) : spec_(spec), shape_(shape) {
    const bool hasBoth = shape.sequenceChannels > 0 && shape.imageRows > 0;
    const bool joinsEarly = hasBoth && spec.encoder == Encoder::Joint;
    if (shape.sequenceChannels > 0) {
        sequence_ = register_module(
            "sequence", std::make_shared<Branch>(torch::IntArrayRef{shape.sequenceChannels, shape.sequenceLength}));
        addSequenceLayers(*sequence_, spec);
        addEncoder(*sequence_, !joinsEarly);
        headInputs_.push_back(sequence_->size(2));
    }
    if (shape.imageRows > 0) {
        image_ = register_module("image",
                                 std::make_shared<Branch>(torch::IntArrayRef{1, shape.imageRows, shape.imageColumns}));
        addImageLayers(*image_, spec);
        addEncoder(*image_, !joinsEarly);
        headInputs_.push_back(image_->size(2));
    }
    if (sequence_ && spec.attention && !joinsEarly)
        attention_ =
            register_module("attention", nn::Sequential(TokenLinear(sequence_->size(2), spec.hidden), nn::Tanh(),
                                                        TokenLinear(spec.hidden, 1), nn::Softmax(1)));
    if (joinsEarly) {
        joint_ = register_module(
            "joint", std::make_shared<Branch>(torch::IntArrayRef{sequence_->size(1) + image_->size(1), spec.width}));
        addEncoder(*joint_, true);
        headInputs_ = {spec.width};
    } else if (hasBoth) {
        fusion_ = register_module("fusion", makeFusion(spec, sequence_->size(2), image_->size(2)));
        if (spec.fusion != NetworkSpec::Fusion::Decision)
            headInputs_ = {fusion_->width};
    }
    for (const Index width : headInputs_) {
        heads_->push_back(spec.encoder == Encoder::None ? nn::Sequential(BatchNorm(width), Dropout(spec.dropout),
                                                                         TokenLinear(width, shape.classes))
                                                        : nn::Sequential(TokenLinear(width, shape.classes)));
    }
    register_module("heads", heads_);
}

void Network::addEncoder(Branch& branch, bool withLayers) const {
    if (spec_.encoder == Encoder::None)
        return;
    const bool isInput = &branch != joint_.get();
    if (isInput && branch.size(2) != spec_.width)
        branch.add(TokenLinear(branch.size(2), spec_.width));
    if (isInput && spec_.positions)
        branch.add(std::make_shared<LearntOffset>(branch.size(1), spec_.width));
    if (isInput && spec_.modalities)
        branch.add(std::make_shared<LearntOffset>(1, spec_.width));
    if (withLayers)
        branch.beginStage("Transformer encoder");
    for (Index layer = 0; withLayers && layer < spec_.layers; ++layer)
        branch.add(std::make_shared<TransformerBlock>(spec_.width, spec_.heads, TransformerBlock::Style::Original,
                                                      spec_.dropout));
}

Tensor Network::decide(const Tensor& features) {
    const auto head = [&](std::size_t i, const Tensor& input) {
        return heads_->at<nn::SequentialImpl>(i).forward(input).to(torch::kFloat);
    };
    if (headInputs_.size() == 1)
        return head(0, features);
    // Decision-level fusion: the log of the summed probabilities, which softmax turns into their mean.
    const auto halves = features.split_with_sizes(headInputs_, 1);
    return torch::logaddexp(head(0, halves[0]).log_softmax(1), head(1, halves[1]).log_softmax(1));
}

Encoded Network::encodeSequence(const Tensor& inputs, const Observer& observer) {
    if (!sequence_)
        return {};
    const Index width = shape_.sequenceChannels * shape_.sequenceLength;
    Encoded sequence = encode(
        *sequence_, inputs.narrow(1, 0, width).reshape({-1, shape_.sequenceChannels, shape_.sequenceLength}), observer);
    if (attention_) {
        sequence.attention =
            observe(observer, "Attention", *attention_, [&] { return attention_->forward(sequence.tokens); });
        sequence.pooled = (sequence.attention * sequence.tokens).sum(1);
    }
    return sequence;
}

Encoded Network::encodeImage(const Tensor& inputs, const Observer& observer) {
    if (!image_)
        return {};
    const Index width = shape_.imageRows * shape_.imageColumns;
    return encode(*image_, inputs.slice(1, -width).reshape({-1, 1, shape_.imageRows, shape_.imageColumns}), observer);
}

Network::Result Network::join(const Encoded& sequence, const Encoded& image, const Observer& observer) {
    Result result;
    result.attention = sequence.attention;
    result.sequenceFeatures = sequence.pooled;
    result.imageFeatures = image.pooled;
    if (joint_)
        result.features = encode(*joint_, torch::cat({sequence.tokens, image.tokens}, 1), observer).pooled;
    else if (fusion_)
        result.features = observe(observer, fusion_->title, *fusion_, [&] { return fusion_->join(sequence, image); });
    else
        result.features = sequence_ ? sequence.pooled : image.pooled;
    result.logits = observe(observer, "Classifier", *heads_, [&] { return decide(result.features); });
    return result;
}

Network::Result Network::forward(const Tensor& inputs, const Observer& observer) {
    const Encoded sequence = encodeSequence(inputs, observer);
    return join(sequence, encodeImage(inputs, observer), observer);
}

} // namespace raceway
