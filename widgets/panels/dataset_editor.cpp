#include "widgets/panels/dataset_editor.h"

#include <QDir>
#include <QHeaderView>
#include <QMessageBox>

namespace raceway {

DatasetEditor::DatasetEditor(const std::vector<Entry>& entries, QWidget* parent) : QDialog(parent) {
    setWindowTitle(phrase("Label recordings"));
    resize(940, 520);
    const QStringList titles{phrase("File"),    phrase("Label"),          phrase("Group"),       phrase("Condition"),
                             phrase("Channel"), phrase("Rate (Hz)"),      phrase("Speed (rpm)"), phrase("Bearing"),
                             phrase("Unit"),    phrase("Other bearings"), phrase("Known lines"), phrase("ISO group"),
                             phrase("Support")};
    table_->setColumnCount(int(titles.size()));
    table_->setHorizontalHeaderLabels(titles);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table_->verticalHeader()->hide();
    // Training does not use the rest of the machine, but saving must not lose it.
    for (auto column = int(titles.indexOf(phrase("Unit"))); column < titles.size(); ++column)
        table_->hideColumn(column);
    std::ranges::for_each(entries, [this](const Entry& entry) { addEntry(entry); });

    QPushButton* add = button(phrase("Add files…"), "addFiles");
    QPushButton* remove = button(phrase("Remove"), "removeFiles");
    QPushButton* cancel = button(phrase("Cancel"), "cancelEditing");
    QPushButton* save = button(phrase("Save and use…"), "saveManifest", "primary");
    for (QPushButton* each : {add, remove, cancel, save})
        each->setAutoDefault(false);
    const QString help =
        phrase("Give each file a label. Name the physical bearing under Group, so that a model is tested on bearings "
               "it has not "
               "seen. Select several cells to fill them at once. Empty cells are taken from the file.");
    column({plainLabel("muted", help), table_, problem_, holding(row({add, remove, nullptr, cancel, save}))}, this)
        ->setContentsMargins(14, 14, 14, 14);
    problem_->hide();

    connect(add, &QPushButton::clicked, this, &DatasetEditor::filesWanted);
    connect(save, &QPushButton::clicked, this, &DatasetEditor::saveWanted);
    connect(cancel, &QPushButton::clicked, this, &DatasetEditor::reject);
    connect(table_, &QTableWidget::itemChanged, this, &DatasetEditor::fillSelection);
    connect(remove, &QPushButton::clicked, this, [this] {
        while (!table_->selectedItems().isEmpty())
            table_->removeRow(table_->selectedItems().front()->row());
    });
}

void DatasetEditor::addEntry(const Entry& entry) {
    const QSignalBlocker quiet(table_);
    const int row = table_->rowCount();
    table_->insertRow(row);
    int column = 0;
    for (const QString& cell : cellsOf(entry))
        table_->setItem(row, column++, new QTableWidgetItem(cell));
    QTableWidgetItem* file = table_->item(row, 0);
    const QFileInfo path(entry.path);
    file->setData(Qt::UserRole, entry.path);
    file->setText(path.dir().dirName() + '/' + path.fileName());
    file->setFlags(file->flags() & ~Qt::ItemIsEditable);
}

void DatasetEditor::addFiles(const QStringList& paths) {
    for (const QString& path : paths)
        addEntry({.path = QFileInfo(path).absoluteFilePath()});
}

void DatasetEditor::fillSelection(const QTableWidgetItem* edited) {
    edited_ = true;
    const QSignalBlocker quiet(table_);
    for (QTableWidgetItem* item : table_->selectedItems()) {
        if (item->column() == edited->column() && edited->isSelected())
            item->setText(edited->text());
    }
}

std::vector<Entry> DatasetEditor::entries() const {
    std::vector<Entry> entries;
    for (int row = 0; row < table_->rowCount(); ++row) {
        QStringList cells{table_->item(row, 0)->data(Qt::UserRole).toString()};
        for (int column = 1; column < table_->columnCount(); ++column)
            cells << table_->item(row, column)->text().trimmed();
        entries.push_back(concerning(table_->item(row, 0)->text(), [&] { return entryFrom(cells); }));
        if (entries.back().label.isEmpty())
            fail("%1 has no label.", table_->item(row, 0)->text());
    }
    if (entries.empty())
        fail("Add some files first.");
    return entries;
}

void DatasetEditor::showProblem(const QString& problem) {
    showText(problem_, problem);
}

void DatasetEditor::reject() {
    if (!edited_ || QMessageBox::question(this, windowTitle(), phrase("Discard the labels that you typed?"),
                                          QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard)
        QDialog::reject();
}

} // namespace raceway
