#include "core/learning/torch/thread_team.h"

#include <chrono>
#include <utility>

namespace raceway {
namespace {

/// Unwinds a member after another one has failed.
class TaskAborted : public std::exception {};

/// Polls before it blocks: a training step has a dozen barriers, and waking a thread takes longer than most waits.
void waitForChange(const std::atomic<unsigned>& value, unsigned previous) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(1);
    while (value == previous && std::chrono::steady_clock::now() < deadline)
        std::this_thread::yield();
    value.wait(previous);
}

void incrementAndNotify(std::atomic<unsigned>& sequence) {
    ++sequence;
    sequence.notify_all();
}

} // namespace

ThreadTeam::~ThreadTeam() {
    task_ = nullptr;
    incrementAndNotify(taskSequence_);
}

void ThreadTeam::runTask(int memberCount, const std::function<void(int)>& task) {
    while (std::ssize(threads_) + 1 < memberCount) {
        threads_.emplace_back([this, member = int(threads_.size()) + 1, sequence = taskSequence_.load()]() mutable {
            for (waitForChange(taskSequence_, sequence++); task_; waitForChange(taskSequence_, sequence++)) {
                runMember(member);
                if (--runningCount_ == 0)
                    runningCount_.notify_all();
            }
        });
    }
    task_ = &task;
    memberCount_ = memberCount;
    arrivedCount_ = 0;
    hasFailed_ = false;
    runningCount_ = unsigned(threads_.size());
    incrementAndNotify(taskSequence_);
    runMember(0);
    for (unsigned count = runningCount_; count > 0; count = runningCount_)
        waitForChange(runningCount_, count);
    if (failure_)
        std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadTeam::runMember(int member) {
    try {
        if (member < memberCount_)
            (*task_)(member);
    } catch (...) {
        if (!hasFailed_.exchange(true))
            failure_ = std::current_exception();
        incrementAndNotify(barrierSequence_);
    }
}

void ThreadTeam::waitAtBarrier() {
    const unsigned sequence = barrierSequence_;
    if (++arrivedCount_ == memberCount_) {
        arrivedCount_ = 0;
        incrementAndNotify(barrierSequence_);
    } else if (!hasFailed_) {
        waitForChange(barrierSequence_, sequence);
    }
    if (hasFailed_)
        throw TaskAborted();
}

} // namespace raceway
