#pragma once

#include "app/gui/job_runner.h"
#include "widgets/panels/controls.h"

#include <QProgressBar>

namespace raceway {

/// The oldest few jobs that have run long enough to notice, each with its progress and Cancel.
class JobsBar : public QWidget {
public:
    explicit JobsBar(JobRunner& jobs);

private:
    struct Slot {
        QWidget* widget;
        QLabel* title;
        QProgressBar* progress;
        Index job;
    };

    void refresh();

    JobRunner& jobs_;
    std::array<Slot, 3> slots_{};
    QLabel* more_ = plainLabel("muted");
};

} // namespace raceway
