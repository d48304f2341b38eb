#include "widgets/panels/message_bar.h"

namespace raceway {

MessageBar::MessageBar(const char* name, const char* role) : layout_(row({}, this)) {
    withRole(named(this, name), role);
    QPushButton* dismiss = button(phrase("Dismiss"), "dismiss", "quiet");
    layout_->setContentsMargins(12, 6, 6, 6);
    layout_->addWidget(label_, 1);
    layout_->addWidget(dismiss);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(dismiss, &QPushButton::clicked, this, [this] { replace({}); });
    hide();
}

void MessageBar::add(const QString& message) {
    messages_.removeAll(message);
    messages_ << message;
    refresh();
}

void MessageBar::replace(const QString& message) {
    messages_ = message.isEmpty() ? QStringList() : QStringList{message};
    refresh();
}

void MessageBar::addControl(QWidget* control) {
    layout_->insertWidget(layout_->count() - 1, control);
}

void MessageBar::refresh() {
    constexpr qsizetype mostShown = 5;
    const qsizetype earlier = std::max<qsizetype>(0, messages_.size() - mostShown);
    label_->setText((earlier > 0 ? phrase("%1 earlier messages: point here to read them.\n", earlier) : QString()) +
                    messages_.mid(earlier).join('\n'));
    label_->setToolTip(earlier > 0 ? Qt::convertFromPlainText(messages_.first(earlier).join('\n')) : QString());
    setHidden(messages_.isEmpty());
}

} // namespace raceway
