#include "app/cli/options.h"
#include "app/cli/printing.h"
#include "core/io/files.h"
#include "core/project/verdict.h"

namespace raceway::cli {
namespace {

QString inFull(const Diagnosis& diagnosis) {
    QStringList lines{verdictOf(diagnosis), actionFor(diagnosis)};
    if (diagnosis.lacksMachine)
        lines << phrase("The options are --rpm, and --bearing, --geometry, --orders or --elements.");
    for (const Evidence& evidence : evidenceOf(diagnosis))
        lines << "  - " + evidence.text;
    lines << remarksOn(diagnosis);
    for (const QString& warning : diagnosis.warnings)
        lines << phrase("Warning: %1", warning);
    return lines.join('\n');
}

Answer diagnoseAll(const Arguments& arguments) {
    const QString out = arguments.output({"csv", "json"});
    const SubjectOpener open = openerOf(arguments, processingOf(arguments));
    const std::vector<Entry> entries = entriesOf(arguments.operands(), arguments);
    if (!out.isEmpty())
        checkOutputPath(out, arguments.operands() + pathsOf(entries));
    const Survey rows = survey(entries, open);

    Answer answer;
    QJsonArray results;
    QJsonArray errors;
    double seconds = 0;
    for (const SurveyRow& row : rows) {
        QJsonObject result = row.diagnosis ? toJson(*row.diagnosis) : QJsonObject{{"error", row.problem}};
        result["file"] = row.entry.path;
        result["channel"] = row.channel;
        (row.diagnosis ? results : errors).append(result);
        seconds += row.seconds;
        if (!row.diagnosis && rows.size() > 1)
            warn(row.problem);
    }
    if (results.isEmpty())
        throw Error(rows.size() > 1 ? phrase("No recording could be diagnosed.") : rows.front().problem);
    answer.failed = !errors.isEmpty();
    answer.json = {{"results", results}, {"errors", errors}, {"seconds", seconds}};
    answer.text = rows.size() == 1 ? inFull(*rows.front().diagnosis) : aligned(textRows(rows), true);
    writeResults(arguments, answer.json, tableOf(rows));
    return answer;
}

} // namespace

Command diagnoseCommand() {
    return {"diagnose", "INPUT...", phrase("Say what is wrong with a bearing, with no training data."),
            Options{{"out", phrase("Write the results (.csv or .json)."), "FILE"}} + recordingOptions() +
                plantOptions(),
            diagnoseAll};
}

} // namespace raceway::cli
