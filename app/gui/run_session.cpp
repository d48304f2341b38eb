#include "app/gui/run_session.h"

namespace raceway {

RunControl RunSession::controlFor(const JobRunner::Context& context) {
    constexpr double secondsBetweenReports = 0.1;
    const auto self = shared_from_this();
    return {.cancel = context.job.stop,
            .finishEarly = finish_.get_token(),
            .waitWhilePaused =
                [self, context] {
                    std::unique_lock lock(self->pauseMutex_);
                    if (self->paused_)
                        context.post([self] { self->view_.showProgress(self->progress_, self->paused_); });
                    self->resumed_.wait(lock, context.job.stop, [&] { return !self->paused_; });
                },
            .onProgress =
                [self, context, sinceLast = std::make_shared<Stopwatch>()](const Progress& progress) {
                    if (sinceLast->seconds() < secondsBetweenReports)
                        return;
                    *sinceLast = Stopwatch();
                    context.job.onProgress(progress.fraction);
                    context.post([self, progress] { self->view_.showProgress(self->progress_ = progress, false); });
                },
            .onSnapshot =
                [self, context](const RunResult& run, const Assessment& latest) {
                    context.post([self, run, latest] { self->showSnapshot(run, latest); });
                },
            .onWarning = context.showWarning};
}

void RunSession::setPaused(bool paused) {
    const std::scoped_lock lock(pauseMutex_);
    paused_ = paused;
    resumed_.notify_all();
}

bool RunSession::finishEarly() {
    return finish_.request_stop();
}

void RunSession::showSnapshot(const RunResult& run, const Assessment& latest) {
    view_.showSnapshot(run, latest);
    shown = latest;
    labels = run.labels;
    // The layout goes on from where it was, a few iterations to a frame, so that clusters are seen to form.
    jobs_.start(
        {.key = "tsne"},
        [self = shared_from_this(), labels = labels, truth = latest.truth,
         features = latest.readings.features](const JobRunner::Context& context) {
            constexpr int frames = 12;
            const std::scoped_lock lock(self->layoutMutex_);
            self->layout_.setFeatures(features, context.job);
            for (int frame = 0; frame < frames; ++frame) {
                self->layout_.iterate(15, context.job);
                context.post([self, labels, truth, points = self->layout_.layout()] {
                    self->view_.embedding->setPoints(labels, points, truth);
                });
                QThread::msleep(70);
            }
            return true;
        },
        [](bool) {});
}

} // namespace raceway
