#include "core/learning/torch/batch_shard.h"

#include "core/learning/torch/kernels/dropout_mask.h"

#include <Eigen/Core>

namespace raceway {
namespace {

using Row = Eigen::Array<float, 1, Eigen::Dynamic>;
using RowPair = Eigen::Array<double, 2, Eigen::Dynamic, Eigen::RowMajor>;
using Matrix = Eigen::Map<Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>>;

thread_local BatchShard* currentShard = nullptr;

/// A contiguous tensor with its last dimension as the columns.
Matrix mapMatrix(const Tensor& tensor) {
    return {tensor.data_ptr<float>(), tensor.numel() / tensor.size(-1), tensor.size(-1)};
}

Tensor copyToTensor(const Row& row) {
    Tensor tensor = torch::empty(row.size());
    mapMatrix(tensor) = row;
    return tensor;
}

} // namespace

BatchShard::BatchShard(Group& group, int index) : group_(group), index_(index) {
    currentShard = this;
}

BatchShard::~BatchShard() {
    currentShard = nullptr;
}

BatchShard* BatchShard::getCurrent() {
    return currentShard;
}

Tensor BatchShard::applyDropout(const Tensor& input, DropoutOptions options) const {
    const DropoutMask mask(options.layerSeed, group_.step, float(options.probability));
    const Tensor factors = torch::empty(input.sizes());
    float* const values = factors.data_ptr<float>();
    const Index count = input.numel();
    const Index firstIndex = count / getRowCount() * getFirstRow();
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        values[i] = mask.getFactor(unsigned(firstIndex + i));
    return input * factors;
}

std::vector<double> BatchShard::sumOverShards(std::vector<double> partial) {
    std::vector<double> total(partial.size());
    auto& partials = group_.partials[reductionCount_++ % 2];
    partials[index_] = std::move(partial);
    group_.team.waitAtBarrier();
    for (const std::vector<double>& values : partials)
        std::ranges::transform(total, values, total.begin(), std::plus());
    return total;
}

Tensor BatchShard::normalizeBatch(const Tensor& input, torch::nn::BatchNorm2dImpl& layer) {
    const Tensor channelsLast = input.movedim(1, -1).contiguous();
    const Index channelCount = input.size(1);
    const Index valuesPerRow = input.numel() / channelCount / getRowCount();
    const auto totalCount = double(valuesPerRow * group_.batchSize);
    const auto averageOverBatch = [this, channelCount, totalCount](const RowPair& sums) -> RowPair {
        const std::vector<double> totals = sumOverShards({sums.data(), sums.data() + sums.size()});
        return RowPair::Map(totals.data(), 2, channelCount) / totalCount;
    };
    const auto forward = [&]() -> Operation {
        const Matrix values = mapMatrix(channelsLast);
        // Sums about the first row, so that a large offset does not cancel the variance in float32.
        const Row origin = values.row(0);
        Row sum = Row::Zero(channelCount);
        Row squares = sum;
        for (const auto& row : values.rowwise()) {
            sum += row - origin;
            squares += (row - origin).square();
        }
        RowPair moments(2, channelCount);
        moments.row(0) = sum.cast<double>() + double(values.rows()) * origin.cast<double>();
        moments.row(1) = squares.cast<double>() + origin.cast<double>() * (sum.cast<double>() + moments.row(0));
        moments = averageOverBatch(moments);
        const Row mean = moments.row(0).cast<float>();
        const Row variance = (moments.row(1) - moments.row(0).square()).max(0).cast<float>();
        const Row inverseDeviation = (variance + float(layer.options.eps())).rsqrt();
        const Row scale = inverseDeviation * mapMatrix(layer.weight).row(0);
        const Row shift = mapMatrix(layer.bias).row(0);
        const Tensor output = torch::empty(channelsLast.sizes());
        Matrix outputs = mapMatrix(output);
        for (Index row = 0; row < values.rows(); ++row)
            outputs.row(row) = (values.row(row) - mean) * scale + shift;
        if (index_ == 0) {
            const double momentum = layer.options.momentum().value();
            layer.running_mean.lerp_(copyToTensor(mean), momentum);
            layer.running_var.lerp_(copyToTensor(variance * float(totalCount / (totalCount - 1))), momentum);
            layer.num_batches_tracked += 1;
        }
        return {{output}, [=](const Tensors& gradOutputs) -> Tensors {
                    const Tensor gradOutput = gradOutputs[0].contiguous();
                    const Matrix inputs = mapMatrix(channelsLast);
                    const Matrix gradients = mapMatrix(gradOutput);
                    Row gradBias = Row::Zero(channelCount);
                    Row gradWeight = gradBias;
                    for (Index row = 0; row < inputs.rows(); ++row) {
                        gradBias += gradients.row(row);
                        gradWeight += gradients.row(row) * (inputs.row(row) - mean);
                    }
                    gradWeight *= inverseDeviation;
                    RowPair means(2, channelCount);
                    means << gradBias.cast<double>(), gradWeight.cast<double>();
                    means = averageOverBatch(means);
                    const Row offset = means.row(0).cast<float>();
                    const Row slope = means.row(1).cast<float>() * inverseDeviation;
                    const Tensor gradInput = torch::empty(channelsLast.sizes());
                    Matrix results = mapMatrix(gradInput);
                    for (Index row = 0; row < inputs.rows(); ++row)
                        results.row(row) = (gradients.row(row) - offset - (inputs.row(row) - mean) * slope) * scale;
                    return {gradInput, copyToTensor(gradWeight), copyToTensor(gradBias)};
                }};
    };
    return applyOperation({channelsLast, layer.weight, layer.bias}, forward)[0].movedim(-1, 1);
}

} // namespace raceway
