#include "app/cli/options.h"
#include "app/cli/printing.h"
#include "core/io/files.h"
#include "widgets/plots/trend_plots.h"

namespace raceway::cli {
namespace {

QJsonObject withValues(QJsonObject json, const IndicatorValues& values) {
    for (const auto& name : indicatorNames) {
        const auto value = values.at(std::size_t(name.value));
        json[name.key] = value ? *value : QJsonValue();
    }
    return json;
}

QJsonObject pointAsJson(const TrendPoint& point) {
    QJsonArray alarms;
    for (const Indicator indicator : point.alarms)
        alarms.append(nameOf(indicatorNames, indicator).key);
    const QJsonObject diagnosis = toJson(point.diagnosis);
    QJsonObject json{{"file", QFileInfo(point.path).fileName()},
                     {"path", point.path},
                     {"time", point.time.isValid() ? point.time.toString("yyyy-MM-ddTHH:mm:ss") : QJsonValue()},
                     {"alarms", alarms}};
    for (const char* key : {"fault", "confidence", "severity", "warnings"})
        json[key] = diagnosis[key];
    return withValues(json, point.values);
}

Answer showTrend(const Arguments& arguments) {
    const QString out = arguments.output({"csv", "json", "png", "svg", "pdf"});
    const Index baseline = arguments.integer("baseline", 4, 1'000'000).value_or(0);
    const SubjectOpener open = openerOf(arguments, processingOf(arguments));
    const std::vector<Entry> entries = entriesOf(arguments.operands(), arguments);
    if (!out.isEmpty())
        checkOutputPath(out, arguments.operands() + pathsOf(entries));
    const Trend trend = trendOf(entries, open, baseline);
    std::ranges::for_each(trend.unread + trend.problems, warn);

    QJsonArray points;
    for (const TrendPoint& point : trend.points)
        points.append(pointAsJson(point));
    const QJsonObject json{
        {"points", points},
        {"first_alarm", trend.firstAlarm ? points[*trend.firstAlarm].toObject().value("file") : QJsonValue()},
        {"alarm_fault", trend.alarmFault == Fault::None ? QJsonValue() : nameOf(faultNames, trend.alarmFault).key},
        {"baseline", qint64(trend.learntFrom)},
        {"limits", withValues({}, trend.limits)},
        {"unread", QJsonArray::fromStringList(trend.unread)}};
    if (isPicturePath(out)) {
        TrendPlot plot;
        WaterfallPlot waterfall;
        plot.setResult(trend);
        waterfall.setResult(trend);
        writeDrawing(out, tile({&plot, &waterfall}, 2, {1400, 680}));
    }
    writeResults(arguments, json, tableOf(trend));
    return {json, aligned(textRows(trend)) + "\n\n" + headline(trend), !trend.unread.isEmpty()};
}

} // namespace

Command trendCommand() {
    return {"trend", "FOLDER", phrase("Follow one machine through dated recordings, and raise alarms."),
            Options{{"out", phrase("Write the numbers (.csv, .json) or the plots (.png, .svg, .pdf)."), "FILE"},
                    {"baseline", phrase("Early recordings to learn the alarms from. Default: a quarter."), "N"}} +
                recordingOptions() + plantOptions(),
            showTrend};
}

} // namespace raceway::cli
