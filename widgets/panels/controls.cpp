#include "widgets/panels/controls.h"

#include "core/io/text_cells.h"

#include <QCollator>
#include <QHeaderView>
#include <QStyle>
#include <QTextDocument>
#include <QToolTip>

namespace raceway {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets, QWidget* parent) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

constexpr int placeRole = Qt::UserRole;
constexpr int rankRole = Qt::UserRole + 1;

class SortableItem : public QTableWidgetItem {
public:
    using QTableWidgetItem::QTableWidgetItem;

    bool operator<(const QTableWidgetItem& other) const override {
        static const QCollator natural = [] {
            QCollator collator(QLocale::English);
            collator.setNumericMode(true);
            return collator;
        }();
        return data(rankRole).isValid() ? data(rankRole).toInt() < other.data(rankRole).toInt()
                                        : natural(text(), other.text());
    }
};

} // namespace

void restyle(QWidget* widget, const char* property, const QVariant& value) {
    widget->setProperty(property, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QLabel* plainLabel(const char* role, const QString& text) {
    auto* label = withRole(new QLabel, role);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setMinimumWidth(20);
    label->setIndent(0);
    label->setText(text);
    return label;
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QPushButton* button(const QString& text, const char* name, const char* role) {
    auto* made = withRole(named(new QPushButton(text), name), role);
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

QComboBox* comboBox(const char* name, const QStringList& titles) {
    auto* made = named(new QComboBox, name);
    made->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    made->setMinimumContentsLength(6);
    made->setMaxVisibleItems(24);
    for (const QString& title : titles)
        addEntry(made, title, {});
    return made;
}

void addEntry(QComboBox* box, const QString& title, const QString& key) {
    box->addItem(title);
    box->setItemData(box->count() - 1, key, keyRole);
    box->view()->setMinimumWidth(
        std::max(box->view()->minimumWidth(), box->fontMetrics().horizontalAdvance(title) + 32));
}

QBoxLayout* row(std::initializer_list<QWidget*> widgets, QWidget* parent) {
    return box(QBoxLayout::LeftToRight, widgets, parent);
}

QBoxLayout* column(std::initializer_list<QWidget*> widgets, QWidget* parent) {
    return box(QBoxLayout::TopToBottom, widgets, parent);
}

QWidget* holding(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QFormLayout* form(QWidget* parent) {
    auto* layout = new QFormLayout(parent);
    layout->setContentsMargins({});
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout->setVerticalSpacing(6);
    return layout;
}

void addField(QFormLayout* form, const QString& title, QWidget* field, const QString& explanation) {
    auto* label = withRole(new QLabel(title), "muted");
    label->setMinimumSize(76, 26);
    label->setBuddy(field);
    label->setToolTip(explanation);
    field->setToolTip(explanation);
    field->setAccessibleName(title);
    form->addRow(label, field);
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QWidget* card(QBoxLayout* content, QWidget* stretched, QMargins margins) {
    auto* frame = withRole(new QFrame, "card");
    content->setContentsMargins(margins);
    content->setSpacing(2);
    content->setStretchFactor(stretched, 1);
    frame->setLayout(content);
    return frame;
}

NumberField::NumberField(const char* name, double low, double high, const QString& placeholder, bool whole)
    : low_(low), high_(high), whole_(whole) {
    setObjectName(name);
    setPlaceholderText(placeholder);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commit);
}

void NumberField::setValue(std::optional<double> value) {
    value_ = value;
    setText(value ? number(*value, 7) : QString());
    if (property("invalid").toBool())
        restyle(this, "invalid", false);
}

bool NumberField::commit() {
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2},\d{3}$)");
    const QString typed = text().trimmed();
    const auto value = parseNumber(typed.toStdString(), 0);
    const bool valid = typed.isEmpty() ? !placeholderText().isEmpty()
                                       : value >= low_ && value <= high_ && !typed.contains(grouped) &&
                                             (!whole_ || value == std::round(*value));
    restyle(this, "invalid", !valid);
    if (!valid)
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           phrase("Enter a %1 from %2 to %3, with no thousands separator.",
                                  whole_ ? phrase("whole number") : phrase("number"), low_, high_),
                           this);
    else if (typed != (value_ ? number(*value_, 7) : QString()) && std::exchange(value_, value) != value)
        emit changed();
    return valid;
}

TextTable::TextTable() {
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(26);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
}

void TextTable::setRows(const QList<QStringList>& rows) {
    setColumnCount(int(rows.value(0).size()));
    setRowCount(std::max(0, int(rows.size()) - 1));
    for (int i = 0; i < rows.size(); ++i) {
        for (int j = 0; j < columnCount(); ++j) {
            auto* item = new SortableItem(rows[i][j]);
            item->setData(placeRole, i - 1);
            item->setTextAlignment(Qt::AlignVCenter | (j == 0 ? Qt::AlignLeft : Qt::AlignRight));
            if (i == 0)
                setHorizontalHeaderItem(j, item);
            else
                setItem(i - 1, j, item);
        }
    }
    horizontalHeader()->setMinimumSectionSize(76);
    horizontalHeader()->setSectionResizeMode(columnCount() > 6 ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
}

void TextTable::setSortableRows(const QList<QStringList>& rows, int ranked, const std::vector<int>& ranks) {
    setSortingEnabled(false);
    setRows(rows);
    for (int j = 0; j < columnCount(); ++j) {
        horizontalHeaderItem(j)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        for (int i = 0; i < rowCount(); ++i) {
            item(i, j)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
            item(i, j)->setToolTip(Qt::convertFromPlainText(item(i, j)->text()));
            item(i, j)->setData(rankRole, j == ranked ? ranks.at(i) : QVariant());
        }
    }
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSortIndicator(std::max(ranked, 0), ranked < 0 ? Qt::AscendingOrder : Qt::DescendingOrder);
    setSortingEnabled(true);
    resizeColumnsToContents();
    setColumnWidth(columnCount() - 1, 80);
}

int TextTable::originalRow(int row) const {
    return item(row, 0)->data(placeRole).toInt();
}

} // namespace raceway
