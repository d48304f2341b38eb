#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace raceway {

/// Threads that run one task together and can meet at a barrier, which a thread pool cannot guarantee.
class ThreadTeam {
public:
    ThreadTeam() = default;
    ~ThreadTeam();
    ThreadTeam(const ThreadTeam&) = delete;
    ThreadTeam& operator=(const ThreadTeam&) = delete;

    /// Calls `task(0)` on this thread and `task(1)` to `task(memberCount - 1)` on others, all at once. If one throws,
    /// the others leave at their next barrier and the exception is rethrown.
    void runTask(int memberCount, const std::function<void(int)>& task);

    /// Returns when every member of the running task has called it.
    void waitAtBarrier();

private:
    void runMember(int member);

    const std::function<void(int)>* task_ = nullptr; ///< Null tells the threads to exit.
    int memberCount_ = 0;
    std::exception_ptr failure_;
    std::atomic<bool> hasFailed_ = false;
    std::atomic<unsigned> taskSequence_ = 0, barrierSequence_ = 0, runningCount_ = 0;
    std::atomic<int> arrivedCount_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace raceway
