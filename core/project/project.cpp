#include "core/project/project.h"

#include "core/project/result_fields.h"
#include "core/project/view_fields.h"

#include <QDir>
#include <QJsonDocument>

namespace raceway {

static void fields(auto& visit, BatchRequest& request) {
    visit("inputs", request.inputs);
    visit("assumed", request.overrides);
    visit("baseline", request.baseline, notNegative);
}

static void fields(auto& visit, ReportOptions& report) {
    visit("machine", report.machine);
    visit("point", report.point);
    visit("date", report.date);
    visit("analyst", report.analyst);
    visit("logo", report.logo);
    visit("subject", report.wording.subject);
    visit("verdict", report.wording.verdict);
    visit("severity", report.wording.severity);
    visit("evidence", report.wording.evidence);
    visit("action", report.wording.action);
    visit("paper", report.paper, paperNames);
    visit("views", report.views, viewNames);
    visit("scope", report.scope, scopeNames);
    visit("with_trend", report.withTrend);
    visit("with_training", report.withTraining);
}

static void fields(auto& visit, Project& project) {
    visit("recordings", project.recordings);
    visit("current", project.current, Limits{-1, double(project.recordings.size()) - 1});
    visit("span", project.span);
    visit("views", project.views);
    visit("survey", project.survey);
    visit("trend", project.trend);
    visit("report", project.report);
    visit("dataset", project.dataset);
    visit("training", project.trainingChoices);
    visit("models", project.models);
    visit("current_model", project.currentModel, Limits{-1, 1e6});
    visit("evaluation", project.evaluation);
    visit("experiment", project.experiment);
}

namespace {

constexpr int formatVersion = 1;
constexpr const char* versionKey = "raceway_project";
constexpr qint64 mostBytes = qint64(1) << 28;

void changePaths(Project& project, const std::function<QString(const QString&)>& change) {
    const auto apply = [&](QString& path) { path = path.isEmpty() ? path : change(path); };
    for (Recording& recording : project.recordings)
        apply(recording.path);
    for (QStringList* paths : {&project.survey.inputs, &project.trend.inputs, &project.models})
        std::ranges::for_each(*paths, apply);
    apply(project.report.logo);
    if (project.dataset != "demo")
        apply(project.dataset);
}

/// A project file keeps the orders of bearings from the user's own catalogue, so that it opens on any computer.
void pinOrders(BearingChoice& choice) {
    try {
        if (const auto bearing = bearingOf(choice); bearing && !bearing->source.isEmpty())
            choice.orders = bearing->orders;
    } catch (const Error&) {
        choice.orders.reset();
    }
}

} // namespace

QByteArray projectText(Project project, const QString& path) {
    const auto isCopy = [](const Recording& recording) { return recording.isWorkingCopy; };
    if (project.current >= 0 && isCopy(project.recordings[project.current])) {
        project.current = -1;
        project.span.reset();
    }
    project.current -=
        std::ranges::count_if(std::span(project.recordings).first(std::max<Index>(project.current, 0)), isCopy);
    std::erase_if(project.recordings, isCopy);
    for (Recording& recording : project.recordings) {
        std::ranges::for_each(recording.channels, pinOrders, &Channel::bearing);
        std::ranges::for_each(recording.machine.otherBearings, pinOrders);
    }
    const QDir folder = QFileInfo(path).absoluteDir();
    changePaths(project, [&](const QString& one) {
        // A folder that happens to be called demo must not read back as the simulated dataset.
        const QString relative = folder.relativeFilePath(one);
        return relative == "demo" ? "./demo" : relative;
    });
    JsonWriter writer{{{versionKey, formatVersion}, {"saved_in", folder.path()}}};
    fields(writer, project);
    return QJsonDocument(writer.json).toJson();
}

void saveProject(const QString& path, const Project& project) {
    const QByteArray text = projectText(project, path);
    writeAtomically(path, [&](QIODevice& file) { file.write(text); });
}

Project parseProject(const QByteArray& text, const QString& path) {
    JsonReader reader{QJsonDocument::fromJson(text).object()};
    const double version = reader.json.value(versionKey).toDouble();
    if (version < 1)
        fail("It is not a Raceway project, or it is truncated or damaged.");
    if (version > formatVersion)
        fail("The project was saved by a newer Raceway (format %1; this one reads up to %2).", version, formatVersion);
    Project project;
    concerning(phrase("The project is damaged"), [&] {
        fields(reader, project);
        if (std::ranges::any_of(project.recordings,
                                [](const Recording& recording) { return recording.channels.empty(); }))
            fail("A recording has no channels.");
    });
    // The project may have moved with its files or without them.
    const QDir folder = QFileInfo(path).absoluteDir();
    const QDir formerFolder(reader.json.value("saved_in").toString(folder.path()));
    changePaths(project, [&](const QString& one) {
        return QDir::cleanPath(
            (!folder.exists(one) && formerFolder.exists(one) ? formerFolder : folder).absoluteFilePath(one));
    });
    return project;
}

Project loadProject(const QString& path) {
    return concerning(path, [&] {
        const MappedFile file(path);
        if (std::ssize(file.bytes()) > mostBytes)
            fail("A project has at most %1 bytes.", mostBytes);
        return parseProject(QByteArray::fromRawData(file.bytes().data(), std::ssize(file.bytes())), path);
    });
}

bool isProject(const QString& path) {
    return extensionOf(path) == projectExtension;
}

} // namespace raceway
