#pragma once

#include "core/base/error.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <stop_token>

namespace raceway {

using Index = std::int64_t;

/// How long work is stopped and watched. The default never stops and reports to nobody.
struct Job {
    std::stop_token stop;
    /// Takes the finished fraction, on the thread that the work was started on.
    std::function<void(double)> onProgress;

    void throwIfStopped() const {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void advance(double fraction) const {
        throwIfStopped();
        if (onProgress)
            onProgress(fraction);
    }

    /// The same stop token without progress, for a step inside larger work.
    Job silent() const { return {stop, {}}; }
};

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

} // namespace raceway
