#pragma once

#include "tests/benchmarks/bench.h"
#include "tests/support/window_driver.h"

#include <QTimer>

namespace raceway::bench {

/// The real window, with a heartbeat that shows how long its thread goes without answering.
class TimedWindow : public test::WindowDriver {
public:
    TimedWindow();

    /// Runs the event loop until `done`. Without it, until no job is running and all is painted.
    void wait(const std::function<bool()>& done = {});
    /// Seconds from the start of `act` until its result is painted.
    double time(const Work& act);
    /// The longest silence of the heartbeat since the last call, in words.
    QString takeStall();

private:
    void beat();

    QTimer heartbeat_;
    Stopwatch sinceBeat_;
    double longestSeconds_ = 0;
};

} // namespace raceway::bench
