#pragma once

#include "app/gui/importer.h"
#include "app/gui/workspaces.h"

namespace raceway {

/// Everything that asks for a file name, and the reading and writing that follows.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QWidget* window, JobRunner& jobs, Workspaces& workspaces);

    /// Opens each by what it is. A set of recordings is for training if it has labels, for a trend if it has dates, and
    /// otherwise for a survey.
    void open(const QStringList& paths);
    void askToOpen();
    void askToPreview();
    void askToRelink();
    void exportRecording();
    void exportFeatures();
    void askToOpenModel();
    void askToSaveModel();
    void askForManifest();
    void askForFolder();
    void askForBatch(BatchWorkspace& batch, bool folder);
    void exportBatch(const BatchWorkspace& batch);
    /// Starts from the chosen dataset when `fromChosen`, and otherwise from the open recordings.
    void editDataset(bool fromChosen);
    void exportFigure(Figure& figure, QSize size, const QString& name);
    void exportExercises();
    /// Runs `writing` on a worker, and says when the file is saved.
    void write(const QString& path, std::function<void(const Job&)> writing);

    const QString& folder() const { return folder_; }
    /// Empty when the user declines, or picks a file that is an input.
    QString askWhereToSave(const QString& title, const QString& name, const QStringList& filters,
                           const QStringList& alsoInputs = {});

signals:
    void recordingOpened(const QString& path);
    void projectWanted(const QString& path);
    void batchOpened(raceway::BatchWorkspace* batch);
    void reportEdited();
    void trainingFileOpened();
    void failed(const QString& cause);
    void informed(const QString& message);

private:
    void openSet(const QString& path);
    QStringList askForRecordings(QWidget* parent);
    void showEditor(const std::vector<Entry>& entries, const QString& name);

    QWidget* window_;
    JobRunner& jobs_;
    Workspaces& workspaces_;
    AnalyseWorkspace& analyse_ = workspaces_.analyse;
    TrainWorkspace& train_ = workspaces_.train;
    Importer importer_{window_, jobs_};
    QString folder_;
};

} // namespace raceway
