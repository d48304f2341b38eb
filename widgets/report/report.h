#pragma once

#include "core/project/report_content.h"
#include "widgets/report/page_flow.h"

namespace raceway {

/// Draws a report's parts with the plots that the window uses, in print colours. GUI thread only.
class Report {
public:
    explicit Report(PaperSize paper) : flow_(paper) {}

    /// Throws Error when the logo cannot be read.
    void add(const ReportPart& part);
    /// The same in steps from 0 up, each short enough not to hold up the window.
    void add(const ReportPart& part, Index step);
    static Index stepsOf(const ReportPart& part);
    /// Ends the report. Pass the pages to `writeReport`, on any thread.
    std::vector<Drawing> pages();

private:
    void draw(const Cover& cover);
    void draw(const RecordingSection& section);
    void draw(const Trend& trend);
    void draw(const RunResult& run);
    void drawCurves(const RunResult& run);
    void drawScores(const RunResult& run);
    void draw(const ExperimentSection& section);
    void draw(const Appendix& appendix);

    /// On a new page, unless page one has nothing else to say.
    void startChapter(const QString& title, const QString& subtitle);

    PageFlow flow_;
    QString footer_;
    bool coverHasRoom_ = false;
};

void writeReport(const QString& path, const std::vector<Drawing>& pages, const Job& job = {});

} // namespace raceway
