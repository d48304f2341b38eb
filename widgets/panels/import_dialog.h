#pragma once

#include "core/io/import_preview.h"
#include "widgets/panels/controls.h"
#include "widgets/plots/views.h"

#include <QCheckBox>
#include <QDialog>
#include <QPlainTextEdit>

namespace raceway {

/// Shows how a text file is being read, and asks for what it leaves open.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& path, const Overrides& answers, QWidget* parent);

    /// The rate, unit and import choices.
    Overrides answers() const;
    bool shouldRemember() const { return remember_->isChecked(); }
    void showPreview(const ImportPreview& preview);

signals:
    /// The preview is out of date.
    void changed();

private:
    void showRoles(int columns);
    void showSignal();

    ImportPreview preview_;
    std::map<Index, ColumnRole> roles_;
    QComboBox* separator_ = comboBox("importSeparator", separatorNames);
    QComboBox* decimal_ = comboBox("importDecimal", decimalNames);
    QComboBox* timeUnit_ = comboBox("importTimeUnit", timeUnitNames);
    NumberField* rate_ = new NumberField("importRate", 1e-3, 1e10, phrase("not known"));
    QLineEdit* unit_ = named(new QLineEdit, "importUnit");
    QCheckBox* remember_ = named(new QCheckBox(phrase("Remember for files of this shape")), "importRemember");
    QPlainTextEdit* lines_ = new QPlainTextEdit;
    TextTable* table_ = named(new TextTable, "importTable");
    WaveformPlot* plot_ = named(new WaveformPlot, "importPlot");
    QLabel* status_ = named(plainLabel("problem"), "importStatus");
    QPushButton* accept_ = button(phrase("Open"), "importOpen", "primary");
};

} // namespace raceway
