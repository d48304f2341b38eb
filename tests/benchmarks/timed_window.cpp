#include "tests/benchmarks/timed_window.h"

namespace raceway::bench {

TimedWindow::TimedWindow() {
    heartbeat_.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heartbeat_, &QTimer::timeout, [this] { beat(); });
    heartbeat_.start(4);
    wait();
    takeStall();
}

void TimedWindow::beat() {
    longestSeconds_ = std::max(longestSeconds_, std::exchange(sinceBeat_, {}).seconds());
}

void TimedWindow::wait(const std::function<bool()>& done) {
    while (!(done ? done() : window.jobs().running().empty()))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // A layout and the paint that it asks for each take a round.
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

double TimedWindow::time(const Work& act) {
    const Stopwatch clock;
    act();
    wait();
    return clock.seconds();
}

QString TimedWindow::takeStall() {
    beat();
    constexpr double limitSeconds = 0.05;
    const double longest = std::exchange(longestSeconds_, 0);
    return "longest stall " + number(1e3 * longest, 3) + (longest > limitSeconds ? " ms (MISSED 50)" : " ms");
}

} // namespace raceway::bench
