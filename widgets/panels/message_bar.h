#pragma once

#include "widgets/panels/controls.h"

namespace raceway {

/// Messages that stay until dismissed, without blocking the rest of the window. Hidden while there are none.
class MessageBar : public QFrame {
public:
    /// `role` is "error" or "notice".
    MessageBar(const char* name, const char* role);

    /// Adds a line to those shown.
    void add(const QString& message);
    void replace(const QString& message);
    QString text() const { return messages_.join('\n'); }
    /// Puts a control beside the message.
    void addControl(QWidget* control);

private:
    void refresh();

    QLabel* label_ = plainLabel("");
    QBoxLayout* layout_;
    QStringList messages_;
};

} // namespace raceway
