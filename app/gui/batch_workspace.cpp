#include "app/gui/batch_workspace.h"

namespace raceway {
namespace {

QString keyOf(BatchWorkspace::Kind kind) {
    return kind == BatchWorkspace::Kind::Trend ? "trend." : "survey.";
}

} // namespace

BatchWorkspace::BatchWorkspace(JobRunner& jobs, Kind kind)
    : view(new BatchView(keyOf(kind))), panel(new BatchPanel(keyOf(kind), kind == Kind::Trend)), jobs_(jobs),
      kind_(kind) {
    connect(panel, &BatchPanel::changed, this, [this] { setInputs(inputs_); });
    connect(view, &BatchView::chosen, this, &BatchWorkspace::open);
    refresh();
}

void BatchWorkspace::setInputs(const QStringList& inputs) {
    inputs_ = inputs;
    refresh();
    emit edited();
}

void BatchWorkspace::setRequest(const BatchRequest& request) {
    if (request == this->request())
        return;
    panel->setChoices(request.overrides, request.baseline);
    inputs_ = request.inputs;
    refresh();
}

void BatchWorkspace::refresh() {
    const bool isTrend = kind_ == Kind::Trend;
    const QString title = isTrend ? phrase("Trend") : phrase("Survey");
    result_ = {};
    emit finished();
    if (inputs_.isEmpty()) {
        jobs_.drop(keyOf(kind_));
        return view->showInstead(
            title,
            isTrend
                ? phrase("Choose or drop a folder of recordings from one measuring point, with dates in their names.")
                : phrase("Choose or drop files, a folder or a manifest, to diagnose them all."));
    }
    view->showInstead(title, phrase("Reading the recordings…"));
    jobs_.start(
        {.key = keyOf(kind_),
         .title = title,
         .onFailure =
             [this, title](const QString& cause) {
                 view->showInstead(title, cause.isEmpty() ? phrase("Cancelled.") : cause);
             }},
        [request = request(), isTrend](const JobRunner::Context& context) {
            Result result{entriesOf(request.inputs)};
            if (isTrend)
                result.trend = trendOf(result.entries, openerWith(request.overrides), request.baseline, context.job);
            else
                result.survey = survey(result.entries, openerWith(request.overrides), context.job);
            return result;
        },
        [this](Result result) {
            result_ = std::move(result);
            result_.trend ? view->showTrend(*result_.trend) : view->showSurvey(result_.survey);
            emit finished();
        });
}

void BatchWorkspace::open(Index place) {
    const Entry entry = result_.entries.at(result_.trend ? result_.trend->points.at(place).entry : place);
    jobs_.start(
        {.key = "open " + entry.path, .title = phrase("Opening %1", QFileInfo(entry.path).fileName())},
        [entry, open = openerWith(panel->overrides())](const JobRunner::Context& context) {
            return open(entry, context.job);
        },
        [this](const Subject& subject) { emit subjectWanted(subject); });
}

} // namespace raceway
