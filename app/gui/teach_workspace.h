#pragma once

#include "app/gui/job_runner.h"
#include "core/project/lessons.h"
#include "widgets/teach/scene_panel.h"
#include "widgets/teach/teach_view.h"

namespace raceway {

/// Keeps the views in step with the sliders, and runs the lessons and the quiz.
class TeachWorkspace : public QObject {
    Q_OBJECT

public:
    explicit TeachWorkspace(JobRunner& jobs);

    /// Nothing is computed until the workspace is first shown.
    void refresh();
    const Scene& scene() const { return panel->scene(); }

    TeachView* const view = new TeachView;
    ScenePanel* const panel = new ScenePanel;

private:
    void chooseActivity(int index);
    void showStep(Index step);
    void askQuestion();
    void reveal(std::optional<Fault> answer);

    JobRunner& jobs_;
    std::vector<Lesson> lessons_ = lessons();
    const Lesson* lesson_ = nullptr;
    Index step_ = 0;
    bool isOutdated_ = false;
};

} // namespace raceway
