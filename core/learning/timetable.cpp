#include "core/learning/timetable.h"

#include "core/base/parallel.h"

#include <cmath>
#include <map>
#include <numbers>

namespace raceway {

Timetable::Timetable(const Recipe& recipe, Index trainingWindows)
    : schedule_(recipe.schedule),
      batch_(recipe.network.learner == NetworkSpec::Learner::Trees ? trainingWindows : schedule_.batch),
      stepsInEpoch_(ceilDivide(trainingWindows, batch_)),
      steps_(schedule_.steps > 0 ? std::max(schedule_.steps, 3 * stepsInEpoch_) : schedule_.epochs * stepsInEpoch_),
      checks_(schedule_.steps > 0 ? std::min<Index>(20, steps_) : schedule_.epochs) {}

double Timetable::learningRate(Index step) const {
    if (schedule_.rate == Schedule::Rate::Constant)
        return schedule_.learningRate;
    if (schedule_.rate == Schedule::Rate::Step)
        return schedule_.learningRate * std::pow(0.1, std::floor(epochAt(step) / 10));
    constexpr double warmUp = 0.15;
    const double done = (double(step) + 0.5) / double(steps_);
    const double phase = done < warmUp ? 1 - done / warmUp : (done - warmUp) / (1 - warmUp);
    return schedule_.learningRate * (0.01 + 0.99 * (1 + std::cos(std::numbers::pi * phase)) / 2);
}

BatchSampler::BatchSampler(std::span<const Index> labels, bool balance, std::uint64_t seed) : random_{seed, 2} {
    std::map<Index, std::vector<Index>> classes;
    std::size_t largest = 0;
    for (Index i = 0; i < std::ssize(labels); ++i) {
        classes[labels[i]].push_back(i);
        largest = std::max(largest, classes[labels[i]].size());
    }
    for (const auto& [label, members] : classes) {
        for (std::size_t i = 0; i < (balance ? largest : members.size()); ++i)
            order_.push_back(members[i % members.size()]);
    }
    used_ = order_.size();
}

std::vector<Index> BatchSampler::next(Index count) {
    std::vector<Index> picks(count);
    for (Index& pick : picks) {
        if (used_ == order_.size()) {
            random_.shuffle(order_);
            used_ = 0;
        }
        pick = order_[used_++];
    }
    return picks;
}

} // namespace raceway
