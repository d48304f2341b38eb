#pragma once

#include "core/project/analyses.h"
#include "widgets/panels/bearing_field.h"
#include "widgets/panels/plant_fields.h"

namespace raceway {

/// The rate, unit, speed and bearing of the recording on view, each with where it came from.
class MachinePanel : public QWidget {
    Q_OBJECT

public:
    MachinePanel();
    void showSubject(const Subject& subject);

    QPushButton* const process = button(phrase("Filter, convert or track…"), "process", "quiet");

signals:
    void rateEdited(double rateHz);
    void unitEdited(const QString& unit);
    void rpmEdited(std::optional<double> rpm);
    void bearingEdited(const raceway::BearingChoice& bearing);

    void machineEdited(const raceway::Machine& machine);

private:
    NumberField* rate_ = new NumberField("rate", 1e-3, 1e10);
    NumberField* rpm_ = new NumberField("rpm", 1e-3, 1e7, phrase("not known"));
    QLineEdit* unit_ = named(new QLineEdit, "unit");
    QLabel* rateSource_ = named(plainLabel("muted"), "rateSource");
    QLabel* rpmSource_ = named(plainLabel("muted"), "rpmSource");
    BearingField* bearing_ = new BearingField("bearing", phrase("Not known"));
    PlantFields* plant_ = new PlantFields;
    QWidget* lines_ = new QWidget;
    std::array<QLabel*, 4> lineValues_{};
};

} // namespace raceway
