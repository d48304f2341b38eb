#pragma once

#include "core/project/analyses.h"
#include "widgets/panels/controls.h"

#include <QCheckBox>
#include <QDialog>

namespace raceway {

/// Asks how to make a new channel from the subject's. It stays open until it is told that this worked.
class ProcessDialog : public QDialog {
    Q_OBJECT

public:
    ProcessDialog(const Subject& subject, QWidget* parent);

    void showProblem(const QString& problem) {
        showText(problem_, problem);
        adjustSize();
    }

signals:
    void wanted(const raceway::Processing& processing);

private:
    void request();

    NumberField* sensitivity_ = new NumberField("sensitivity", 1e-6, 1e6, phrase("none"));
    QComboBox* sensedUnit_ = comboBox("sensedUnit");
    QComboBox* unit_ = comboBox("toUnit", {phrase("As it is")});
    QComboBox* filter_ = comboBox("filter", filterNames);
    NumberField* low_ = new NumberField("filterLow", 0, 1e10);
    NumberField* high_ = new NumberField("filterHigh", 0, 1e10);
    QCheckBox* prewhiten_ = named(new QCheckBox(phrase("Cepstrum prewhitening")), "processPrewhiten");
    QComboBox* tachometer_ = comboBox("tachometer", {phrase("None")});
    NumberField* pulses_ = new NumberField("pulses", 1e-3, 1e5, "1");
    QLabel* problem_ = named(plainLabel("problem"), "processProblem");
};

} // namespace raceway
