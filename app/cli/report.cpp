#include "widgets/report/report.h"
#include "app/cli/printing.h"
#include "app/cli/training_options.h"
#include "core/project/relink.h"

#include <QFileInfo>

namespace raceway::cli {
namespace {

/// A project by itself gives the report that its window would.
ReportRequest requestOf(const Arguments& arguments, QStringList& inputs) {
    if (arguments.operands().size() != 1 || !isProject(arguments.operands().front()))
        return {.entries = entriesOf(arguments.operands(), arguments),
                .open = openerOf(arguments, processingOf(arguments))};
    if (processingOf(arguments) != Processing() || arguments.has("start") || arguments.has("samples"))
        throw UsageError(phrase("A project keeps its own span and processing. Change them in the window."));
    Project project = loadProject(arguments.operands().front());
    for (Recording& recording : project.recordings)
        inputs << (recording.path = locate(recording, QFileInfo(arguments.operands().front()).absolutePath()));
    ReportRequest request = reportRequestOf(project, overridesOf(arguments));
    if (project.report.withTraining && !project.models.isEmpty() && !arguments.has("model"))
        request.model =
            std::make_shared<const Model>(loadModel(project.models.value(project.currentModel, project.models.back())));
    return request;
}

void applyOptions(const Arguments& arguments, ReportRequest& request) {
    ReportOptions& options = request.options;
    for (const auto& [name, text] : {std::pair("machine", &options.machine),
                                     {"point", &options.point},
                                     {"date", &options.date},
                                     {"analyst", &options.analyst},
                                     {"logo", &options.logo}})
        *text = arguments.has(name) ? arguments.text(name) : *text;
    const Wording given{{},
                        arguments.text("verdict"),
                        arguments.text("severity"),
                        arguments.texts("evidence").join('\n'),
                        arguments.text("action")};
    if (given != Wording() && request.entries.size() != 1)
        throw UsageError(phrase("A verdict, severity, evidence or action of your own needs exactly one recording."));
    options.wording = options.wording.replacedBy(given);
    options.paper = arguments.choice("paper", paperNames).value_or(options.paper);
    if (arguments.has("views"))
        options.views.clear();
    for (const QString& key : arguments.text("views").split(',', Qt::SkipEmptyParts)) {
        if (!valueOf(viewNames, key))
            arguments.reject("views", phrase("some of %1", keysOf(viewNames).join(", ")));
        options.views.push_back(*valueOf(viewNames, key));
    }
    if (arguments.has("band"))
        request.settings.envelopeBand = bandOf(arguments);
    if (arguments.has("trend"))
        request.trend = {{arguments.text("trend")}, overridesOf(arguments)};
    request.device = arguments.choice("device", deviceNames).value_or(request.device);
    request.onWarning = warn;
    if (arguments.has("model"))
        request.model = std::make_shared<const Model>(loadModel(arguments.text("model")));
}

Answer makeReport(const Arguments& arguments) {
    const QString out = arguments.output({"pdf"});
    if (out.isEmpty() || (arguments.operands().isEmpty() && !arguments.has("model") && !arguments.has("trend")))
        throw UsageError(phrase("A report needs --out NAME.pdf, and a recording, --trend or --model."));
    QStringList inputs = arguments.operands() + arguments.texts("model");
    ReportRequest request = requestOf(arguments, inputs);
    applyOptions(arguments, request);
    checkOutputPath(out, inputs + pathsOf(request.entries));

    Report report(request.options.paper);
    const QStringList omissions = prepareReport(request, [&](const ReportPart& part) { report.add(part); });
    std::ranges::for_each(omissions, warn);
    const std::vector<Drawing> pages = report.pages();
    writeReport(out, pages);
    return {{{"pages", qint64(pages.size())}, {"file", out}},
            phrase("Wrote %1 pages to %2", pages.size(), out),
            !omissions.isEmpty()};
}

} // namespace

Command reportCommand() {
    return {"report", "[INPUT...]", phrase("Write a PDF of verdicts, views, a trend and a model's results."),
            Options{{"out", phrase("The PDF to write."), "FILE"},
                    {"model", phrase("Add this model's results and its answer for each recording."), "MODEL"},
                    deviceOption(),
                    {"trend", phrase("Add the trend of these dated recordings."), "FOLDER"},
                    {"views", phrase("The views, with commas between them. Default: spectrum,envelope,scalogram,vmd."),
                     "LIST"},
                    {"band", phrase("The envelope's band. Default: the one that the verdict rests on."), "LO,HI"},
                    choiceOption("paper", phrase("The size of a page"), paperNames),
                    {"machine", phrase("For page one."), "TEXT"},
                    {"point", phrase("For page one."), "TEXT"},
                    {"date", phrase("For page one. Default: today."), "TEXT"},
                    {"analyst", phrase("For page one."), "TEXT"},
                    {"logo", phrase("A picture for page one."), "FILE"},
                    {"verdict", phrase("Your words in place of Raceway's."), "TEXT"},
                    {"severity", phrase("Your words in place of Raceway's."), "TEXT"},
                    {"evidence", phrase("Your words in place of Raceway's. May be repeated."), "TEXT"},
                    {"action", phrase("Your words in place of Raceway's."), "TEXT"}} +
                recordingOptions() + plantOptions(),
            makeReport};
}

} // namespace raceway::cli
