#pragma once

#include "core/project/report_options.h"
#include "widgets/panels/controls.h"
#include "widgets/style/figure.h"

#include <QCheckBox>
#include <QDialog>
#include <QPlainTextEdit>

namespace raceway {

class PagePreview;

/// What goes into a report, beside its pages as they will be.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(const ReportOptions& options, QWidget* parent);

    ReportOptions options() const;
    /// Raceway's own words for the recording on view, which fill the fields that the analyst has not changed.
    void setStartingWords(const Wording& words);
    void showPages(std::vector<Drawing> pages);
    const std::vector<Drawing>& pages() const;
    /// Says `message` and blocks saving until new pages arrive.
    void showWaiting(const QString& message, bool isProblem);

    QPushButton* const save = button(phrase("Save as PDF…"), "saveReport", "primary");

signals:
    void changed();

private:
    QWidget* makeFields(const ReportOptions& options);
    void showWords(const Wording& words);
    Wording typedWords() const;

    Wording starting_;
    Wording own_;
    QComboBox* scope_ = comboBox("reportScope", scopeNames);
    QComboBox* paper_ = comboBox("reportPaper", paperNames);
    QLineEdit* machine_ = named(new QLineEdit, "reportMachine");
    QLineEdit* point_ = named(new QLineEdit, "reportPoint");
    QLineEdit* date_ = named(new QLineEdit, "reportDate");
    QLineEdit* analyst_ = named(new QLineEdit, "reportAnalyst");
    QLineEdit* logo_ = named(new QLineEdit, "reportLogo");
    QPlainTextEdit* verdict_ = named(new QPlainTextEdit, "reportVerdict");
    QLineEdit* severity_ = named(new QLineEdit, "reportSeverity");
    QPlainTextEdit* evidence_ = named(new QPlainTextEdit, "reportEvidence");
    QPlainTextEdit* action_ = named(new QPlainTextEdit, "reportAction");
    std::vector<QCheckBox*> views_;
    QCheckBox* trend_ = new QCheckBox(phrase("Trend"));
    QCheckBox* training_ = new QCheckBox(phrase("Training results"));
    QLabel* status_ = named(plainLabel("muted"), "reportStatus");
    PagePreview* preview_;
};

} // namespace raceway
