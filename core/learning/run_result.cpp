#include "core/learning/run_result.h"

namespace raceway {

Assessment assess(const Dataset& dataset, std::span<const Window> windows, Index windowLength, Readings readings) {
    windows = windows.first(readings.probabilities.size());
    Assessment assessment{.windows = {windows.begin(), windows.end()},
                          .windowLength = windowLength,
                          .truth = labelsOf(dataset, windows),
                          .readings = std::move(readings)};
    assessment.scores = score(assessment.truth, assessment.readings.probabilities);
    return assessment;
}

void ProgressMeter::waitWhilePaused() {
    const Stopwatch pause;
    if (control_.waitWhilePaused)
        control_.waitWhilePaused();
    pausedSeconds_ += pause.seconds();
    Job{control_.cancel}.throwIfStopped();
}

void ProgressMeter::report(const QString& stage, double fraction, bool isFinal) {
    waitWhilePaused();
    Progress progress{.stage = stage, .fraction = fraction, .isFinal = isFinal};
    if (!isFinal && fraction > 0 && !firstReport_)
        firstReport_ = Point{fraction, activeSeconds()};
    if (!isFinal && firstReport_ && fraction > firstReport_->x && activeSeconds() > firstReport_->y + 0.5)
        progress.secondsLeft = (activeSeconds() - firstReport_->y) * (1 - fraction) / (fraction - firstReport_->x);
    if (control_.onProgress)
        control_.onProgress(progress);
}

Job ProgressMeter::jobFor(const QString& stage, bool isFinal) {
    return {control_.cancel, [this, stage, isFinal](double fraction) { report(stage, fraction, isFinal); }};
}

} // namespace raceway
