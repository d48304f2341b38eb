#pragma once

#include "core/signal/machine.h"
#include "widgets/panels/controls.h"

namespace raceway {

/// A machine's other bearings, known lines, group and support, folded away until they are wanted.
class PlantFields : public QWidget {
    Q_OBJECT

public:
    /// `prefix` starts the names of the controls.
    explicit PlantFields(const QString& prefix = {});

    const Machine& machine() const { return machine_; }
    void setMachine(const Machine& machine);

signals:
    void edited();

private:
    void read();

    Machine machine_;
    QPushButton* unfold_ = button(phrase("More about the machine"), "moreMachine", "quiet");
    QLineEdit* bearings_ = named(new QLineEdit, "otherBearings");
    QLineEdit* lines_ = named(new QLineEdit, "knownLines");
    QComboBox* group_ = comboBox("isoGroup", isoGroupNames);
    QComboBox* support_ = comboBox("support", supportNames);
    QLabel* problem_ = named(plainLabel("problem"), "machineProblem");
};

} // namespace raceway
