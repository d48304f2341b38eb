#include "app/gui/train_workspace.h"

#include <QFileInfo>

namespace raceway {
namespace {

QString expectedTime(const Estimate& estimate) {
    if (estimate.seconds == 0)
        return phrase("Takes a moment.");
    return estimate.isUpperBound ? phrase("Takes up to %1 on %2.", duration(estimate.seconds), estimate.device)
                                 : phrase("Takes about %1 on %2.", duration(estimate.seconds), estimate.device);
}

} // namespace

TrainWorkspace::TrainWorkspace(JobRunner& jobs) : jobs_(jobs), session_(std::make_shared<RunSession>(jobs, *view)) {
    connect(panel->train, &QPushButton::clicked, this, &TrainWorkspace::startTraining);
    connect(panel->evaluate, &QPushButton::clicked, this, &TrainWorkspace::startEvaluation);
    connect(panel->runExperiment, &QPushButton::clicked, this, &TrainWorkspace::startExperiment);
    connect(panel->stop, &QPushButton::clicked, this, &TrainWorkspace::stop);
    connect(panel->pause, &QPushButton::toggled, this, [this](bool paused) {
        session_->setPaused(paused);
        panel->pause->setText(paused ? phrase("Resume") : phrase("Pause"));
    });
    connect(panel->models, &QComboBox::activated, this, &TrainWorkspace::showModel);
    connect(panel, &TrainPanel::requestChanged, this, &TrainWorkspace::refreshEstimates);
    connect(view->embedding, &TsneChart::pointClicked, this,
            [this](Index point) { showWindows([point](Index i) { return i == point; }); });
    connect(view->confusion, &ConfusionView::cellClicked, this, [this](Index truth, Index predicted) {
        showWindows([&](Index i) {
            return session_->shown->truth[i] == truth &&
                   mostLikely(session_->shown->readings.probabilities[i]) == predicted;
        });
    });
}

void TrainWorkspace::tryStarting(const std::function<void()>& start) {
    try {
        if (!isBusy())
            start();
    } catch (const Error& error) {
        emit failed(describe(error));
    }
}

template <typename Work, typename Done>
void TrainWorkspace::startRun(const QString& title, std::optional<double> rateHz, bool keepsBest, const Work& work,
                              const Done& done) {
    jobs_.cancel("estimate");
    keepsBest_ = keepsBest;
    session_ = std::make_shared<RunSession>(jobs_, *view);
    view->showProgress({phrase("Loading the dataset")}, false);
    const auto giveUp = [this](const QString& cause) {
        const bool emptiedThePlots = !sessionOnShow_;
        endRun();
        if (!cause.isEmpty())
            emit failed(cause);
        if (emptiedThePlots)
            showModel(current_);
    };
    jobs_.start(
        {.key = "run",
         .title = title,
         .lane = JobRunner::Lane::Learning,
         .onFailure = giveUp,
         .onCancelWanted = [this] { stop(); }},
        [this, work, rateHz, name = panel->dataset(), session = session_](const JobRunner::Context& context) {
            const auto dataset = std::make_shared<const Dataset>(loadDataset(name, {}, rateHz, context.job));
            context.post([this, session, dataset] {
                session->dataset = dataset;
                dataPaths_ += dataset->files;
                if (!dataset->notes.isEmpty())
                    emit failed(dataset->notes.join('\n'));
            });
            return work(*dataset, session->controlFor(context), context);
        },
        [this, done](auto result) {
            endRun();
            done(std::move(result));
            refreshState();
        });
    refreshState();
}

void TrainWorkspace::startTraining() {
    tryStarting([this] {
        const TrainRequest request = panel->trainRequest();
        view->showStart(phrase("Training %1", titleOf(request.recipe)));
        startRun(
            phrase("Training"), std::nullopt, true,
            [request](const Dataset& dataset, const RunControl& control, const auto&) {
                return train(dataset, request, control);
            },
            [this](Model model) { keep({std::make_shared<const Model>(std::move(model)), {}, session_->dataset}); });
    });
}

void TrainWorkspace::startEvaluation() {
    tryStarting([this] {
        const TrainRequest request = panel->trainRequest();
        view->showStart(phrase("Evaluating %1", model()->run.model));
        startRun(
            phrase("Evaluating"), model()->rateHz, false,
            [request, model = model()](const Dataset& dataset, const RunControl& control, const auto&) {
                return Predictor(*model, request.device, control.onWarning).evaluate(dataset, request.noise, control);
            },
            [this](RunResult run) {
                view->showFinished(run);
                session_->shown = run.test;
                session_->labels = run.labels;
                evaluation_ = std::move(run);
            });
    });
}

void TrainWorkspace::startExperiment() {
    tryStarting([this] {
        const auto show = [this](ExperimentSection finished) {
            view->showExperiment(finished.result, finished.specimens);
            experiment_ = std::move(finished);
        };
        const ExperimentRequest request = panel->experimentRequest();
        sessionOnShow_ = session_;
        startRun(
            phrase("Experiment"), std::nullopt, false,
            [show, request](const Dataset& dataset, RunControl control, const JobRunner::Context& context) {
                control.onSnapshot = nullptr;
                const ExperimentResult result =
                    runExperiment(dataset, request, control, [&](const ExperimentResult& soFar) {
                        context.post([show, soFar] { show({soFar}); });
                    });
                return ExperimentSection{result, specimensOf(result)};
            },
            show);
    });
}

void TrainWorkspace::stop() {
    panel->pause->setChecked(false);
    const bool isTraining = keepsBest_ && session_->dataset;
    if (isTraining && session_->finishEarly())
        view->showProgress({phrase("Stopping"), 1}, false);
    else if (!isTraining || session_->isScoring())
        jobs_.cancel("run");
}

void TrainWorkspace::endRun() {
    jobs_.drop("tsne");
    panel->pause->setChecked(false);
    view->hideProgress();
    if (sessionOnShow_)
        session_ = std::exchange(sessionOnShow_, nullptr);
    refreshState();
}

void TrainWorkspace::keep(Kept kept) {
    models_.push_back(std::move(kept));
    if (isBusy())
        return refreshState();
    showModel(int(models_.size()) - 1);
}

void TrainWorkspace::showModel(int index) {
    if (std::exchange(current_, index) != index)
        evaluation_.reset();
    session_ = std::make_shared<RunSession>(jobs_, *view);
    if (index < 0) {
        view->showNothing();
    } else {
        const RunResult& run = models_[index].model->run;
        view->showFinished(run);
        session_->dataset = models_[index].dataset;
        session_->shown = run.test;
        session_->labels = run.labels;
    }
    refreshState();
}

void TrainWorkspace::refreshState() {
    QStringList titles;
    for (const Kept& kept : models_)
        titles << (kept.path.isEmpty() ? phrase("%1. %2, not saved", titles.size() + 1, kept.model->run.model)
                                       : QFileInfo(kept.path).fileName());
    panel->showModels(titles, current_);
    panel->setState(isBusy(), hasRecording_);
    emit stateChanged();
}

void TrainWorkspace::setHasRecording(bool has) {
    hasRecording_ = has;
    refreshState();
}

bool TrainWorkspace::hasUnsavedModel() const {
    return std::ranges::any_of(models_, &QString::isEmpty, &Kept::path);
}

std::shared_ptr<const Model> TrainWorkspace::model() const {
    return current_ < 0 ? nullptr : models_[current_].model;
}

void TrainWorkspace::openModel(const QString& path) {
    jobs_.start(
        {.title = phrase("Opening %1", QFileInfo(path).fileName())},
        [path](const auto&) { return std::make_shared<const Model>(loadModel(path)); },
        [this, path](std::shared_ptr<const Model> model) { keep({std::move(model), path}); });
}

void TrainWorkspace::saveModel(const QString& path) {
    jobs_.start(
        {.key = "write " + path, .title = phrase("Saving the model")},
        [path, model = model()](const auto&) {
            raceway::saveModel(path, *model);
            return path;
        },
        [this, model = model()](const QString& saved) {
            noteSaved(model, saved);
            emit informed(phrase("Saved %1", saved));
        });
}

void TrainWorkspace::noteSaved(const std::shared_ptr<const Model>& model, const QString& path) {
    // A model that was in this file before is now in memory only.
    for (Kept& kept : models_)
        kept.path = kept.model == model ? path : kept.path == path ? QString() : kept.path;
    refreshState();
}

std::vector<std::shared_ptr<const Model>> TrainWorkspace::models() const {
    std::vector<std::shared_ptr<const Model>> models(models_.size());
    std::ranges::transform(models_, models.begin(), &Kept::model);
    return models;
}

void TrainWorkspace::store(Project& project) const {
    project.dataset = panel->dataset();
    project.trainingChoices = panel->choices();
    std::ranges::transform(models_, std::back_inserter(project.models), &Kept::path);
    project.models += unreadModels_;
    project.currentModel = current_;
    project.evaluation = evaluation_;
    project.experiment = experiment_ ? std::optional(experiment_->result) : std::nullopt;
}

void TrainWorkspace::restore(const Project& project) {
    panel->pause->setChecked(false);
    for (const char* key : {"run", "classify"})
        jobs_.drop(key);
    endRun();
    models_.clear();
    unreadModels_ = project.models;
    showModel(-1);
    evaluation_ = project.evaluation;
    experiment_ = project.experiment ? std::optional(ExperimentSection{*project.experiment}) : std::nullopt;
    panel->setChoices(defaultChoices_);
    panel->setChoices(project.trainingChoices);
    panel->chooseDataset(project.dataset);
    jobs_.start(
        {.key = "open models", .title = phrase("Opening the project's models")},
        [this, project](const JobRunner::Context& context) {
            std::vector<Kept> models;
            for (const QString& path : project.models) {
                try {
                    models.push_back({std::make_shared<const Model>(loadModel(path)), path});
                } catch (const Error& error) {
                    context.post([this, cause = describe(error)] { emit failed(cause); });
                }
            }
            return std::pair(models, project.experiment ? specimensOf(*project.experiment) : std::vector<Specimen>());
        },
        [this, current = int(project.currentModel)](const std::pair<std::vector<Kept>, std::vector<Specimen>>& found) {
            const auto evaluation = evaluation_;
            for (Kept kept : found.first) {
                unreadModels_.removeOne(kept.path);
                kept.path = QFileInfo(kept.path).path() == scratchFolder_ ? QString() : kept.path;
                keep(std::move(kept));
            }
            if (current >= 0 && current < std::ssize(models_) && !isBusy())
                showModel(current);
            evaluation_ = evaluation;
            if (experiment_) {
                experiment_->specimens = found.second;
                view->showExperiment(experiment_->result, experiment_->specimens);
            }
            if (evaluation_)
                view->showFinished(*evaluation_);
            refreshState();
        });
}

void TrainWorkspace::classify(const Subject& subject) {
    jobs_.cancel("estimate");
    jobs_.start(
        {.key = "classify", .title = phrase("Classifying"), .lane = JobRunner::Lane::Learning},
        [subject, model = model(), device = panel->getDeviceChoice()](const JobRunner::Context& context) {
            return Predictor(*model, device, context.showWarning)
                .predict(subject.recording, subject.channelIndex, subject.span, context.job);
        },
        [this, subject](const Prediction& prediction) { emit classified(subject, prediction); });
}

void TrainWorkspace::showWindows(const std::function<bool(Index)>& wanted) {
    const auto& shown = session_->shown;
    if (!shown || !session_->dataset || shown->windows.empty())
        return emit informed(
            phrase("A model file holds no signals. Evaluate it on a dataset to see the windows behind a cell."));
    std::vector<Subject> windows;
    QString description;
    for (Index i = 0; i < std::ssize(shown->windows); ++i) {
        if (!wanted(i))
            continue;
        Recording recording = recordingOf(session_->dataset->sources[shown->windows[i].source]);
        recording.name = phrase("%1 in %2", recording.name, session_->dataset->name);
        windows.push_back({std::move(recording), 0, Span{shown->windows[i].first, shown->windowLength}});
        description = phrase("True class %1, predicted %2.", session_->labels[shown->truth[i]],
                             session_->labels[mostLikely(shown->readings.probabilities[i])]);
    }
    if (!windows.empty())
        emit windowsWanted(windows, description);
}

void TrainWorkspace::refreshEstimates() {
    if (!view->isVisible() || isBusy())
        return;
    const auto showProblem = [this](const QString& cause) { panel->showEstimates(cause, {}, true); };
    try {
        const ExperimentRequest request = panel->experimentRequest();
        const QString waiting = phrase("Working out the time…");
        panel->showEstimates(waiting, waiting, false);
        jobs_.start(
            {.key = "estimate", .lane = JobRunner::Lane::Learning, .onFailure = showProblem},
            [this, request, waiting, name = panel->dataset()](const JobRunner::Context& context) {
                const Dataset dataset = loadDataset(name, {}, std::nullopt, context.job);
                const QString training = expectedTime(estimateTraining(dataset, request.base, context.job));
                context.post([this, training, waiting] { panel->showEstimates(training, waiting, false); });
                try {
                    return QStringList{training, expectedTime(estimateExperiment(dataset, request, context.job))};
                } catch (const Error& error) {
                    return QStringList{training, describe(error)};
                }
            },
            [this](const QStringList& times) { panel->showEstimates(times[0], times[1], false); });
    } catch (const Error& error) {
        jobs_.drop("estimate");
        showProblem(describe(error));
    }
}

} // namespace raceway
