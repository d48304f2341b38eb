#include "widgets/panels/import_dialog.h"

#include <QFontDatabase>

namespace raceway {

ImportDialog::ImportDialog(const QString& path, const Overrides& answers, QWidget* parent)
    : QDialog(parent), roles_(answers.import.roles) {
    setWindowTitle(phrase("Import preview"));
    resize(900, 660);
    separator_->setCurrentIndex(int(answers.import.separator));
    decimal_->setCurrentIndex(int(answers.import.decimal));
    timeUnit_->setCurrentIndex(int(answers.import.timeUnit));
    rate_->setValue(answers.rateHz);
    unit_->setText(answers.unit.value_or(QString()));
    remember_->setChecked(true);
    lines_->setReadOnly(true);
    lines_->setLineWrapMode(QPlainTextEdit::NoWrap);
    lines_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    lines_->setAccessibleName(phrase("The file's first lines"));
    plot_->setFixedHeight(150);
    plot_->pane().selectable = false;

    QFormLayout* fields = form();
    addField(fields, phrase("Separator"), separator_);
    addField(fields, phrase("Decimal mark"), decimal_);
    addField(fields, phrase("Time is in"), timeUnit_);
    addField(fields, phrase("Rate (Hz)"), rate_, phrase("Samples in one second."));
    addField(fields, phrase("Unit"), unit_);
    QWidget* settings = holding(fields);
    settings->setFixedWidth(270);
    QWidget* top = holding(row({lines_, settings}));
    top->setMaximumHeight(settings->sizeHint().height());
    QPushButton* cancel = button(phrase("Cancel"), "importCancel");
    accept_->setDefault(true);
    column({plainLabel("title", QFileInfo(path).fileName()), status_, top, table_, plot_,
            holding(row({remember_, nullptr, cancel, accept_}))},
           this)
        ->setContentsMargins(14, 14, 14, 14);

    for (QComboBox* box : {separator_, decimal_, timeUnit_}) {
        connect(box, &QComboBox::activated, this, [this, box] {
            if (box != timeUnit_)
                roles_.clear();
            emit changed();
        });
    }
    connect(rate_, &NumberField::changed, this, &ImportDialog::showSignal);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(accept_, &QPushButton::clicked, this, [this] {
        if (!rate_->commit() || !preview_.recording)
            return;
        rate_->value() || preview_.recording->channels[findChannel(*preview_.recording)].rateHz ? accept()
                                                                                                : rate_->setFocus();
    });
}

Overrides ImportDialog::answers() const {
    const QString unit = unit_->text().trimmed();
    return {.rateHz = rate_->value(),
            .unit = unit.isEmpty() ? std::nullopt : std::optional(unit),
            .import = {Separator(separator_->currentIndex()), DecimalMark(decimal_->currentIndex()),
                       TimeUnit(timeUnit_->currentIndex()), roles_}};
}

void ImportDialog::showPreview(const ImportPreview& preview) {
    preview_ = preview;
    lines_->setPlainText(preview.lines.join('\n'));
    constexpr qsizetype mostColumns = 64;
    QList<QStringList> rows = preview.table;
    for (QStringList& cells : rows)
        cells = cells.mid(0, mostColumns);
    if (!rows.isEmpty())
        rows.insert(1, QStringList(rows[0].size()));
    table_->setRows(rows);
    showRoles(table_->columnCount());
    accept_->setEnabled(preview.recording.has_value());
    showSignal();
}

void ImportDialog::showRoles(int columns) {
    for (int column = 0; column < columns; ++column) {
        QComboBox* role = comboBox(qPrintable("role" + toText(column + 1)), roleNames);
        role->setAccessibleName(phrase("What column %1 holds", column + 1));
        role->setCurrentIndex(roles_.contains(column + 1) ? int(roles_[column + 1]) : 0);
        connect(role, &QComboBox::activated, this, [this, column](int index) {
            roles_[column + 1] = ColumnRole(index);
            emit changed();
        });

        table_->setCellWidget(0, column, role);
    }
    table_->setRowHeight(0, 30);
}

void ImportDialog::showSignal() {
    plot_->setVisible(preview_.recording.has_value());
    restyle(status_, "role", "problem");
    if (!preview_.recording)
        return status_->setText(preview_.problem);
    const Recording& recording = *preview_.recording;
    const Channel& channel = recording.channels[findChannel(recording)];
    const double rateHz = rate_->value().value_or(channel.rateHz.value_or(Sourced()).value);
    rate_->setPlaceholderText(channel.rateHz ? number(channel.rateHz->value) : phrase("not known"));
    unit_->setPlaceholderText(channel.unit.isEmpty() ? phrase("not known") : channel.unit);
    QStringList names;
    std::ranges::transform(recording.channels, std::back_inserter(names), &Channel::name);
    const QString state =
        rateHz > 0
            ? phrase("Signals at %1 Hz: %2.", rateHz, names.mid(0, 8).join(", "))
            : phrase("Every frequency depends on the sample rate. Enter it, or mark the column that holds time.");
    status_->setText((QStringList{state} + recording.notes.mid(0, 2)).join(' '));
    restyle(status_, "role", rateHz > 0 ? "muted" : "problem");
    plot_->setResult(waveformOf({channel.samples, {0, channel.samples.size()}, rateHz > 0 ? rateHz : 1, channel.unit}));
    plot_->pane().x()->setLabel(rateHz > 0 ? phrase("Time (s)") : phrase("Sample"));
}

} // namespace raceway
