#include "core/base/parallel.h"

#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace raceway {
namespace {

std::atomic<int> chosenThreadCount = 0;

QThreadPool& helpers() {
    static QThreadPool pool;
    return pool;
}

/// Shared with helpers, which may wake after the loop is over and must then find nothing to do.
struct Loop {
    Index count = 0;
    const std::function<void(Index)>* task = nullptr;
    std::atomic<Index> next = 0;
    std::atomic<int> working = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    Index failedAt = 0;

    void work(const Job& job) {
        ++working;
        for (Index index = next++; index < count; index = next++) {
            try {
                job.advance(double(index) / double(count));
                (*task)(index);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (!failure || index < failedAt) {
                    failure = std::current_exception();
                    failedAt = index;
                }
            }
        }
        if (--working == 0)
            working.notify_all();
    }
};

} // namespace

int threadCount() {
    static const int cores = QThread::idealThreadCount();
    const int chosen = chosenThreadCount;
    return chosen > 0 ? chosen : cores;
}

void setThreadCount(int count) {
    chosenThreadCount = count;
    helpers().setMaxThreadCount(threadCount());
}

void parallelFor(Index count, const Job& job, const std::function<void(Index)>& task) {
    const auto loop = std::make_shared<Loop>();
    loop->count = count;
    loop->task = &task;
    for (Index wanted = std::min<Index>(count, threadCount()) - 1; wanted > 0; --wanted) {
        if (!helpers().tryStart([loop, quiet = job.silent()] { loop->work(quiet); }))
            break;
    }
    loop->work(job);
    for (int busy = loop->working; busy != 0; busy = loop->working)
        loop->working.wait(busy);
    if (loop->failure)
        std::rethrow_exception(loop->failure);
}

} // namespace raceway
