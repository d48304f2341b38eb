#pragma once

#include "core/learning/recipe.h"

namespace raceway {

/// A schedule worked out for one amount of training data.
class Timetable {
public:
    Timetable(const Recipe& recipe, Index trainingWindows);

    Index batch() const { return batch_; }
    Index steps() const { return steps_; }
    Index checks() const { return checks_; }
    double epochAt(Index stepsDone) const { return double(stepsDone) / double(stepsInEpoch_); }
    bool isCheckDue(Index stepsDone) const { return stepsDone * checks_ / steps_ > (stepsDone - 1) * checks_ / steps_; }
    double learningRate(Index step) const;

private:
    Schedule schedule_;
    Index batch_;
    Index stepsInEpoch_;
    Index steps_;
    Index checks_;
};

/// Hands out batches of positions in a list of windows, reshuffling each time it runs out.
class BatchSampler {
public:
    /// With `balance`, the windows of a small class are repeated until it is as large as the largest.
    BatchSampler(std::span<const Index> labels, bool balance, std::uint64_t seed);

    std::vector<Index> next(Index count);

private:
    std::vector<Index> order_;
    std::size_t used_;
    Random random_;
};

} // namespace raceway
