#pragma once

#include "core/datasets/manifest.h"
#include "widgets/panels/controls.h"

#include <QDialog>

namespace raceway {

/// A table in which the user labels files. What is typed into one cell goes into every selected cell of its column.
class DatasetEditor : public QDialog {
    Q_OBJECT

public:
    DatasetEditor(const std::vector<Entry>& entries, QWidget* parent);

    void addFiles(const QStringList& paths);
    /// Throws Error, naming the row, when a label is missing or a number is wrong.
    std::vector<Entry> entries() const;
    void showProblem(const QString& problem);
    void reject() override;

signals:
    void filesWanted();
    void saveWanted();

private:
    void addEntry(const Entry& entry);
    void fillSelection(const QTableWidgetItem* edited);

    QTableWidget* table_ = named(new QTableWidget, "entries");
    QLabel* problem_ = named(plainLabel("problem"), "editorProblem");
    bool edited_ = false;
};

} // namespace raceway
