#pragma once

#include "app/gui/file_actions.h"

namespace raceway {

bool hasAnythingToReport(const Workspaces& workspaces);

/// Opens the report's dialog, keeps its preview fresh, and saves what the preview shows.
void editReport(QWidget* window, JobRunner& jobs, Workspaces& workspaces, FileActions& files, bool prefersSurvey);

} // namespace raceway
