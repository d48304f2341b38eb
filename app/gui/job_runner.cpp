#include "app/gui/job_runner.h"

#include <QSemaphore>

namespace raceway {

void JobRunner::Context::postAndWait(const std::function<void()>& function) const {
    const auto done = std::make_shared<QSemaphore>();
    post([function, done] {
        function();
        done->release();
    });
    while (!done->tryAcquire(1, 20))
        job.throwIfStopped();
}

JobRunner::JobRunner() {
    // More threads than cores, so that a long load never holds up a view.
    general_.setMaxThreadCount(QThread::idealThreadCount() + 6);
    learning_.setMaxThreadCount(1);
    learning_.setExpiryTimeout(-1);
}

JobRunner::~JobRunner() {
    shutDown();
}

void JobRunner::shutDown() {
    for (auto& [number, job] : running_)
        job.stop.request_stop();
    running_.clear();
    general_.waitForDone();
    learning_.waitForDone();
}

void JobRunner::launch(Ticket ticket, std::function<std::function<void()>(const Context&)> work) {
    if (!ticket.key.isEmpty())
        drop(ticket.key);
    const Index number = ++lastNumber_;
    QThreadPool& pool = ticket.lane == Lane::Learning ? learning_ : general_;
    Context context{.job = {running_.emplace(number, Running{std::move(ticket)}).first->second.stop.get_token()}};
    context.post = [this, number](std::function<void()> function) {
        QMetaObject::invokeMethod(this, [this, number, function = std::move(function)] {
            if (running_.contains(number))
                function();
        });
    };
    context.showWarning = [this, post = context.post](const QString& warning) {
        post([this, warning] { emit failed(warning); });
    };
    context.job.onProgress = [this, number, post = context.post, last = 0.0](double fraction) mutable {
        if (std::abs(fraction - last) >= 0.01)
            post([this, number, fraction = last = fraction] { running_.at(number).fraction = fraction; });
    };
    pool.start([this, number, context, work = std::move(work)] {
        std::function<void()> deliver;
        QString cause;
        try {
            context.job.throwIfStopped();
            deliver = work(context);
        } catch (const Cancelled&) {
            cause.clear();
        } catch (const std::exception& failure) {
            cause = describe(failure);
        }
        context.post([this, number, deliver, cause] { finish(number, deliver, cause); });
    });
}

void JobRunner::finish(Index number, const std::function<void()>& deliver, const QString& cause) {
    const Ticket ticket = running_.extract(number).mapped().ticket;
    if (deliver)
        deliver();
    else if (ticket.onFailure)
        ticket.onFailure(cause);
    else if (!cause.isEmpty())
        emit failed(cause);
}

void JobRunner::cancel(const QString& key) {
    for (auto& [number, job] : running_) {
        if (job.ticket.key == key)
            job.stop.request_stop();
    }
}

void JobRunner::drop(const QString& key) {
    cancel(key);
    std::erase_if(running_, [&](const auto& job) { return job.second.ticket.key == key; });
}

void JobRunner::waitFor(const QString& key) {
    while (isRunning(key))
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

bool JobRunner::isRunning(const QString& key) const {
    return std::ranges::any_of(running_, [&](const auto& job) { return job.second.ticket.key == key; });
}

void JobRunner::cancelForUser(Index number) {
    const auto found = running_.find(number);
    if (found == running_.end())
        return;
    if (const auto instead = found->second.ticket.onCancelWanted)
        instead();
    else
        found->second.stop.request_stop();
}

} // namespace raceway
