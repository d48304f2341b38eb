#include "core/learning/torch/small_layers.h"

#include <ATen/record_function.h>

#include <Eigen/Core>

namespace raceway {
namespace {

using torch::autograd::AutogradContext;
using Tensors = torch::autograd::variable_list;
using Rows = Eigen::Map<Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>, 0, Eigen::OuterStride<>>;

/// The last two dimensions of `tensor`, `offset` floats further on.
MatrixView matrixOf(const Tensor& tensor, Index offset = 0) {
    return {tensor.data_ptr<float>() + offset, tensor.size(-2), tensor.size(-1), tensor.stride(-2), tensor.stride(-1)};
}

/// A contiguous vector as every row of a matrix, or zeros if it is undefined.
MatrixView asEveryRow(const Tensor& vector) {
    return {.data = vector.defined() ? vector.data_ptr<float>() : nullptr, .rowStep = 0};
}

Rows rowsOf(const MatrixView& matrix) {
    return {matrix.data, matrix.rows, matrix.columns, Eigen::OuterStride<>(matrix.rowStep)};
}

/// Sums the gradients of a linear layer's weights and bias over blocks of rows.
class LinearGradients {
public:
    explicit LinearGradients(const Tensor& weight)
        : weight(torch::zeros(weight.sizes())), bias(torch::zeros(weight.size(0))) {}

    void add(const MatrixView& inputs, const MatrixView& outputSlopes) {
        // First, since it reads the slopes in order, which brings them into the cache the fastest.
        Rows sums = rowsOf({bias.data_ptr<float>(), 1, outputSlopes.columns});
        for (Index row = 0; row < outputSlopes.rows; ++row)
            sums.row(0) += rowsOf(outputSlopes).row(row);
        factor_.assign(inputs).multiply(outputSlopes.transposed(), matrixOf(weight), matrixOf(weight));
    }

    Tensor weight, bias;

private:
    RightFactor factor_;
};

class Convolution : public torch::autograd::Function<Convolution> {
public:
    static Tensor forward(AutogradContext* context, const Tensor& input, const Tensor& weight,
                          const std::optional<Tensor>& bias, Index stride) {
        context->save_for_backward({input, weight});
        context->saved_data["stride"] = stride;
        context->saved_data["biased"] = bias.has_value();
        std::vector<Index> shape = input.sizes().vec();
        shape.end()[-2] = (input.size(-2) - weight.size(1) / input.size(-1)) / stride + 1;
        shape.back() = weight.size(0);
        Tensor output = torch::empty(shape);
        RightFactor factor;
        factor.assign(matrixOf(weight).transposed());
        forEachBlock(input, output, weight.size(1), stride, [&](const MatrixView& windows, const MatrixView& outputs) {
            factor.multiply(windows, outputs, asEveryRow(bias.value_or(Tensor())));
        });
        return output;
    }

    static Tensors backward(AutogradContext* context, const Tensors& slopes) {
        const Tensors saved = context->get_saved_variables();
        const Tensor& input = saved[0];
        const Tensor& weight = saved[1];
        const Index stride = context->saved_data["stride"].toInt();
        const bool isLinear = stride == 1 && weight.size(1) == input.size(-1);
        Tensor inputSlopes;
        if (context->needs_input_grad(0))
            inputSlopes = isLinear ? torch::empty(input.sizes()) : torch::zeros(input.sizes());
        LinearGradients gradients(weight);
        RightFactor factor;
        factor.assign(matrixOf(weight));
        forEachBlock(input, slopes[0].contiguous(), weight.size(1), stride,
                     [&](MatrixView windows, const MatrixView& outputSlopes) {
                         gradients.add(windows, outputSlopes);
                         if (!inputSlopes.defined())
                             return;
                         windows.data = inputSlopes.data_ptr<float>() + (windows.data - input.data_ptr<float>());
                         factor.multiply(outputSlopes, windows, isLinear ? MatrixView() : windows);
                     });
        return {inputSlopes, gradients.weight, context->saved_data["biased"].toBool() ? gradients.bias : Tensor(), {}};
    }

private:
    /// Visits the windows of `width` floats that the kernel sees, as rows where they lie, beside their rows of
    /// `output`.
    static void forEachBlock(const Tensor& input, const Tensor& output, Index width, Index stride, const auto& visit) {
        constexpr Index blockRows = 128;
        const MatrixView outputs{output.data_ptr<float>(), output.numel() / output.size(-1), output.size(-1)};
        const Index steps = input.size(-2) == output.size(-2) ? outputs.rows : output.size(-2);
        for (Index sequence = 0; sequence * steps < outputs.rows; ++sequence) {
            const MatrixView windows{input.data_ptr<float>() + sequence * input.size(-2) * input.size(-1), steps, width,
                                     input.size(-2) == 1 ? width : stride * input.size(-1)};
            for (Index first = 0; first < steps; first += blockRows) {
                const Index count = std::min(blockRows, steps - first);
                visit(windows.someRows(first, count), outputs.someRows(sequence * steps + first, count));
            }
        }
    }
};

class Attention : public torch::autograd::Function<Attention> {
public:
    static Tensor forward(AutogradContext* context, const Tensor& packed, const Tensor& bias) {
        const Index heads = bias.size(1);
        const Tensors parts = byHead(packed, 3, heads);
        const Tensor scores = torch::empty({packed.size(0), heads, packed.size(1), packed.size(1)});
        multiplyEach(parts[0], parts[1].mT(), scores);
        const Tensor weights =
            torch::add(bias, scores.unflatten(0, {-1, bias.size(0)}), scaleFor(parts[0])).softmax(-1);
        Tensor mixed = torch::empty({packed.size(0), packed.size(1), packed.size(2) / 3});
        multiplyEach(weights.flatten(0, 1), parts[2], byHead(mixed, 1, heads)[0]);
        context->save_for_backward({packed, weights});
        return mixed;
    }

    static Tensors backward(AutogradContext* context, const Tensors& slopes) {
        const Tensors saved = context->get_saved_variables();
        const Tensor& weights = saved[1];
        const Index heads = weights.size(2);
        const Tensor packedSlopes = torch::empty(saved[0].sizes());
        const Tensors parts = byHead(saved[0], 3, heads);
        const Tensors partSlopes = byHead(packedSlopes, 3, heads);
        const Tensor mixedSlopes = byHead(slopes[0].contiguous(), 1, heads)[0];
        multiplyEach(weights.flatten(0, 1).mT(), mixedSlopes, partSlopes[2]);
        const Tensor weightSlopes = torch::empty(weights.sizes());
        multiplyEach(mixedSlopes, parts[2].mT(), weightSlopes.flatten(0, 1));
        const Tensor sumSlopes = torch::_softmax_backward_data(weightSlopes, weights, -1, torch::kFloat);
        const Tensor scoreSlopes = sumSlopes.flatten(0, 1) * scaleFor(parts[0]);
        multiplyEach(scoreSlopes, parts[1], partSlopes[0]);
        multiplyEach(scoreSlopes.mT(), parts[0], partSlopes[1]);
        return {packedSlopes, sumSlopes.sum(0)};
    }

private:
    static double scaleFor(const Tensor& queries) { return 1 / std::sqrt(double(queries.size(3))); }

    /// Views of (runs, heads, run, width of a head).
    static Tensors byHead(const Tensor& packed, Index parts, Index heads) {
        return packed.unflatten(2, {parts, heads, -1}).permute({2, 0, 3, 1, 4}).unbind();
    }

    static void multiplyEach(const Tensor& left, const Tensor& right, const Tensor& result) {
        const auto picker = [](const Tensor& tensor) {
            return [first = matrixOf(tensor), steps = tensor.strides()](Index run, Index head) {
                MatrixView matrix = first;
                matrix.data += run * steps[0] + head * steps[1];
                return matrix;
            };
        };
        const auto [leftAt, rightAt, resultAt] = std::tuple(picker(left), picker(right), picker(result));
        RightFactor factor;
        for (Index run = 0; run < left.size(0); ++run) {
            for (Index head = 0; head < left.size(1); ++head)
                factor.assign(rightAt(run, head)).multiply(leftAt(run, head), resultAt(run, head));
        }
    }
};

/// One direction of a GRU, from the inputs' share of its gates: (steps, batch, 3 × width) to (steps, batch, width).
class GruStates : public torch::autograd::Function<GruStates> {
public:
    static Tensor forward(AutogradContext* context, const Tensor& inputs, const Tensor& weight, const Tensor& bias) {
        const Index width = weight.size(1);
        // Each step's reset and update gates, the state's share of the candidate, and the candidate.
        const Tensor gates = torch::empty({inputs.size(0), inputs.size(1), 4 * width});
        const Tensor states = torch::zeros({inputs.size(0) + 1, inputs.size(1), width});
        RightFactor factor;
        factor.assign(matrixOf(weight).transposed());
        for (Index step = 0; step < inputs.size(0); ++step) {
            factor.multiply(at(states, step), at(gates, step, 0, 3 * width), asEveryRow(bias));
            auto [reset, update, share, candidate] = gatesAt(gates, step);
            reset = (reset + rowsOf(at(inputs, step, 0, width))).logistic();
            update = (update + rowsOf(at(inputs, step, width, width))).logistic();
            candidate = (reset * share + rowsOf(at(inputs, step, 2 * width, width))).tanh();
            rowsOf(at(states, step + 1)) = candidate + update * (rowsOf(at(states, step)) - candidate);
        }
        context->save_for_backward({gates, states, weight});
        return states.slice(0, 1).clone();
    }

    static Tensors backward(AutogradContext* context, const Tensors& slopes) {
        const Tensors saved = context->get_saved_variables();
        const auto [gates, states, weight] = std::tie(saved[0], saved[1], saved[2]);
        const Index width = weight.size(1);
        const Tensor stateSlopes = slopes[0].contiguous();
        const Tensor gateSlopes = torch::empty(gates.sizes());
        const Tensor carried = torch::zeros({gates.size(1), width});
        Rows slope = rowsOf(matrixOf(carried));
        LinearGradients gradients(weight);
        RightFactor factor;
        factor.assign(matrixOf(weight));
        for (Index step = gates.size(0) - 1; step >= 0; --step) {
            const auto [reset, update, share, candidate] = gatesAt(gates, step);
            auto [resetSlope, updateSlope, shareSlope, candidateSlope] = gatesAt(gateSlopes, step);
            slope += rowsOf(at(stateSlopes, step));
            candidateSlope = slope * (1 - update) * (1 - candidate.square());
            updateSlope = slope * (rowsOf(at(states, step)) - candidate) * update * (1 - update);
            shareSlope = candidateSlope * reset;
            resetSlope = shareSlope * share * (1 - reset);
            slope *= update;
            gradients.add(at(states, step), at(gateSlopes, step, 0, 3 * width));
            factor.multiply(at(gateSlopes, step, 0, 3 * width), matrixOf(carried), matrixOf(carried));
        }
        return {torch::cat({gateSlopes.slice(2, 0, 2 * width), gateSlopes.slice(2, 3 * width)}, 2), gradients.weight,
                gradients.bias};
    }

private:
    /// `count` columns of a step from `first`, or all.
    static MatrixView at(const Tensor& steps, Index step, Index first = 0, std::optional<Index> count = {}) {
        MatrixView matrix = matrixOf(steps, step * steps.stride(0) + first);
        matrix.columns = count.value_or(matrix.columns);
        return matrix;
    }

    static std::array<Rows, 4> gatesAt(const Tensor& gates, Index step) {
        const auto gate = [&, width = gates.size(2) / 4](Index i) { return rowsOf(at(gates, step, i * width, width)); };
        return {gate(0), gate(1), gate(2), gate(3)};
    }
};

} // namespace

bool isSmallLayer(const Tensor& weight) {
    return weight.is_cpu() && weight.numel() <= 1 << 17 && at::get_num_threads() == 1 && !at::hasThreadLocalCallbacks();
}

Tensor smallConvolution(const Tensor& input, const Tensor& weight, const Tensor& bias, Index stride) {
    TORCH_CHECK(weight.size(1) <= input.size(-2) * input.size(-1), "A kernel is longer than its padded input.");
    return Convolution::apply(input.contiguous(), weight.contiguous(),
                              bias.defined() ? std::optional(bias) : std::nullopt, stride);
}

Tensor smallAttention(const Tensor& packed, const Tensor& bias) {
    return Attention::apply(packed.contiguous(), bias);
}

Tensor smallBiGru(const Tensor& tokens, const std::vector<Tensor>& weights) {
    const auto run = [&](std::size_t first, bool backwards) {
        const auto inOrder = [&](const Tensor& steps) { return backwards ? steps.flip(0) : steps; };
        const Tensor inputs = smallConvolution(tokens, weights[first], weights[first + 2]).transpose(0, 1);
        return inOrder(GruStates::apply(inOrder(inputs), weights[first + 1], weights[first + 3])).transpose(0, 1);
    };
    return torch::cat({run(0, false), run(4, true)}, 2);
}

} // namespace raceway
