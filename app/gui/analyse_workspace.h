#pragma once

#include "app/gui/job_runner.h"
#include "app/gui/marking.h"
#include "core/project/project.h"
#include "widgets/panels/machine_panel.h"
#include "widgets/panels/recording_list.h"
#include "widgets/panels/view_settings_panel.h"

#include <QCheckBox>

namespace raceway {

/// Owns the open recordings, and keeps the views in step with the selection and the settings. Only the view on
/// show is computed.
class AnalyseWorkspace : public QObject {
    Q_OBJECT

public:
    explicit AnalyseWorkspace(JobRunner& jobs);

    /// Adds and shows a recording. One that is open already keeps the user's work, unless it now reads otherwise.
    void add(Recording recording);
    /// Shows the subject, keeping what the user has done to its recording if that is open already.
    void show(const Subject& subject);
    void closeCurrent();
    /// Takes the unreadable recording on view from `path`, and looks for any others beside it.
    void relink(const QString& path);
    void store(Project& project) const;
    /// Without a signal of change.
    void restore(const Project& project);
    /// Steps through stretches of recordings, which `description` introduces.
    void showTour(std::vector<Subject> stops, const QString& description);
    void showPrediction(const Subject& classified, const Prediction& prediction);

    /// What is on view, if it can be analysed.
    std::optional<Subject> subject() const;
    const ViewSettings& settings() const { return settings_->settings(); }
    QStringList openPaths() const;

    RecordingList* const list = new RecordingList;
    AnalyseView* const view = new AnalyseView;
    QWidget* const panel = new QWidget;
    QPushButton* const classify = button(phrase("Classify with the model"), "classifyHere");

signals:
    void subjectChanged();
    /// The user typed or made something, which closing would lose.
    void edited();
    /// Recordings were opened or closed, or a view was set.
    void rearranged();

private:
    void connectViews();
    void connectEdits();
    void select(Index recording, Index channel, std::optional<Span> span = std::nullopt);
    /// Changes what is known of the recording on view.
    void edit(const std::function<void(Recording&, Channel&)>& change);
    /// The same for the rate or the unit, on which derived channels depend.
    void editSource(const std::function<void(Recording&, Channel&)>& change);
    void setRate(double rateHz);
    void selectSpan(std::optional<QCPRange> seconds);
    void selectBand(std::optional<Band> band);
    void showStop(Index stop);
    void refreshWaveform();
    void refreshView();
    void refreshVerdict();
    void refreshLists();
    void showEvidence(const Evidence& evidence);
    void askToProcess();
    /// Replaces the recording on view with what `work` makes of it on a worker, and shows its last channel if
    /// `showLast`.
    void rework(const std::function<void(Recording&, const Job&)>& work, bool showLast, QDialog* dialog = nullptr,
                const std::function<void(const QString&)>& onFailure = {});
    std::optional<Subject> overlay() const;

    JobRunner& jobs_;
    ViewSettingsPanel* settings_ = new ViewSettingsPanel;
    Marking marking_{*view};
    MachinePanel* machine_ = new MachinePanel;
    QCheckBox* showAttention_ = named(new QCheckBox(phrase("Shade what it attended to")), "showAttention");
    std::vector<Recording> recordings_;
    Index current_ = -1;
    Index channel_ = 0;
    std::optional<Span> span_;
    std::optional<Series> series_;
    std::optional<Series> attention_;
    std::vector<Subject> tour_;
    QString tourDescription_;
    Index tourStop_ = 0;
};

} // namespace raceway
