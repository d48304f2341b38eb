#pragma once

#include "core/diagnosis/bearing.h"
#include "widgets/panels/controls.h"

namespace raceway {

/// The words of a lesson or a quiz, with the buttons that move it on.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    LessonBar();

    void showText(const QString& text);
    void showStep(const QString& text, Index step, Index steps);
    void showQuestion(const QString& text);
    void showAnswer(const QString& text);

    QComboBox* const activity = comboBox("activity");
    QPushButton* const previous = button(phrase("Previous"), "previousStep");
    QPushButton* const next = button(phrase("Next"), "nextStep", "primary");

signals:
    /// Nothing when the class gave up.
    void answered(std::optional<raceway::Fault> fault);

private:
    QLabel* text_ = named(plainLabel("lesson"), "lessonText");
    QLabel* place_ = withRole(new QLabel, "muted");
    QWidget* answers_ = new QWidget;
};

} // namespace raceway
