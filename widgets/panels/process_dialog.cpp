#include "widgets/panels/process_dialog.h"

#include "core/dsp/motion.h"

namespace raceway {

ProcessDialog::ProcessDialog(const Subject& subject, QWidget* parent) : QDialog(parent) {
    setWindowTitle(phrase("Make a channel"));
    setMinimumWidth(420);
    for (const QString& unit : motionUnits()) {
        sensedUnit_->addItem("mV/" + unit, unit);
        unit_->addItem(unit, unit);
    }
    for (const Channel& channel : subject.recording.channels) {
        if (&channel != &subject.channel())
            tachometer_->addItem(channel.name, channel.name);
    }
    QFormLayout* fields = form();
    fields->addRow(plainLabel("muted", phrase("These steps, from the top down, make a new channel.")));
    addField(fields, phrase("Sensitivity"), holding(row({sensitivity_, sensedUnit_})),
             phrase("Turns a sensor's volts into motion."));
    addField(fields, phrase("Convert to"), unit_, phrase("Integration leaves out what lies below 2 Hz."));
    addField(fields, phrase("Filter"), filter_, phrase("Eighth-order Butterworth, with no delay."));
    addField(fields, phrase("From (Hz)"), low_);
    addField(fields, phrase("To (Hz)"), high_);
    fields->addRow(QString(), prewhiten_);
    addField(fields, phrase("Track orders by"), tachometer_,
             phrase("A channel of tachometer pulses, or of the speed in rpm."));
    addField(fields, phrase("Pulses a turn"), pulses_);
    const auto enableFields = [this] {
        const auto kind = FilterKind(filter_->currentIndex());
        low_->setEnabled(kind != FilterKind::None && kind != FilterKind::LowPass);
        high_->setEnabled(kind != FilterKind::None && kind != FilterKind::HighPass);
        pulses_->setEnabled(tachometer_->currentIndex() > 0);
    };
    enableFields();
    for (QComboBox* box : {filter_, tachometer_})
        connect(box, &QComboBox::currentIndexChanged, this, enableFields);

    QPushButton* cancel = button(phrase("Cancel"), "cancelProcess");
    QPushButton* make = button(phrase("Make the channel"), "makeChannel", "primary");
    make->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(make, &QPushButton::clicked, this, &ProcessDialog::request);
    problem_->hide();
    column({holding(fields), problem_, holding(row({nullptr, cancel, make}))}, this)
        ->setContentsMargins(14, 14, 14, 14);
}

void ProcessDialog::request() {
    for (NumberField* field : {sensitivity_, low_, high_, pulses_}) {
        if (field->isEnabled() && !field->commit())
            return;
    }
    const Processing processing{
        .sensitivity = sensitivity_->value().value_or(0),
        .sensedUnit = sensedUnit_->currentData().toString(),
        .unit = unit_->currentData().toString(),
        .filter = {FilterKind(filter_->currentIndex()), {low_->value().value_or(0), high_->value().value_or(0)}},
        .prewhiten = prewhiten_->isChecked(),
        .tachometer = tachometer_->currentData().toString(),
        .pulsesPerRevolution = pulses_->value().value_or(1)};
    emit wanted(processing);
}

} // namespace raceway
