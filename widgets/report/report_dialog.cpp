#include "widgets/report/report_dialog.h"

#include "widgets/report/page_preview.h"

#include <QDate>
#include <QFileDialog>

namespace raceway {

ReportDialog::ReportDialog(const ReportOptions& options, QWidget* parent)
    : QDialog(parent), own_(options.wording), preview_(new PagePreview) {
    setWindowTitle(phrase("Export a report"));
    resize(1100, std::min(860, parent->height() - 40));
    QScrollArea* pages = scrolling(preview_);
    pages->setWidgetResizable(false);
    pages->setFixedWidth(654);
    QPushButton* close = button(phrase("Close"), "closeReport");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    QBoxLayout* footer = row({status_, close, save});
    footer->setStretch(0, 1);
    column({holding(row({scrolling(makeFields(options)), pages})), holding(footer)}, this)
        ->setContentsMargins(14, 14, 14, 14);
    for (QPushButton* each : findChildren<QPushButton*>())
        each->setAutoDefault(false);
    for (QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, this, &ReportDialog::changed);
    for (QPlainTextEdit* field : findChildren<QPlainTextEdit*>())
        connect(field, &QPlainTextEdit::textChanged, this, &ReportDialog::changed);
    for (QComboBox* box : {scope_, paper_})
        connect(box, &QComboBox::activated, this, &ReportDialog::changed);
    for (QCheckBox* box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &ReportDialog::changed);
}

QWidget* ReportDialog::makeFields(const ReportOptions& options) {
    QFormLayout* fields = form();
    fields->setContentsMargins(0, 0, 10, 0);
    scope_->setCurrentIndex(int(options.scope));
    paper_->setCurrentIndex(int(options.paper));
    addField(fields, phrase("Report on"), scope_);
    for (const auto& [title, field, text] : {std::tuple(phrase("Machine"), machine_, options.machine),
                                             {phrase("Measuring point"), point_, options.point},
                                             {phrase("Date"), date_, options.date},
                                             {phrase("Analyst"), analyst_, options.analyst}}) {
        field->setText(text);
        addField(fields, title, field);
    }
    date_->setPlaceholderText(QDate::currentDate().toString(Qt::ISODate));
    logo_->setText(options.logo);
    logo_->setAccessibleName(phrase("Logo"));
    QPushButton* browse = button(phrase("Choose…"), "chooseLogo");
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, phrase("Logo"), {}, phrase("Pictures (*.png *.jpg *.jpeg *.svg)"));
            !path.isEmpty())
            logo_->setText(path);
    });
    addField(fields, phrase("Logo"), holding(row({logo_, browse})));
    for (const auto& [field, height] : {std::pair(verdict_, 48), {evidence_, 112}, {action_, 64}}) {
        field->setFixedHeight(height);
        field->setTabChangesFocus(true);
    }
    const QString about = phrase("About the recording on view. An empty field brings back Raceway's words.");
    addField(fields, phrase("Verdict"), verdict_, about);
    addField(fields, phrase("Severity"), severity_, about);
    addField(fields, phrase("Evidence"), evidence_, about);
    addField(fields, phrase("Action"), action_, about);
    showWords(own_);

    auto* parts = new QGridLayout;
    parts->setContentsMargins(0, 4, 0, 4);
    for (const auto& name : viewNames) {
        views_.push_back(named(new QCheckBox(phrase(name.title)), qPrintable(QString("report.") + name.key)));
        views_.back()->setChecked(std::ranges::count(options.views, name.value) > 0);
        parts->addWidget(views_.back(), int(name.value) / 2, int(name.value) % 2);
    }
    trend_->setChecked(options.withTrend);
    training_->setChecked(options.withTraining);
    parts->addWidget(trend_, parts->rowCount(), 0);
    parts->addWidget(training_, parts->rowCount() - 1, 1);
    addField(fields, phrase("Include"), holding(parts));
    addField(fields, phrase("Paper"), paper_);
    return holding(column({holding(fields), nullptr}));
}

void ReportDialog::showWords(const Wording& words) {
    const QSignalBlocker quiet(this);
    verdict_->setPlainText(words.verdict);
    severity_->setText(words.severity);
    severity_->setCursorPosition(0);
    evidence_->setPlainText(words.evidence);
    action_->setPlainText(words.action);
}

Wording ReportDialog::typedWords() const {
    return {{},
            verdict_->toPlainText().trimmed(),
            severity_->text().trimmed(),
            evidence_->toPlainText().trimmed(),
            action_->toPlainText().trimmed()};
}

void ReportDialog::setStartingWords(const Wording& words) {
    starting_ = words;
    showWords(own_.subject == words.subject ? words.replacedBy(own_) : words);
}

ReportOptions ReportDialog::options() const {
    ReportOptions options{machine_->text().trimmed(),
                          point_->text().trimmed(),
                          date_->text().trimmed(),
                          analyst_->text().trimmed(),
                          logo_->text().trimmed(),
                          own_,
                          PaperSize(paper_->currentIndex()),
                          {},
                          ReportScope(scope_->currentIndex()),
                          trend_->isChecked(),
                          training_->isChecked()};
    for (const auto& name : viewNames) {
        if (views_[std::size_t(name.value)]->isChecked())
            options.views.push_back(name.value);
    }
    // Only what the analyst changed is kept, so that the rest follows the diagnosis.
    Wording changed = typedWords();
    bool isChanged = false;
    for (const auto part : Wording::parts) {
        if (changed.*part == starting_.*part)
            (changed.*part).clear();
        isChanged = isChanged || !(changed.*part).isEmpty();
    }
    changed.subject = isChanged ? starting_.subject : QString();
    if (!starting_.subject.isEmpty() && (isChanged || own_.subject == starting_.subject))
        options.wording = changed;
    return options;
}

void ReportDialog::showPages(std::vector<Drawing> pages) {
    showWaiting(phrase("Pages: %1", pages.size()), false);
    preview_->setPages(std::move(pages));
    save->setEnabled(true);
}

const std::vector<Drawing>& ReportDialog::pages() const {
    return preview_->pages();
}

void ReportDialog::showWaiting(const QString& message, bool isProblem) {
    status_->setText(message);
    restyle(status_, "role", isProblem ? "problem" : "muted");
    save->setEnabled(false);
}

} // namespace raceway
