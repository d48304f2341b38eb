#pragma once

#include "core/learning/torch/fusion.h"

namespace raceway {

/// Any network that a NetworkSpec describes.
class Network : public nn::Module {
public:
    /// Parts that a network lacks are undefined.
    struct Result {
        Tensor logits, features, sequenceFeatures, imageFeatures, attention;
    };

    /// Wraps the work of each named part, so that it can be measured. It must call `work` and return its result.
    using Observer =
        std::function<Tensor(const std::string& name, const nn::Module& part, const std::function<Tensor()>& work)>;

    Network(const NetworkSpec& spec, const DataShape& shape);

    /// `inputs` is (batch, shape.width()).
    Result forward(const Tensor& inputs, const Observer& observer = {});

    bool hasSequence() const { return sequence_ != nullptr; }

    // The steps of `forward`. A branch that the network lacks gives undefined tensors.
    Encoded encodeSequence(const Tensor& inputs, const Observer& observer = {});
    Encoded encodeImage(const Tensor& inputs, const Observer& observer = {});
    Result join(const Encoded& sequence, const Encoded& image, const Observer& observer = {});

private:
    void addEncoder(Branch& branch, bool withLayers) const;
    Tensor decide(const Tensor& features);

    NetworkSpec spec_;
    DataShape shape_;
    std::shared_ptr<Branch> sequence_, image_, joint_;
    nn::Sequential attention_{nullptr};
    std::shared_ptr<Fusion> fusion_;
    nn::ModuleList heads_;
    std::vector<Index> headInputs_;
};

/// Measures each part on one window.
std::vector<ModuleCost> measureCosts(Network& network, const Tensor& oneInput);

} // namespace raceway
