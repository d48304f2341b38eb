#include "core/learning/torch/fused_layers.h"

namespace raceway {
namespace {

constexpr Index maxHiddenSize = 64;

/// Mirrors GruDirection in kernels/gru.cu.
struct GruDirection {
    void *weight, *bias, *inputGates, *activations, *previousStates, *gradStateGates;
};

} // namespace

bool canFuseBiGru(Index hiddenSize) {
    return FusedContext::getCurrent() && hiddenSize <= maxHiddenSize;
}

Tensor applyFusedBiGru(const Tensor& tokens, const Tensors& weights) {
    const Tensor activation = toActivation(tokens);
    const Tensors inputGates{applyFusedLinear(activation, weights[0], weights[2]),
                             applyFusedLinear(activation, weights[4], weights[6])};
    return applyOperation(inputGates, [&]() -> Operation {
        const Index batchSize = tokens.size(0);
        const Index stepCount = tokens.size(1);
        const Index hiddenSize = weights[1].size(1);
        const Tensor activations = activation.new_empty({2, batchSize * stepCount, hiddenSize, 4}, torch::kFloat);
        const Tensor previousStates = activation.new_empty({2, batchSize * stepCount, hiddenSize});
        const auto launch = [=](const char* name, const Tensors& gates, const Tensor& gradStateGates,
                                const Tensor& states) {
            const auto describeDirection = [&](Index i) {
                return GruDirection{
                    weights[4 * i + 1].data_ptr(), weights[4 * i + 3].data_ptr(),
                    gates[i].data_ptr(),           activations[i].data_ptr(),
                    previousStates[i].data_ptr(),  gradStateGates.defined() ? gradStateGates[i].data_ptr() : nullptr};
            };
            launchKernel(name, {{batchSize, 2, 1}, {maxHiddenSize, 3, 1}}, describeDirection(0), describeDirection(1),
                         states, stepCount, hiddenSize);
        };
        const Tensor states = activation.new_empty({batchSize, stepCount, 2 * hiddenSize});
        launch("runGru", inputGates, {}, states);
        return {{states}, [=](const Tensors& gradOutputs) {
                    Tensors gradInputGates{previousStates.new_empty({batchSize, stepCount, 3 * hiddenSize}),
                                           previousStates.new_empty({batchSize, stepCount, 3 * hiddenSize})};
                    const Tensor gradStateGates = previousStates.new_empty({2, batchSize * stepCount, 3 * hiddenSize});
                    launch("backpropagateGru", gradInputGates, gradStateGates, gradOutputs[0].contiguous());
                    for (const Index i : {0, 1})
                        accumulateLinearGradients(previousStates[i], gradStateGates[i], weights[4 * i + 1],
                                                  weights[4 * i + 3]);
                    return gradInputGates;
                }};
    })[0];
}

} // namespace raceway
