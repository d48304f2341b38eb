#include "app/gui/project_session.h"

#include "core/project/relink.h"

#include <QStandardPaths>
#include <QUuid>

namespace raceway {
namespace {

/// Each window autosaves into a folder of its own under this one, and holds a lock there while it lives.
QDir recoveryRoot() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/raceway/recovery"};
}

QString autosaveIn(const QString& folder) {
    return recoveryRoot().filePath(folder) + "/autosave." + projectExtension;
}

QString lockOf(const QString& autosave) {
    return QFileInfo(autosave).path() + "/lock";
}

using Models = std::vector<std::shared_ptr<const Model>>;

/// Writes each model that has no file yet into `folder`, under a name that is free, and returns all their paths.
QStringList withModelsSaved(QStringList paths, const Models& models, const QDir& folder) {
    for (qsizetype i = 0; i < paths.size(); ++i) {
        for (int number = 1; paths[i].isEmpty(); ++number) {
            const QString candidate =
                folder.filePath(models[i]->recipe.model + '-' + toText(number) + '.' + modelExtension);
            if (QFileInfo::exists(candidate))
                continue;
            folder.mkpath(".");
            saveModel(candidate, *models[i]);
            paths[i] = candidate;
        }
    }
    return paths;
}

} // namespace

ProjectSession::ProjectSession(JobRunner& jobs, Workspaces& workspaces)
    : jobs_(jobs), workspaces_(workspaces), autosavePath_(autosaveIn(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(lockOf(autosavePath_)) {
    settling_.setSingleShot(true);
    settling_.setInterval(400);
    autosaving_.setSingleShot(true);
    autosaving_.setInterval(1500);
    connect(&settling_, &QTimer::timeout, this, &ProjectSession::settle);
    connect(&autosaving_, &QTimer::timeout, this, &ProjectSession::autosave);
    connect(&workspaces.analyse, &AnalyseWorkspace::edited, this, &ProjectSession::noteWork);
    connect(&workspaces.analyse, &AnalyseWorkspace::rearranged, this, &ProjectSession::noteChange);
    for (BatchWorkspace* batch : {&workspaces.survey, &workspaces.trend})
        connect(batch, &BatchWorkspace::edited, this, &ProjectSession::noteChange);
    connect(&workspaces.train, &TrainWorkspace::stateChanged, &autosaving_, qOverload<>(&QTimer::start));
    history_.restart(workspaces_.editable());
    savedSubstance_ = substanceOf(workspaces_.whole());
}

void ProjectSession::applyEditable(const Project& project) {
    workspaces_.analyse.restore(project);
    workspaces_.survey.setRequest(project.survey);
    workspaces_.trend.setRequest(project.trend);
    workspaces_.report = project.report;
    autosaving_.start();
    emit stateChanged();
}

void ProjectSession::adopt(const Project& project, const QString& path) {
    path_ = path;
    hasWork_ = false;
    workspaces_.train.restore(project);
    applyEditable(project);
    history_.restart(workspaces_.editable());
    savedSubstance_ = substanceOf(workspaces_.whole());
    settling_.stop();
    emit stateChanged();
}

bool ProjectSession::hasUnsavedWork() {
    const bool matters =
        hasWork_ || !path_.isEmpty() || workspaces_.train.evaluation() || workspaces_.train.experiment();
    return workspaces_.train.hasUnsavedModel() || (matters && substanceOf(workspaces_.whole()) != savedSubstance_);
}

void ProjectSession::noteWork() {
    hasWork_ = true;
    noteChange();
}

void ProjectSession::noteChange() {
    settling_.start();
    emit stateChanged();
}

void ProjectSession::settle() {
    settling_.stop();
    history_.record(workspaces_.editable());
    if (!autosaving_.isActive())
        autosaving_.start();
    emit stateChanged();
}

void ProjectSession::undo() {
    settle();
    if (history_.canUndo())
        applyEditable(history_.undo());
}

void ProjectSession::redo() {
    settle();
    if (history_.canRedo())
        applyEditable(history_.redo());
}

void ProjectSession::startAfresh() {
    jobs_.drop("open project");
    adopt({}, {});
}

void ProjectSession::load(const QString& file, const std::function<void(const Project&)>& done) {
    jobs_.start(
        {.key = "open project", .title = phrase("Opening %1", QFileInfo(file).fileName())},
        [file](const JobRunner::Context& context) {
            Project project = loadProject(file);
            reopenAll(project.recordings, QFileInfo(file).absolutePath(), context.job);
            return project;
        },
        done);
}

void ProjectSession::open(const QString& path) {
    load(path, [this, path](const Project& project) {
        adopt(project, path);
        emit opened(path);
    });
}

void ProjectSession::save(const QString& path, const std::function<void()>& then) {
    const Models models = workspaces_.train.models();
    jobs_.start(
        {.key = "write " + path, .title = phrase("Saving the project")},
        [path, models, original = workspaces_.whole()](const auto&) {
            Project project = original;
            const QFileInfo file(path);
            project.models = withModelsSaved(project.models, models,
                                             QDir(file.absolutePath() + '/' + file.completeBaseName() + "-models"));
            saveProject(path, project);
            return project;
        },
        [this, path, models, then](const Project& project) {
            for (std::size_t i = 0; i < models.size(); ++i)
                workspaces_.train.noteSaved(models[i], project.models[qsizetype(i)]);
            path_ = path;
            savedSubstance_ = substanceOf(project);
            autosaving_.start();
            emit saved(path);
            emit stateChanged();
            if (then)
                then();
        });
}

void ProjectSession::autosave() {
    if (jobs_.isRunning("autosave"))
        return autosaving_.start();
    if (!hasUnsavedWork()) {
        autosavedSubstance_.clear();
        QFile::remove(autosavePath_);
        return;
    }
    const Project project = workspaces_.whole();
    if (std::exchange(autosavedSubstance_, substanceOf(project)) == autosavedSubstance_)
        return;
    const QDir folder(QFileInfo(autosavePath_).path());
    if (!lock_.isLocked() && folder.mkpath("."))
        lock_.tryLock();
    jobs_.start(
        {.key = "autosave"},
        [original = project, folder, path = autosavePath_, models = workspaces_.train.models()](const auto&) {
            Project copy = original;
            for (qsizetype i = 0; i < copy.models.size(); ++i) {
                if (!copy.models[i].isEmpty())
                    continue;
                // A model never changes, so its training time tells it from the others and it is written once.
                copy.models[i] = folder.filePath(number(models[i]->run.seconds, 15) + '.' + modelExtension);
                if (!QFileInfo::exists(copy.models[i]))
                    saveModel(copy.models[i], *models[i]);
            }
            saveProject(path, copy);
            return true;
        },
        [](bool) {});
}

QString ProjectSession::abandonedWork() const {
    for (const QString& folder : recoveryRoot().entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QString autosave = autosaveIn(folder);
        QLockFile lock(lockOf(autosave));
        lock.setStaleLockTime(0);
        if (autosave != autosavePath_ && QFileInfo::exists(autosave) && lock.tryLock())
            return autosave;
    }
    return {};
}

void ProjectSession::recover(const QString& autosave) {
    load(autosave, [this, autosave](const Project& project) {
        // This window takes the folder over, so that the work stays safe until it is saved.
        endCleanly();
        const QString from = QFileInfo(autosave).path();
        const QString to = QFileInfo(autosavePath_).path();
        QDir().rename(from, to);
        lock_.tryLock();
        Project moved = project;
        moved.models.replaceInStrings(from, to);
        workspaces_.train.setScratchFolder(to);
        adopt(moved, {});
        savedSubstance_.clear();
        noteWork();
    });
}

void ProjectSession::discard(const QString& autosave) {
    QDir(QFileInfo(autosave).path()).removeRecursively();
}

void ProjectSession::endCleanly() {
    autosaving_.stop();
    settling_.stop();
    jobs_.waitFor("autosave");
    lock_.unlock();
    discard(autosavePath_);
}

} // namespace raceway
