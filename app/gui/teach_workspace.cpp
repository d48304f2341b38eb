#include "app/gui/teach_workspace.h"

#include <QRandomGenerator>

namespace raceway {

TeachWorkspace::TeachWorkspace(JobRunner& jobs) : jobs_(jobs) {
    LessonBar& bar = *view->lessonBar;
    addEntry(bar.activity, phrase("Explore freely"), {});
    for (const Lesson& lesson : lessons_)
        addEntry(bar.activity, lesson.title, {});
    addEntry(bar.activity, phrase("Quiz: name the fault"), {});
    connect(bar.activity, &QComboBox::currentIndexChanged, this, &TeachWorkspace::chooseActivity);
    connect(bar.previous, &QPushButton::clicked, this, [this] { showStep(step_ - 1); });
    connect(bar.next, &QPushButton::clicked, this, [this] { lesson_ ? showStep(step_ + 1) : askQuestion(); });
    connect(&bar, &LessonBar::answered, this, &TeachWorkspace::reveal);
    connect(panel, &ScenePanel::changed, this, &TeachWorkspace::refresh);
    connect(view, &TeachView::bandMoved, this, [this](Band band) {
        Scene moved = scene();
        moved.band = band;
        panel->setScene(moved);
        refresh();
    });
    chooseActivity(0);
}

void TeachWorkspace::refresh() {
    // A frame that is under way is finished, or a slider that keeps moving would never show one.
    isOutdated_ = jobs_.isRunning("scene");
    if (isOutdated_)
        return;
    jobs_.start(
        {.key = "scene"}, [scene = scene()](const JobRunner::Context& context) { return viewsOf(scene, context.job); },
        [this](SceneViews views) {
            view->showViews(std::move(views));
            if (isOutdated_)
                refresh();
        });
}

void TeachWorkspace::chooseActivity(int index) {
    jobs_.drop("leakage");
    lesson_ = index >= 1 && index <= std::ssize(lessons_) ? &lessons_[index - 1] : nullptr;
    view->setSecret(false);
    view->setFocusOn({});
    panel->setSecret(false);
    if (lesson_)
        showStep(0);
    else if (index > 0)
        askQuestion();
    else
        view->lessonBar->showText(
            phrase("Move a slider, and watch each view follow. Drag on the spectrum to choose the envelope's band."));
}

void TeachWorkspace::showStep(Index step) {
    step_ = step;
    const LessonStep& now = lesson_->steps.at(step);
    const Index steps = std::ssize(lesson_->steps);
    jobs_.drop("leakage");
    view->lessonBar->showStep(now.showsLeakage ? now.text + ' ' + phrase("Training…") : now.text, step, steps);
    view->setFocusOn(now.focus);
    panel->setScene(now.scene);
    refresh();
    if (!now.showsLeakage)
        return;
    jobs_.start(
        {.key = "leakage", .title = phrase("Training"), .lane = JobRunner::Lane::Learning},
        [](const JobRunner::Context& context) { return demonstrateLeakage(context.job); },
        [this, text = now.text, steps](const Leakage& found) {
            view->lessonBar->showStep(text + ' ' +
                                          phrase("Shuffled windows: %1 right. Unseen machines: %2 right.",
                                                 percent(found.shuffled, 0), percent(found.unseenBearings, 0)),
                                      step_, steps);
        });
}

void TeachWorkspace::askQuestion() {
    view->setSecret(true);
    panel->setSecret(true);
    panel->setScene(puzzle(QRandomGenerator::global()->generate()));
    view->lessonBar->showQuestion(
        phrase("A 6205 bearing turns at %1 rpm. What is wrong with it, if anything?", scene().rpm));
    refresh();
}

void TeachWorkspace::reveal(std::optional<Fault> answer) {
    view->setSecret(false);
    panel->setSecret(false);
    const Fault fault = scene().fault;
    const double hz = impactOrder(*ordersOf(Simulation().bearing), fault) * scene().rpm / 60;
    const QString truth = fault == Fault::None
                              ? phrase("The bearing is healthy: no family of lines stands at a fault frequency.")
                              : phrase("%1 fault: the envelope has lines at %2, %3 Hz, and its harmonics.",
                                       phrase(nameOf(faultNames, fault).title), lineName(fault), number(hz, 4));
    view->lessonBar->showAnswer(!answer           ? truth
                                : answer == fault ? phrase("Right. %1", truth)
                                                  : phrase("No. %1", truth));
}

} // namespace raceway
