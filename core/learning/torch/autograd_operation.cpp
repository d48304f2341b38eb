#include "core/learning/torch/autograd_operation.h"

#include <torch/csrc/autograd/custom_function.h>

namespace raceway {
namespace {

using torch::autograd::AutogradContext;

struct BackwardClosure : torch::CustomClassHolder {
    decltype(Operation::backward) function;
    std::size_t inputCount = 0;
};

class OperationNode : public torch::autograd::Function<OperationNode> {
public:
    static Tensors forward(AutogradContext* context, at::TensorList inputs, const std::function<Operation()>* run) {
        Operation operation = (*run)();
        auto closure = c10::make_intrusive<BackwardClosure>();
        closure->function = std::move(operation.backward);
        closure->inputCount = inputs.size();
        context->saved_data["closure"] = c10::IValue::make_capsule(std::move(closure));
        context->set_materialize_grads(false);
        // Aliases, so that a closure that captures an output does not own its own node.
        for (Tensor& output : operation.outputs)
            output = output.detach();
        return operation.outputs;
    }

    static Tensors backward(AutogradContext* context, const Tensors& gradOutputs) {
        const auto capsule = std::exchange(context->saved_data["closure"], {}).toCapsule();
        const auto& closure = static_cast<const BackwardClosure&>(*capsule);
        Tensors gradInputs = closure.function(gradOutputs);
        gradInputs.resize(closure.inputCount + 1);
        return gradInputs;
    }
};

} // namespace

Tensors applyOperation(const Tensors& inputs, const std::function<Operation()>& forward) {
    return torch::GradMode::is_enabled() ? OperationNode::apply(at::TensorList(inputs), &forward) : forward().outputs;
}

} // namespace raceway
