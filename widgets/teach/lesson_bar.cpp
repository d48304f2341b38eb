#include "widgets/teach/lesson_bar.h"

namespace raceway {

LessonBar::LessonBar() {
    withRole(this, "card");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    activity->setMinimumContentsLength(26);
    activity->setAccessibleName(phrase("Lesson"));
    previous->setShortcut(Qt::Key_PageUp);
    next->setShortcut(Qt::Key_PageDown);
    QBoxLayout* choices = row({}, answers_);
    for (const auto& name : faultNames) {
        QPushButton* choice = button(phrase(name.title), qPrintable(QString("answer.") + name.key));
        connect(choice, &QPushButton::clicked, this, [this, fault = name.value] { emit answered(fault); });
        choices->addWidget(choice);
    }
    QPushButton* giveUp = button(phrase("Show"), "showAnswer", "quiet");
    connect(giveUp, &QPushButton::clicked, this, [this] { emit answered(std::nullopt); });
    choices->addWidget(giveUp);
    column({holding(row({activity, nullptr, place_, previous, next})), text_, holding(row({answers_, nullptr}))}, this)
        ->setContentsMargins(12, 8, 12, 4);
}

void LessonBar::showText(const QString& text) {
    text_->setText(text);
    for (QWidget* control : std::initializer_list<QWidget*>{place_, previous, next, answers_})
        control->hide();
}

void LessonBar::showStep(const QString& text, Index step, Index steps) {
    showText(text);
    place_->setText(phrase("Step %1 of %2", step + 1, steps));
    for (QWidget* control : std::initializer_list<QWidget*>{place_, previous, next})
        control->show();
    previous->setEnabled(step > 0);
    next->setEnabled(step + 1 < steps);
}

void LessonBar::showQuestion(const QString& text) {
    showText(text);
    answers_->show();
}

void LessonBar::showAnswer(const QString& text) {
    showText(text);
    next->setEnabled(true);
    next->show();
}

} // namespace raceway
