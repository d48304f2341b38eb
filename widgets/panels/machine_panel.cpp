#include "widgets/panels/machine_panel.h"

#include "core/io/units.h"
#include "widgets/style/theme.h"

namespace raceway {
namespace {

void showSourced(NumberField* field, QLabel* source, const std::optional<Sourced>& figure, const QString& request) {
    field->setValue(figure ? std::optional(figure->value) : std::nullopt);
    source->setText(figure ? phrase("From %1", figure->source) : request);
    restyle(source, "role", figure ? "muted" : "problem");
}

QWidget* swatch(QColor colour) {
    auto* made = new QFrame;
    made->setFixedSize(12, 3);
    made->setStyleSheet("background:" + colour.name());
    return made;
}

} // namespace

MachinePanel::MachinePanel() {
    QFormLayout* fields = form(this);
    fields->addRow(plainLabel("section", phrase("Recording")));
    addField(fields, phrase("Rate (Hz)"), rate_, phrase("Samples in one second."));
    fields->addRow(rateSource_);
    addField(fields, phrase("Unit"), unit_, phrase("Names the samples' unit on the axes. It converts nothing."));
    unit_->setPlaceholderText(phrase("not known"));
    unit_->setMaxLength(20);
    fields->addRow(holding(row({process, nullptr})));
    fields->addRow(plainLabel("section", phrase("Machine")));
    addField(fields, phrase("Speed (rpm)"), rpm_, phrase("The shaft's speed while recording."));
    fields->addRow(rpmSource_);
    for (QLabel* source : {rateSource_, rpmSource_})
        source->setAlignment(Qt::AlignRight | Qt::AlignTop);
    addField(fields, phrase("Bearing"), bearing_, phrase("Its geometry fixes the fault frequencies."));

    QBoxLayout* lineList = column({}, lines_);
    const auto lines = faultLines({"", FaultOrders()}, Sourced());
    for (std::size_t i = 0; i < lines.size(); ++i) {
        QLabel* title =
            plainLabel("muted", lines[i].name + " · " + phrase(nameOf(faultNames, lines[i].fault).title).toLower());
        title->setWordWrap(false);
        title->setToolTip(
            std::array{phrase("Ball-pass frequency, outer race: how often a ball passes one spot of it."),
                       phrase("Ball-pass frequency, inner race: how often a ball passes one spot of it."),
                       phrase("Twice the ball-spin frequency: a damaged ball strikes both races in each spin."),
                       phrase("Fundamental train frequency: how fast the cage turns.")}
                .at(i));
        lineValues_.at(i) = named(new QLabel, nameOf(faultNames, lines[i].fault).key);
        lineList->addLayout(row({swatch(theme::faultColour(lines[i].fault)), title, nullptr, lineValues_.at(i)}));
    }
    lineList->setContentsMargins(0, 6, 2, 0);
    fields->addRow(lines_);
    fields->addRow(plant_);

    connect(rate_, &NumberField::changed, this, [this] { emit rateEdited(*rate_->value()); });
    connect(rpm_, &NumberField::changed, this, [this] { emit rpmEdited(rpm_->value()); });
    connect(unit_, &QLineEdit::editingFinished, this, [this] {
        if (unit_->isModified())
            emit unitEdited(usualSpelling(unit_->text()));
    });
    connect(bearing_, &BearingField::edited, this, [this] { emit bearingEdited(bearing_->bearing()); });
    connect(plant_, &PlantFields::edited, this, [this] { emit machineEdited(plant_->machine()); });
}

void MachinePanel::showSubject(const Subject& subject) {
    const Channel& channel = subject.channel();
    showSourced(rate_, rateSource_, channel.rateHz, phrase("Not in the file."));
    showSourced(rpm_, rpmSource_, subject.recording.rpm, phrase("Not in the file. Enter it to see fault lines."));
    unit_->setText(channel.unit);

    for (QWidget* field : std::initializer_list<QWidget*>{rate_, unit_})
        field->setEnabled(!channel.derivation);
    bearing_->setBearing(channel.bearing);
    plant_->setMachine(subject.recording.machine);
    try {
        const auto lines = faultLines(channel.bearing, subject.recording.rpm);
        for (std::size_t i = 0; i < lines.size(); ++i)
            lineValues_.at(i)->setText(phrase("%1 Hz", QString::number(lines[i].hz, 'f', 1)));
        lines_->setHidden(lines.empty());
    } catch (const Error&) {
        // A manifest may name a bearing that is not listed. The verdict says so.
        lines_->hide();
    }
}

} // namespace raceway
