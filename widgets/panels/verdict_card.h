#pragma once

#include "core/project/verdict.h"
#include "widgets/panels/controls.h"

namespace raceway {

/// The verdict in one sentence, then the action, the evidence as links, and any warnings.
class VerdictCard : public QFrame {
    Q_OBJECT

public:
    VerdictCard();

    void showDiagnosis(const Diagnosis& diagnosis);
    /// Greys what is shown, which is about to be replaced.
    void setOutdated();
    /// Shows `message` in place of a verdict.
    void showInstead(const QString& message);

signals:
    void evidenceChosen(const raceway::Evidence& evidence);

private:
    QFrame* stripe_ = new QFrame;
    QLabel* sentence_ = named(plainLabel("title"), "verdict");
    QLabel* action_ = named(plainLabel("muted"), "action");
    QLabel* links_ = named(plainLabel("links"), "evidence");
    QLabel* warnings_ = named(plainLabel("problem"), "warnings");
    std::vector<Evidence> evidence_;
};

} // namespace raceway
