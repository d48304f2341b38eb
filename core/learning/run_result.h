#pragma once

#include "core/learning/data_loader.h"

namespace raceway {

/// The state of training at one check against the validation data.
struct Check {
    double epoch = 0;
    double trainingLoss = 0;
    double trainingAccuracy = 0;
    double validationLoss = 0;
    double validationAccuracy = 0;
};

/// A model's answers on a set of windows, with their scores.
struct Assessment {
    std::vector<Window> windows; ///< Of the dataset that was run; not kept in a model file.
    Index windowLength = 0;
    std::vector<Index> truth;
    Readings readings;
    Scores scores;
    std::vector<Point> layout; ///< t-SNE of the first windows' features, once it is finished.
};

/// Scores the windows that `readings` cover so far.
Assessment assess(const Dataset& dataset, std::span<const Window> windows, Index windowLength, Readings readings);

/// A training run or an evaluation, as the window, the command line and the report show it.
struct RunResult {
    QString model;
    QString dataset;
    bool simulated = false;
    QStringList labels;
    QString splitKey; ///< A key of `splitNames`, or "evaluation".
    QString splitTitle;
    QString caveat; ///< What the score does and does not show.
    bool usedCuda = false;
    QString device;
    Index trainingWindows = 0;
    Index validationWindows = 0;
    std::vector<Check> history;
    double bestEpoch = 0;
    bool stopped = false; ///< By the user, before the schedule's end.
    double seconds = 0;
    std::optional<Assessment> test; ///< Absent while training, and when scoring was cancelled.
};

struct Progress {
    QString stage;
    double fraction = 0;
    std::optional<double> secondsLeft;
    bool isFinal = false; ///< The model is made, and only its scoring is left.
};

/// How a run is watched and steered. Every function is optional, and is called on the run's own thread.
struct RunControl {
    std::stop_token cancel;      ///< Abandons the run. Once training is over, it only skips the scoring.
    std::stop_token finishEarly; ///< Ends training, keeps the best weights so far and scores them.
    std::function<void()> waitWhilePaused;
    std::function<void(const Progress&)> onProgress;
    /// The run so far, and the latest answers: on validation data in training, on the test data in an evaluation.
    std::function<void(const RunResult&, const Assessment&)> onSnapshot;
    WarningHandler onWarning;
    InputCache* cache = nullptr;
};

/// Reports a stage's progress with the time left, which leaves out time spent paused.
class ProgressMeter {
public:
    explicit ProgressMeter(const RunControl& control) : control_(control) {}

    /// Waits while paused, throws Cancelled if so, then reports.
    void report(const QString& stage, double fraction, bool isFinal = false);
    Job jobFor(const QString& stage, bool isFinal = false);
    double activeSeconds() const { return clock_.seconds() - pausedSeconds_; }
    void waitWhilePaused();

private:
    const RunControl& control_;
    Stopwatch clock_;
    double pausedSeconds_ = 0;
    std::optional<Point> firstReport_; ///< x: fraction, y: seconds. Leaves warming up out of the estimate.
};

} // namespace raceway
