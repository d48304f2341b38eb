#pragma once

// The layers whose result depends on the whole batch, for a CPU thread that trains on a part of it.

#include "core/learning/classifier.h"
#include "core/learning/torch/autograd_operation.h"
#include "core/learning/torch/thread_team.h"

#include <torch/nn/modules/batchnorm.h>

namespace raceway {

struct DropoutOptions {
    double probability = 0;
    int layerSeed = 0;
};

/// Makes itself the calling thread's current shard for its lifetime.
class BatchShard {
public:
    /// What the shards of one training step share.
    struct Group {
        ThreadTeam& team;
        int shardCount;
        Index batchSize;
        unsigned step;
        /// Two sets, used in turn, so that a reduction needs only one barrier.
        std::array<std::vector<std::vector<double>>, 2> partials{std::vector<std::vector<double>>(shardCount),
                                                                 std::vector<std::vector<double>>(shardCount)};
    };

    BatchShard(Group& group, int index);
    ~BatchShard();
    BatchShard(const BatchShard&) = delete;
    BatchShard& operator=(const BatchShard&) = delete;

    /// Null outside a CPU training step.
    static BatchShard* getCurrent();

    bool isWholeBatch() const { return group_.shardCount == 1; }
    Index getFirstRow() const { return group_.batchSize * index_ / group_.shardCount; }
    Index getRowCount() const { return group_.batchSize * (index_ + 1) / group_.shardCount - getFirstRow(); }

    /// Drops this shard's part of the elements that the whole batch's mask drops.
    Tensor applyDropout(const Tensor& input, DropoutOptions options) const;

    /// `layer` in training mode, on the statistics of all shards. Each shard must make the same calls in the same
    /// order.
    Tensor normalizeBatch(const Tensor& input, torch::nn::BatchNorm2dImpl& layer);

private:
    /// The element-wise sum over all shards, in shard order.
    std::vector<double> sumOverShards(std::vector<double> partial);

    Group& group_;
    int index_;
    std::size_t reductionCount_ = 0;
};

} // namespace raceway
