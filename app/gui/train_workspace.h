#pragma once

#include "app/gui/run_session.h"
#include "core/learning/inference.h"
#include "core/project/report_content.h"
#include "widgets/panels/train_panel.h"

namespace raceway {

/// Owns the models of this sitting, and runs training, evaluation and experiments in the background.
class TrainWorkspace : public QObject {
    Q_OBJECT

public:
    explicit TrainWorkspace(JobRunner& jobs);

    void startTraining();
    void openModel(const QString& path);
    void saveModel(const QString& path);
    void classify(const Subject& subject);
    /// Times the chosen training and experiment in the background. Only while the workspace is on show.
    void refreshEstimates();
    void setHasRecording(bool has);
    /// A model without a file has an empty path there.
    void store(Project& project) const;
    /// Ends any run. The models arrive a little later; one that cannot be read stays listed in the project.
    void restore(const Project& project);
    void noteSaved(const std::shared_ptr<const Model>& model, const QString& path);
    /// Models that are opened from under this folder count as not saved.
    void setScratchFolder(const QString& folder) { scratchFolder_ = folder; }
    /// In the order that `store` lists them.
    std::vector<std::shared_ptr<const Model>> models() const;

    bool isBusy() const { return jobs_.isRunning("run"); }
    bool hasUnsavedModel() const;
    std::shared_ptr<const Model> model() const;
    const std::optional<RunResult>& evaluation() const { return evaluation_; }
    const std::optional<ExperimentSection>& experiment() const { return experiment_; }
    /// The files of the datasets that were run.
    const QStringList& dataPaths() const { return dataPaths_; }

    TrainView* const view = new TrainView;
    TrainPanel* const panel = new TrainPanel;

signals:
    void stateChanged();
    void failed(const QString& cause);
    void informed(const QString& message);
    void windowsWanted(const std::vector<raceway::Subject>& windows, const QString& description);
    void classified(const raceway::Subject& subject, const raceway::Prediction& prediction);

private:
    struct Kept {
        std::shared_ptr<const Model> model;
        QString path;                           ///< Empty until it is saved.
        std::shared_ptr<const Dataset> dataset; ///< Null for a model from a file.
    };

    /// Loads the chosen dataset at `rateHz`, then runs `work(dataset, control, context)`.
    template <typename Work, typename Done>
    void startRun(const QString& title, std::optional<double> rateHz, bool keepsBest, const Work& work,
                  const Done& done);
    void startEvaluation();
    void startExperiment();
    void stop();
    void endRun();
    void keep(Kept kept);
    void showModel(int index);
    void showWindows(const std::function<bool(Index)>& wanted);
    void refreshState();
    /// Runs `start`, and reports a setting that it finds wrong.
    void tryStarting(const std::function<void()>& start);

    JobRunner& jobs_;
    std::shared_ptr<RunSession> session_;
    std::shared_ptr<RunSession> sessionOnShow_; ///< During an experiment, which leaves the plots alone: theirs.
    bool keepsBest_ = false;
    std::vector<Kept> models_;
    int current_ = -1;
    std::optional<RunResult> evaluation_;
    std::optional<ExperimentSection> experiment_;
    QStringList dataPaths_;
    QStringList unreadModels_;
    QString scratchFolder_;
    QVariantMap defaultChoices_ = panel->choices();
    bool hasRecording_ = false;
};

} // namespace raceway
