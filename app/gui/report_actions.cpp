#include "app/gui/report_actions.h"

#include "widgets/report/report.h"
#include "widgets/report/report_dialog.h"

namespace raceway {
namespace {

void refreshPreview(ReportDialog& dialog, JobRunner& jobs, const Workspaces& workspaces) {
    const Project project = workspaces.whole();
    const auto model = project.report.withTraining ? workspaces.train.model() : nullptr;
    // While a run holds the learning thread, the report goes without the model's answer and does not wait.
    const bool classifies = model && !workspaces.train.isBusy();
    const auto report = std::make_shared<Report>(project.report.paper);
    const auto giveUp = [&dialog, &jobs](const QString& cause) {
        jobs.drop("report");
        dialog.showWaiting(cause.isEmpty() ? phrase("Cancelled.") : cause, true);
    };
    jobs.cancel("estimate");
    jobs.start(
        {.key = "report",
         .title = phrase("Preparing the report"),
         .lane = classifies ? JobRunner::Lane::Learning : JobRunner::Lane::General,
         .onFailure = giveUp},
        [=](const JobRunner::Context& context) {
            ReportRequest request = reportRequestOf(project);
            request.model = model;
            request.classifies = classifies;
            request.onWarning = context.showWarning;
            const auto draw = [&](ReportPart part) {
                const auto shared = std::make_shared<const ReportPart>(std::move(part));
                for (Index step = 0; step < Report::stepsOf(*shared); ++step)
                    context.postAndWait([report, giveUp, shared, step] {
                        try {
                            report->add(*shared, step);
                        } catch (const Error& error) {
                            giveUp(describe(error));
                        }
                    });
            };
            return prepareReport(request, draw, context.job);
        },
        [&dialog, report](const QStringList&) { dialog.showPages(report->pages()); });
}

} // namespace

bool hasAnythingToReport(const Workspaces& workspaces) {
    return workspaces.analyse.subject() || !workspaces.survey.entries().empty() || workspaces.trend.trend() ||
           workspaces.train.model() || workspaces.train.experiment();
}

void editReport(QWidget* window, JobRunner& jobs, Workspaces& workspaces, FileActions& files, bool prefersSurvey) {
    const bool hasSurvey = !workspaces.survey.entries().empty();
    ReportScope& scope = workspaces.report.scope;
    scope = hasSurvey && (prefersSurvey || !workspaces.analyse.subject()) ? ReportScope::Survey
            : scope == ReportScope::Survey                                ? ReportScope::Shown
                                                                          : scope;
    auto* dialog = new ReportDialog(workspaces.report, window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* typing = new QTimer(dialog);
    typing->setSingleShot(true);
    typing->setInterval(350);
    QObject::connect(typing, &QTimer::timeout, dialog,
                     [dialog, &jobs, &workspaces] { refreshPreview(*dialog, jobs, workspaces); });
    QObject::connect(dialog, &ReportDialog::changed, dialog, [dialog, typing, &jobs, &workspaces, &files] {
        workspaces.report = dialog->options();
        jobs.drop("report");
        dialog->showWaiting(phrase("Preparing the report"), false);
        typing->start();
        emit files.reportEdited();
    });
    QObject::connect(dialog, &QDialog::finished, dialog, [&jobs, typing] {
        typing->stop();
        jobs.drop("report");
        jobs.drop("report words");
    });
    QObject::connect(dialog->save, &QPushButton::clicked, dialog, [dialog, &files, &workspaces] {
        const QString path = files.askWhereToSave(phrase("Export a report"), "report", {phrase("PDF report (*.pdf)")},
                                                  {workspaces.report.logo});
        if (path.isEmpty())
            return;
        std::vector<Drawing> pages(dialog->pages().size());
        std::ranges::transform(dialog->pages(), pages.begin(), &Drawing::detached);
        files.write(path, [path, pages](const Job& job) { writeReport(path, pages, job); });
        dialog->accept();
    });
    if (const auto subject = workspaces.analyse.subject()) {
        jobs.start(
            {.key = "report words", .onFailure = [](const QString&) {}},
            [subject = *subject](const JobRunner::Context& context) {
                Wording words = wordingOf(diagnose(subject, context.job));
                words.subject = subject.key();
                return words;
            },
            [dialog](const Wording& words) { dialog->setStartingWords(words); });
    }
    dialog->showWaiting(phrase("Preparing the report"), false);
    refreshPreview(*dialog, jobs, workspaces);
    dialog->open();
}

} // namespace raceway
