#include "core/learning/torch/adam.h"
#include "core/learning/torch/executor.h"

#include <numeric>

namespace raceway {
namespace {

/// Each shard repeats the cost of calling the operations, and adds a set of gradients to be summed.
constexpr int maxShardCount = 16;
constexpr Index maxShardedParameterCount = 4'000'000;

/// A large network shares the threads within each operation. A small one's operations are too short for that, so each
/// thread runs all of it on a shard of the batch. Both give the same gradients, except for rounding.
class CpuExecutor final : public Executor {
public:
    CpuExecutor(Network& network, RowStorage& storage, const ClassifierRequest& request)
        : network_(network), storage_(storage), request_(request), parameters_(network.parameters()) {
        Index parameterCount = 0;
        for (const Tensor& parameter : parameters_)
            parameterCount += parameter.numel();
        isSharded_ = parameterCount <= maxShardedParameterCount;
    }

    Tensor upload(const Tensor& host) override { return host; }

    void trainStep(std::span<const Index> rows, double learningRate) override {
        if (!optimizer_)
            optimizer_.emplace(parameters_, request_.network.weightDecay);
        const Index batchSize = std::ssize(rows);
        BatchShard::Group group{team_, countShards(batchSize), batchSize, ++step_};
        const auto assignments = assignParameters(group.shardCount);
        const Tensor step = torch::scalar_tensor(double(step_));
        const Tensor rate = torch::scalar_tensor(learningRate);
        std::vector<Tensors> gradients(group.shardCount);
        Tensors totals(group.shardCount);
        runShards(group.shardCount, [&](int index) {
            const BatchShard shard(group, index);
            const Tensor shardRows = wrapSpan(rows.subspan(shard.getFirstRow(), shard.getRowCount()));
            std::tie(gradients[index], totals[index]) =
                differentiateLoss(network_.forward(storage_.inputs.index_select(0, shardRows)).logits,
                                  storage_.labels.index_select(0, shardRows), batchSize, parameters_);
            team_.waitAtBarrier();
            Tensors sums;
            for (const std::size_t parameter : assignments[index]) {
                // Not in place at first: autograd may return one tensor for two parameters, as for an LSTM's biases.
                sums.push_back(group.shardCount == 1 ? gradients[0][parameter]
                                                     : gradients[0][parameter] + gradients[1][parameter]);
                for (int other = 2; other < group.shardCount; ++other)
                    sums.back() += gradients[other][parameter];
            }
            optimizer_->applyGradients(assignments[index], sums, step, rate);
            team_.waitAtBarrier();
            gradients[index].clear();
        });
        storage_.totals += torch::stack(totals).sum(0);
    }

    Network::Result runInference(const Tensor& inputs) override {
        using Result = Network::Result;
        const Tensors shards = inputs.tensor_split(countShards(inputs.size(0)));
        std::vector<Result> results(shards.size());
        runShards(int(shards.size()), [&](int index) {
            const torch::NoGradGuard noGradients;
            results[index] = network_.forward(shards[index]);
        });
        Result whole;
        for (const auto field : {&Result::logits, &Result::features, &Result::sequenceFeatures, &Result::imageFeatures,
                                 &Result::attention}) {
            Tensors parts(results.size());
            std::ranges::transform(results, parts.begin(), field);
            whole.*field = parts.front().defined() ? torch::cat(parts) : Tensor();
        }
        return whole;
    }

private:
    int countShards(Index batchSize) const {
        return isSharded_ ? int(std::min<Index>({request_.threadCount, maxShardCount, batchSize})) : 1;
    }

    void runShards(int shardCount, const std::function<void(int)>& task) {
        team_.runTask(shardCount, [&](int index) {
            setIntraOpThreadCount(isSharded_ ? 1 : request_.threadCount);
            task(index);
        });
    }

    /// For each shard, the indices of the parameters that it updates: the largest go first, each to the least loaded.
    std::vector<std::vector<std::size_t>> assignParameters(int shardCount) const {
        // The cost of one call, in elements.
        constexpr Index callCost = 4096;
        std::vector<std::size_t> order(parameters_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, std::greater(), [&](std::size_t index) { return parameters_[index].numel(); });
        std::vector<std::vector<std::size_t>> assignments(shardCount);
        std::vector<Index> loads(shardCount);
        for (const std::size_t index : order) {
            const auto shard = std::ranges::min_element(loads) - loads.begin();
            assignments[shard].push_back(index);
            loads[shard] += parameters_[index].numel() + callCost;
        }
        return assignments;
    }

    Network& network_;
    RowStorage& storage_;
    ClassifierRequest request_;
    Tensors parameters_;
    bool isSharded_ = false;
    unsigned step_ = 0;
    std::optional<Adam> optimizer_;
    ThreadTeam team_;
};

} // namespace

std::unique_ptr<Executor> createCpuExecutor(Network& network, RowStorage& storage, const ClassifierRequest& request) {
    return std::make_unique<CpuExecutor>(network, storage, request);
}

} // namespace raceway
