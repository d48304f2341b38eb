#pragma once

#include "app/gui/job_runner.h"
#include "core/metrics/tsne.h"
#include "widgets/panels/train_view.h"

#include <condition_variable>

namespace raceway {

/// The live side of one run: its Pause and Stop, and the plots that follow it.
class RunSession : public std::enable_shared_from_this<RunSession> {
public:
    RunSession(JobRunner& jobs, TrainView& view) : jobs_(jobs), view_(view) {}

    /// The control for the run's thread, which reports through `context`.
    RunControl controlFor(const JobRunner::Context& context);
    void setPaused(bool paused);
    /// Ends training early. False when that has been asked already.
    bool finishEarly();
    /// Whether cancelling now would lose only the scores, not the model.
    bool isScoring() const { return progress_.isFinal; }

    /// Set on the GUI thread: the data that is being run, and the answers on show.
    std::shared_ptr<const Dataset> dataset;
    std::optional<Assessment> shown;
    QStringList labels;

private:
    void showSnapshot(const RunResult& run, const Assessment& latest);

    JobRunner& jobs_;
    TrainView& view_;
    Progress progress_;
    std::stop_source finish_;
    std::mutex pauseMutex_;
    std::condition_variable_any resumed_;
    bool paused_ = false;
    std::mutex layoutMutex_;
    Tsne layout_;
};

} // namespace raceway
