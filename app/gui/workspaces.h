#pragma once

#include "app/gui/analyse_workspace.h"
#include "app/gui/batch_workspace.h"
#include "app/gui/train_workspace.h"

namespace raceway {

/// All that holds the user's work.
struct Workspaces {
    explicit Workspaces(JobRunner& jobs)
        : analyse(jobs), survey(jobs, BatchWorkspace::Kind::Survey), trend(jobs, BatchWorkspace::Kind::Trend),
          train(jobs) {}

    /// What undo covers.
    Project editable() const {
        Project project{.survey = survey.request(), .trend = trend.request(), .report = report};
        analyse.store(project);
        return project;
    }

    Project whole() const {
        Project project = editable();
        train.store(project);
        return project;
    }

    /// Every file that an export must not replace.
    QStringList inputPaths() const { return analyse.openPaths() + survey.paths() + trend.paths() + train.dataPaths(); }

    AnalyseWorkspace analyse;
    BatchWorkspace survey;
    BatchWorkspace trend;
    TrainWorkspace train;
    ReportOptions report;
};

} // namespace raceway
