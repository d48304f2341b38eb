#include "widgets/panels/verdict_card.h"

#include "widgets/style/theme.h"

namespace raceway {

VerdictCard::VerdictCard() {
    withRole(this, "card");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    stripe_->setFixedWidth(4);
    links_->setTextFormat(Qt::RichText);
    links_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    links_->setToolTip(phrase("Click a piece of evidence to see it on the plot."));
    QBoxLayout* text = column({sentence_, action_, links_, warnings_});
    text->setSpacing(2);
    QBoxLayout* layout = row({stripe_}, this);
    layout->addLayout(text, 1);
    layout->setSpacing(10);
    layout->setContentsMargins(10, 8, 10, 8);
    connect(links_, &QLabel::linkActivated, this,
            [this](const QString& link) { emit evidenceChosen(Evidence(evidence_.at(link.toInt()))); });
    showInstead({});
}

void VerdictCard::showDiagnosis(const Diagnosis& diagnosis) {
    showInstead(verdictOf(diagnosis));
    stripe_->setStyleSheet(
        "border-radius:2px;background:" +
        (diagnosis.isInconclusive() ? theme::highlight : theme::faultColour(diagnosis.fault())).name());
    showText(action_, (QStringList{actionFor(diagnosis)} + remarksOn(diagnosis)).join(' '));
    evidence_ = evidenceOf(diagnosis);
    QStringList links;
    for (const Evidence& evidence : evidence_)
        links << QString("<a style='text-decoration:none' href='%1'>▸&nbsp;%2</a>")
                     .arg(toText(links.size()), evidence.text.toHtmlEscaped());
    showText(links_, links.join(" &nbsp; "));
    showText(warnings_, diagnosis.warnings.join(' '));
}

void VerdictCard::setOutdated() {
    setEnabled(false);
}

void VerdictCard::showInstead(const QString& message) {
    setEnabled(true);
    sentence_->setText(message);
    stripe_->setStyleSheet("border-radius:2px;background:" + theme::rule.name());
    for (QLabel* label : {action_, links_, warnings_})
        showText(label, {});
}

} // namespace raceway
