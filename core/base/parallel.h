#pragma once

#include "core/base/job.h"

/// Compiles a hot loop for several instruction sets; the loader picks the widest that the processor has.
#if defined(__x86_64__) && defined(__ELF__) && !defined(__clang__)
#define RACEWAY_SIMD __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define RACEWAY_SIMD
#endif

/// For what such a loop calls, which is then compiled for the same instruction set.
#define RACEWAY_INLINE [[gnu::always_inline]] inline

namespace raceway {

/// Threads that one computation may use. Starts at the number of cores.
int threadCount();
void setThreadCount(int count);

/// Calls `task(0)` to `task(count - 1)` on this thread and on whichever workers are idle, so it may be nested.
/// Checks the job between tasks. Of several exceptions, that of the lowest index is rethrown.
void parallelFor(Index count, const Job& job, const std::function<void(Index)>& task);

constexpr Index ceilDivide(Index value, Index divisor) {
    return (value + divisor - 1) / divisor;
}

} // namespace raceway
