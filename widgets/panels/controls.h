#pragma once

// Small controls in the application's style. `role` is a property that resources/style.qss matches.

#include "core/base/names.h"
#include "core/base/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>

namespace raceway {

template <typename Widget>
Widget* withRole(Widget* widget, const char* role) {
    widget->setProperty("role", role);
    return widget;
}

template <typename Widget>
Widget* named(Widget* widget, const char* name) {
    widget->setObjectName(name);
    return widget;
}

/// Changes a property that the style sheet matches, and restyles the widget.
void restyle(QWidget* widget, const char* property, const QVariant& value);

/// A label that wraps, can be copied, and never reads its text as markup.
QLabel* plainLabel(const char* role, const QString& text = {});
/// Sets the text, and hides the label while there is none.
void showText(QLabel* label, const QString& text);
QPushButton* button(const QString& text, const char* name, const char* role = "");
/// A drop-down list that can be narrower than its longest entry.
QComboBox* comboBox(const char* name, const QStringList& titles = {});

/// Holds the word that files use for an entry.
constexpr int keyRole = Qt::UserRole + 8;
void addEntry(QComboBox* box, const QString& title, const QString& key);

/// Its current index is the enumeration's value.
template <typename Enum, std::size_t Size>
QComboBox* comboBox(const char* name, const Names<Enum, Size>& names) {
    QComboBox* box = comboBox(name);
    for (const auto& entry : names)
        addEntry(box, phrase(entry.title), entry.key);
    return box;
}

/// A null entry is a stretch.
QBoxLayout* row(std::initializer_list<QWidget*> widgets, QWidget* parent = nullptr);
QBoxLayout* column(std::initializer_list<QWidget*> widgets, QWidget* parent = nullptr);
QWidget* holding(QLayout* layout);
QFormLayout* form(QWidget* parent = nullptr);
void addField(QFormLayout* form, const QString& title, QWidget* field, const QString& explanation = {});
QScrollArea* scrolling(QWidget* content);
/// A rounded panel around `content`, in which `stretched` takes the spare room.
QWidget* card(QBoxLayout* content, QWidget* stretched, QMargins margins = {8, 8, 8, 6});

/// A number within limits. A point or a comma may be its decimal mark, unless that could be a thousands separator.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// With a `placeholder`, the field may be left empty.
    NumberField(const char* name, double low, double high, const QString& placeholder = {}, bool whole = false);

    std::optional<double> value() const { return value_; }
    void setValue(std::optional<double> value);
    /// Takes what has been typed. False, with the field marked, when that is not allowed.
    bool commit();

signals:
    /// The user gave another valid value.
    void changed();

private:
    double low_;
    double high_;
    bool whole_;
    std::optional<double> value_;
};

/// A read-only table whose first row is the header.
class TextTable : public QTableWidget {
public:
    TextTable();
    void setRows(const QList<QStringList>& rows);
    /// For rows of words, which a click on a heading sorts: by number where there is one, and the column `ranked` by
    /// `ranks`, highest first to begin with.
    void setSortableRows(const QList<QStringList>& rows, int ranked, const std::vector<int>& ranks);
    /// The place that a row had before sorting.
    int originalRow(int row) const;
};

} // namespace raceway
