#pragma once

#include "core/base/job.h"

#include <QObject>
#include <QThreadPool>

#include <map>

namespace raceway {

/// Runs work off the GUI thread and brings its results back. A job replaces any earlier one with its key, whose
/// results are then dropped. All callbacks but the work itself run on the GUI thread.
class JobRunner : public QObject {
    Q_OBJECT

public:
    enum class Lane {
        General,
        Learning ///< One thread, since LibTorch's random generator belongs to the whole process.
    };

    struct Ticket {
        QString key;   ///< Empty: the job replaces no other.
        QString title; ///< Empty: the job is not listed.
        Lane lane = Lane::General;
        /// Gets the cause, or an empty text after a cancel. Without it, causes go to `failed`.
        std::function<void(const QString&)> onFailure;
        std::function<void()> onCancelWanted; ///< Replaces plain cancelling when the user asks for that.
    };

    /// What a job's work is given.
    struct Context {
        Job job;
        /// Runs a function on the GUI thread, unless the job has been replaced by then.
        std::function<void(std::function<void()>)> post;
        /// Reports, through `failed`, a problem that the job continues in spite of.
        std::function<void(const QString&)> showWarning;

        /// Returns once the function has run, so that the window answers its user between a job's many steps.
        /// Throws Cancelled if the job is stopped first.
        void postAndWait(const std::function<void()>& function) const;
    };

    struct Running {
        Ticket ticket;
        std::stop_source stop;
        Stopwatch age;
        double fraction = 0;
    };

    JobRunner();
    ~JobRunner() override;

    /// `work(context)` must own all that it reads. `done` gets what it returns.
    template <typename Work, typename Done>
    void start(Ticket ticket, Work work, Done done) {
        launch(std::move(ticket),
               [work = std::move(work), done = std::move(done)](const Context& context) -> std::function<void()> {
                   return [done, result = std::make_shared<std::invoke_result_t<Work, Context>>(work(context))] {
                       done(std::move(*result));
                   };
               });
    }

    /// Asks the job to stop. It still reports how it ended.
    void cancel(const QString& key);
    /// Asks the job to stop, and forgets it.
    void drop(const QString& key);
    /// Blocks until the job has ended. Only for short work.
    void waitFor(const QString& key);
    bool isRunning(const QString& key) const;
    /// By rising number, which is the order of starting.
    const std::map<Index, Running>& running() const { return running_; }
    void cancelForUser(Index number);
    /// Drops every job and waits for the workers.
    void shutDown();

signals:
    void failed(const QString& cause);

private:
    void launch(Ticket ticket, std::function<std::function<void()>(const Context&)> work);
    void finish(Index number, const std::function<void()>& deliver, const QString& cause);

    std::map<Index, Running> running_;
    Index lastNumber_ = 0;
    QThreadPool general_;
    QThreadPool learning_;
};

} // namespace raceway
