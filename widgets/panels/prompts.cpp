#include "widgets/panels/prompts.h"

namespace raceway {
namespace {

void centreIn(QFrame* page, QBoxLayout* content, int width) {
    QWidget* block = holding(content);
    block->setFixedWidth(width);
    content->setSpacing(12);
    column({nullptr, holding(row({nullptr, block, nullptr})), nullptr}, withRole(page, "card"));
}

} // namespace

WelcomePage::WelcomePage() {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/raceway.svg").pixmap(QSize(84, 84), devicePixelRatioF()));
    QLabel* name = plainLabel("display", "Raceway");
    QLabel* purpose = plainLabel("", phrase("Find the fault in a rolling bearing from its vibration."));
    QLabel* hint = plainLabel("muted", phrase("Or drop recordings, a folder or a project anywhere in this window."));
    for (QLabel* label : {logo, name, purpose, hint})
        label->setAlignment(Qt::AlignCenter);
    QWidget* choices = holding(row({nullptr, open, demoFault, trainDemo, nullptr}));
    choices->setContentsMargins(0, 14, 0, 6);
    centreIn(this, column({logo, name, purpose, choices, hint}), 500);
}

LocatePrompt::LocatePrompt() {
    centreIn(this,
             column({title_, reason_, plainLabel("muted", phrase("Its notes and settings stay in the project.")),
                     holding(row({nullptr, locate}))}),
             460);
}

void LocatePrompt::ask(const Recording& recording) {
    title_->setText(phrase("Where is %1?", recording.name));
    reason_->setText(recording.unreadable);
}

RatePrompt::RatePrompt() {
    setObjectName("ratePrompt");
    QPushButton* accept = button(phrase("Analyse"), "promptAccept", "primary");
    QFormLayout* fields = form();
    addField(fields, phrase("Sample rate (Hz)"), rate_);
    addField(fields, phrase("Shaft speed (rpm)"), rpm_);
    centreIn(this, column({question_, reason_, holding(fields), holding(row({nullptr, accept}))}), 420);
    const auto answer = [this] {
        if (rate_->commit() && rpm_->commit())
            emit answered(*rate_->value(), rpm_->value());
    };
    connect(accept, &QPushButton::clicked, this, answer);
    for (NumberField* field : {rate_, rpm_})
        connect(field, &QLineEdit::returnPressed, this, answer);
}

void RatePrompt::ask(const Recording& recording, const Channel& channel) {
    question_->setText(phrase("At what rate was %1 sampled?", recording.name));
    reason_->setText(
        phrase("The file gives no usable rate for \"%1\" (%2 samples), and every frequency depends on it. %3",
               channel.name, channel.samples.size(), recording.notes.join(' ')));
    rate_->setValue(std::nullopt);
    rpm_->setValue(recording.rpm ? std::optional(recording.rpm->value) : std::nullopt);
    rate_->setFocus();
}

} // namespace raceway
