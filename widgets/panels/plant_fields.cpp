#include "widgets/panels/plant_fields.h"

#include "core/diagnosis/bearing.h"
#include "core/diagnosis/machine_text.h"

namespace raceway {

PlantFields::PlantFields(const QString& prefix) {
    QFormLayout* fields = form();
    bearings_->setPlaceholderText("6203; 12 elements");
    lines_->setPlaceholderText(phrase("gear mesh 23x; mains 50 Hz"));
    addField(fields, phrase("Others"), bearings_, phrase("The shaft's other bearings, with semicolons between them."));
    addField(fields, phrase("Known lines"), lines_,
             phrase("Gear mesh, vane pass or mains, as multiples of shaft speed (23x) or in Hz. They are marked, and "
                    "never taken for a fault."));
    addField(fields, phrase("ISO group"), group_,
             phrase("With the support and the unit, it gives the ISO 20816-3 zone."));
    addField(fields, phrase("Support"), support_,
             phrase("Rigid if the machine's lowest resonance is well above its speed."));
    fields->addRow(problem_);
    problem_->hide();
    QWidget* folded = holding(fields);
    folded->hide();
    column({holding(row({unfold_, nullptr})), folded}, this);
    unfold_->setCheckable(true);
    connect(unfold_, &QPushButton::toggled, folded, &QWidget::setVisible);
    for (QLineEdit* field : {bearings_, lines_})
        connect(field, &QLineEdit::editingFinished, this, &PlantFields::read);
    for (QComboBox* box : {group_, support_})
        connect(box, &QComboBox::activated, this, &PlantFields::read);
    for (QWidget* control : std::initializer_list<QWidget*>{unfold_, bearings_, lines_, group_, support_, problem_})
        control->setObjectName(prefix + control->objectName());
}

void PlantFields::setMachine(const Machine& machine) {
    machine_ = machine;
    bearings_->setText(spell(machine.otherBearings));
    lines_->setText(spell(machine.lines));
    group_->setCurrentIndex(int(machine.group));
    support_->setCurrentIndex(int(machine.support));
    problem_->hide();
    if (machine != Machine())
        unfold_->setChecked(true);
}

void PlantFields::read() {
    try {
        const Machine typed{parseBearings(bearings_->text()), parseKnownLines(lines_->text()),
                            IsoGroup(group_->currentIndex()), Support(support_->currentIndex())};
        bearingsOf({}, typed);
        problem_->hide();
        if (std::exchange(machine_, typed) != typed)
            emit edited();
    } catch (const Error& error) {
        showText(problem_, describe(error));
    }
}

} // namespace raceway
