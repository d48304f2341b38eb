#pragma once

// The pages that stand in for the views when there is nothing to draw yet.

#include "core/signal/recording.h"
#include "widgets/panels/controls.h"

namespace raceway {

class WelcomePage : public QFrame {
public:
    WelcomePage();

    QPushButton* const open = button(phrase("Open a recording…"), "welcomeOpen", "primary");
    QPushButton* const demoFault = button(phrase("Try a demo fault"), "welcomeDemo");
    QPushButton* const trainDemo = button(phrase("Train on demo data"), "welcomeTrain");
};

/// Stands in for a project's recording whose file cannot be read.
class LocatePrompt : public QFrame {
public:
    LocatePrompt();
    void ask(const Recording& recording);

    QPushButton* const locate = button(phrase("Locate the file…"), "locate", "primary");

private:
    QLabel* title_ = plainLabel("title");
    QLabel* reason_ = named(plainLabel("muted"), "locateReason");
};

/// Asks for the sample rate that a file does not state, and for its speed.
class RatePrompt : public QFrame {
    Q_OBJECT

public:
    RatePrompt();
    void ask(const Recording& recording, const Channel& channel);

signals:
    void answered(double rateHz, std::optional<double> rpm);

private:
    QLabel* question_ = plainLabel("title");
    QLabel* reason_ = plainLabel("muted");
    NumberField* rate_ = new NumberField("promptRate", 1e-3, 1e10);
    NumberField* rpm_ = new NumberField("promptRpm", 1e-3, 1e7, phrase("optional"));
};

} // namespace raceway
