#pragma once

#include "app/gui/job_runner.h"
#include "widgets/panels/batch_panel.h"
#include "widgets/panels/batch_view.h"

namespace raceway {

/// The Survey workspace or the Trend workspace: many recordings, read again whenever an assumption changes.
class BatchWorkspace : public QObject {
    Q_OBJECT

public:
    enum class Kind { Survey, Trend };

    BatchWorkspace(JobRunner& jobs, Kind kind);

    /// Recordings, folders or manifests.
    void setInputs(const QStringList& inputs);
    BatchRequest request() const { return {inputs_, panel->overrides(), panel->baseline()}; }
    void setRequest(const BatchRequest& request);
    /// The inputs and every file that they led to.
    QStringList paths() const { return inputs_ + pathsOf(result_.entries); }
    const std::vector<Entry>& entries() const { return result_.entries; }
    const std::optional<Trend>& trend() const { return result_.trend; }
    Table table() const { return result_.trend ? tableOf(*result_.trend) : tableOf(result_.survey); }

    BatchView* const view;
    BatchPanel* const panel;

signals:
    void edited();
    void finished();
    void subjectWanted(const raceway::Subject& subject);

private:
    struct Result {
        std::vector<Entry> entries;
        Survey survey;
        std::optional<Trend> trend;
    };

    void refresh();
    void open(Index place);

    JobRunner& jobs_;
    Kind kind_;
    QStringList inputs_;
    Result result_;
};

} // namespace raceway
