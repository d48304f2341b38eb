#pragma once

#include "app/gui/job_runner.h"
#include "widgets/panels/analyse_view.h"

namespace raceway {

/// Computes the view that is on show, and draws it when it is ready.
void refreshView(JobRunner& jobs, AnalyseView& view, const Subject& subject, const ViewSettings& settings,
                 const std::optional<Subject>& overlay);

/// The samples that `seconds` covers, at least enough to analyse, inside `whole`.
Span spanWithin(QCPRange seconds, double rateHz, Span whole);

} // namespace raceway
