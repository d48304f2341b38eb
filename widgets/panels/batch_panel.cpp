#include "widgets/panels/batch_panel.h"

namespace raceway {

BatchPanel::BatchPanel(const QString& prefix, bool withBaseline) : plant_(new PlantFields(prefix)) {
    QFormLayout* fields = form(this);
    fields->addRow(plainLabel("section", phrase("Recordings")));
    fields->addRow(holding(row({chooseFolder, chooseFiles})));
    channel_->setPlaceholderText(phrase("the first"));
    unit_->setPlaceholderText(phrase("from the files"));
    addField(fields, phrase("Channel"), channel_, phrase("A name, a unique part of one, or a number from 1."));
    addField(fields, phrase("Rate (Hz)"), rate_);
    addField(fields, phrase("Unit"), unit_);
    addField(fields, phrase("Learn from"), baseline_,
             phrase("How many early recordings are healthy. The alarms' limits are learnt from them."));
    fields->setRowVisible(baseline_, withBaseline);
    fields->addRow(plainLabel("section", phrase("Machine")));
    addField(fields, phrase("Speed (rpm)"), rpm_);
    addField(fields, phrase("Bearing"), bearing_);
    fields->addRow(plant_);
    fields->addRow(plainLabel(
        "muted", phrase("A manifest can give each recording its own machine, which then wins over these fields.")));

    for (QWidget* control :
         std::initializer_list<QWidget*>{chooseFolder, chooseFiles, channel_, unit_, rate_, rpm_, bearing_, baseline_})
        control->setObjectName(prefix + control->objectName());
    for (NumberField* field : {rate_, rpm_, baseline_})
        connect(field, &NumberField::changed, this, &BatchPanel::changed);
    for (QLineEdit* field : {channel_, unit_})
        connect(field, &QLineEdit::editingFinished, this, &BatchPanel::changed);
    connect(bearing_, &BearingField::edited, this, &BatchPanel::changed);
    connect(plant_, &PlantFields::edited, this, &BatchPanel::changed);
}

Overrides BatchPanel::overrides() const {
    const QString unit = unit_->text().trimmed();
    return {.channel = channel_->text().trimmed(),
            .rateHz = rate_->value(),
            .rpm = rpm_->value(),
            .unit = unit.isEmpty() ? std::nullopt : std::optional(unit),
            .bearing = bearing_->bearing().name.isEmpty() ? std::nullopt : std::optional(bearing_->bearing()),
            .machine = plant_->machine(),
            .source = phrase("your entry")};
}

void BatchPanel::setChoices(const Overrides& overrides, Index baseline) {
    channel_->setText(overrides.channel);
    rate_->setValue(overrides.rateHz);
    rpm_->setValue(overrides.rpm);
    unit_->setText(overrides.unit.value_or(QString()));
    bearing_->setBearing(overrides.bearing.value_or(BearingChoice()));
    plant_->setMachine(overrides.machine);
    baseline_->setValue(baseline > 0 ? std::optional(double(baseline)) : std::nullopt);
}

} // namespace raceway
