#include "widgets/report/report.h"

#include "core/project/tables.h"
#include "widgets/charts/confusion_view.h"
#include "widgets/charts/experiment_figure.h"
#include "widgets/charts/training_charts.h"
#include "widgets/plots/trend_plots.h"
#include "widgets/report/report_views.h"

#include <QImageReader>

namespace raceway {
namespace {

QImage logoAt(const QString& path) {
    if (path.isEmpty())
        return {};
    QImageReader reader(path);
    // Three dots to a pixel print sharply, and keep the file small.
    const QSize printed = reader.size().scaled(510, 156, Qt::KeepAspectRatio);
    if (reader.format().startsWith("svg") || printed.width() < reader.size().width())
        reader.setScaledSize(printed);
    QImage logo = reader.read();
    if (logo.isNull())
        fail("The logo %1 cannot be read: %2.", path, reader.errorString());
    return logo;
}

} // namespace

Index Report::stepsOf(const ReportPart& part) {
    const auto* section = std::get_if<RecordingSection>(&part);
    return section ? 2 + std::ssize(section->views) : std::holds_alternative<RunResult>(part) ? 3 : 1;
}

void Report::add(const ReportPart& part) {
    for (Index step = 0; step < stepsOf(part); ++step)
        add(part, step);
}

void Report::add(const ReportPart& part, Index step) {
    const theme::PrintLook print;
    if (step == 0)
        std::visit([this](const auto& one) { draw(one); }, part);
    else if (const auto* run = std::get_if<RunResult>(&part))
        step == 1 ? drawCurves(*run) : drawScores(*run);
    else if (step == 1)
        addWaveform(flow_, std::get<RecordingSection>(part));
    else
        addView(flow_, std::get<RecordingSection>(part), step - 2);
}

void Report::draw(const Cover& cover) {
    const ReportOptions& options = cover.options;
    const QString date = options.date.isEmpty() ? QDate::currentDate().toString(Qt::ISODate) : options.date;
    flow_.chapter(phrase("Vibration analysis report"), cover.subtitle, logoAt(options.logo));
    Facts facts{{phrase("Machine"), options.machine},
                {phrase("Measuring point"), options.point},
                {phrase("Date"), date},
                {phrase("Analyst"), options.analyst}};
    facts.removeIf([](const auto& fact) { return fact.second.isEmpty(); });
    flow_.list(facts);
    QStringList footer{options.machine, date, "Raceway " RACEWAY_VERSION};
    footer.removeAll(QString());
    footer_ = footer.join(" · ");
    coverHasRoom_ = cover.subtitle.isEmpty() && cover.summary.isEmpty();
    if (cover.summary.isEmpty())
        return;
    flow_.banner(cover.headline, theme::accent);
    flow_.table(cover.summary, true);
}

void Report::draw(const RecordingSection& section) {
    const Recording& recording = section.subject.recording;
    const Diagnosis& diagnosis = section.diagnosis;
    if (!section.followsCover)
        flow_.chapter(recording.name, section.subject.channel().name);
    flow_.banner(section.wording.verdict,
                 diagnosis.isInconclusive() ? theme::highlight : theme::faultColour(diagnosis.fault()));
    const auto& prediction = section.prediction;
    flow_.list({{phrase("Severity"), section.wording.severity},
                {phrase("Recommended action"), section.wording.action},
                {phrase("Evidence"), section.wording.evidence},
                {phrase("Warnings"), (diagnosis.warnings + recording.notes).join('\n')},
                {phrase("Model's answer"), !prediction          ? QString()
                                           : prediction->result ? caption(*prediction->result)
                                                                : prediction->problem}});
    flow_.heading(phrase("Measurement"), {}, 60);
    flow_.facts(factsOf(section.subject));
}

void Report::draw(const Trend& trend) {
    startChapter(phrase("Trend"), headline(trend));
    flow_.paragraph(trend.problems.join('\n'));
    TrendPlot indicators;
    WaterfallPlot waterfall;
    indicators.setResult(trend);
    waterfall.setResult(trend);
    addFigure(flow_, phrase("Indicators"), caption(trend), indicators, 420);
    addFigure(flow_, phrase("Waterfall"),
              phrase("Each recording's spectrum, oldest at the front. Those in alarm are orange."), waterfall, 300);
}

void Report::startChapter(const QString& title, const QString& subtitle) {
    if (std::exchange(coverHasRoom_, false))
        flow_.banner(phrase("%1: %2", title, subtitle), theme::accent);
    else
        flow_.chapter(title, subtitle);
}

void Report::draw(const RunResult& run) {
    startChapter(run.history.empty() ? phrase("Evaluation results") : phrase("Training results"), headline(run));
    flow_.paragraph(run.caveat);
    flow_.facts(factsOf(run));
}

void Report::drawCurves(const RunResult& run) {
    CurveChart loss(CurveChart::Measure::Loss);
    CurveChart accuracy(CurveChart::Measure::Accuracy);
    loss.setHistory(run.history);
    accuracy.setHistory(run.history);
    if (!run.test)
        return flow_.drawing(tile({&loss, &accuracy}, 2, {PageFlow::contentWidth, 240}));
    RocChart roc;
    roc.setTitle(phrase("ROC (test set)"));
    roc.setScores(run.labels, run.test->scores);
    const auto curves = run.history.empty() ? std::vector<Figure*>{&roc} : std::vector<Figure*>{&loss, &accuracy, &roc};
    flow_.drawing(tile(curves, int(curves.size()), {PageFlow::contentWidth, 240}));
}

void Report::drawScores(const RunResult& run) {
    if (!run.test)
        return;
    ConfusionView confusion;
    TsneChart embedding;
    confusion.setTitle(phrase("Confusion matrix (test set)"));
    confusion.setScores(run.labels, run.test->scores);
    embedding.setTitle(phrase("t-SNE (test set)"));
    embedding.setPoints(run.labels, run.test->layout, run.test->truth);
    flow_.drawing(tile({&confusion, &embedding}, 2, {PageFlow::contentWidth, 255}));
    const auto rows = scoreRows(run.labels, run.test->scores);
    flow_.heading(phrase("Scores on the test set"), {}, 100);
    flow_.table(rows);
}

void Report::draw(const ExperimentSection& section) {
    const auto& [result, specimens] = section;
    startChapter(result.title, result.subtitle);
    flow_.paragraph(result.caveat);
    ExperimentFigure figure(result, specimens);
    flow_.drawing(figure.record({PageFlow::contentWidth, std::min(figure.heightFor(PageFlow::contentWidth), 780)}));
    flow_.table(textRows(result));
    flow_.paragraph(problemsOf(result).join('\n'));
}

void Report::draw(const Appendix& appendix) {
    flow_.heading(phrase("Appendix"), phrase("What is needed to repeat every figure."), 140);
    for (const auto& [title, facts] : appendix.groups) {
        flow_.paragraph(title);
        flow_.list(facts, 9);
    }
    if (!appendix.omissions.isEmpty())
        flow_.heading(phrase("Left out"), appendix.omissions.join('\n'), 0);
}

std::vector<Drawing> Report::pages() {
    const theme::PrintLook print;
    return flow_.finish(footer_);
}

void writeReport(const QString& path, const std::vector<Drawing>& pages, const Job& job) {
    constexpr double pointsInPixel = 0.75;
    writePdf(path, pages, pointsInPixel * pages.front().size.width(), phrase("Vibration analysis report"), job);
}

} // namespace raceway
