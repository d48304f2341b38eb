#include "core/project/batch.h"

#include "core/base/parallel.h"
#include "core/project/project.h"
#include "core/project/relink.h"
#include "core/project/verdict.h"

#include <QFileInfo>

namespace raceway {
namespace {

/// Runs `work(i, subject)` for each entry, and returns what went wrong for each.
QStringList forEachSubject(const std::vector<Entry>& entries, const SubjectOpener& open, const Job& job,
                           const std::function<void(Index, const Subject&)>& work) {
    std::vector<QString> problems(entries.size());
    parallelFor(std::ssize(entries), job, [&](Index i) {
        try {
            work(i, open(entries[i], job.silent()));
        } catch (const Error& error) {
            problems[i] = describe(error);
        }
    });
    return {problems.begin(), problems.end()};
}

/// Each path without the folder that all of them share.
QStringList shortNames(QStringList paths) {
    QString shared = QFileInfo(paths.value(0)).path() + '/';
    for (const QString& path : paths) {
        while (!shared.isEmpty() && !path.startsWith(shared))
            shared = shared.chopped(1).first(shared.chopped(1).lastIndexOf('/') + 1);
    }
    for (QString& path : paths)
        path.remove(0, shared.size());
    return paths;
}

std::vector<Entry> entriesOfProject(const QString& path) {
    std::vector<Entry> entries;
    for (Recording& stored : loadProject(path).recordings) {
        stored.path = locate(stored, QFileInfo(path).absolutePath());
        entries.push_back({.path = stored.path.isEmpty() ? stored.name : stored.path,
                           .open = [stored](const Job& job) { return reopen(stored, job); }});
    }
    if (entries.empty())
        fail("%1: The project holds no recordings.", path);
    return entries;
}

} // namespace

SubjectOpener openerWith(const Overrides& fallback) {
    return [fallback](const Entry& entry, const Job& job) {
        auto [recording, channel] = openEntry(entry, fallback, job);
        if (entry.open && fallback.channel.isEmpty())
            channel = shownChannelOf(recording);
        return Subject{std::move(recording), channel};
    };
}

std::vector<Entry> entriesOf(const QStringList& inputs, Labels labels) {
    std::vector<Entry> entries;
    for (const QString& input : inputs)
        std::ranges::copy(isProject(input) ? entriesOfProject(input) : entriesOf(input, labels),
                          std::back_inserter(entries));
    return entries;
}

Survey survey(const std::vector<Entry>& entries, const SubjectOpener& open, const Job& job) {
    Survey rows(entries.size());
    const QStringList problems = forEachSubject(entries, open, job, [&](Index i, const Subject& subject) {
        rows[i].channel = subject.channel().name;
        const Stopwatch clock;
        rows[i].diagnosis = diagnose(subject, job.silent());
        rows[i].seconds = clock.seconds();
    });
    for (Index i = 0; i < std::ssize(rows); ++i) {
        rows[i].entry = entries[i];
        rows[i].problem = problems[i];
    }
    return rows;
}

Trend trendOf(const std::vector<Entry>& entries, const SubjectOpener& open, Index baseline, const Job& job) {
    std::vector<TrendPoint> points(entries.size());
    QStringList problems = forEachSubject(entries, open, job, [&](Index i, const Subject& subject) {
        points[i] = concerning(subject.recording.name, [&] {
            return measureTrendPoint(subject.recording, subject.channelIndex, subject.span, job.silent());
        });
        points[i].entry = i;
    });
    problems.removeAll(QString());
    std::erase_if(points, [](const TrendPoint& point) { return point.path.isEmpty(); });
    if (points.empty())
        fail("No recording could be read. %1", problems.value(0));
    Trend trend = assembleTrend(std::move(points), baseline);
    trend.unread = problems;
    return trend;
}

QString caption(const Trend& trend) {
    return phrase("Limits (dashed) are learnt from the first %1 recordings (shaded). Filled points are in alarm.",
                  trend.learntFrom);
}

QString alarmsOf(const TrendPoint& point) {
    QStringList titles;
    for (const Indicator indicator : point.alarms)
        titles << phrase(nameOf(indicatorNames, indicator).title);
    return titles.join(", ");
}

QString headline(const Survey& rows) {
    const auto having = [&](Confidence confidence) {
        return std::ranges::count_if(rows, [&](const SurveyRow& row) {
            return row.diagnosis && !row.diagnosis->findings.empty() &&
                   row.diagnosis->findings[0].confidence == confidence;
        });
    };
    return phrase("%1 recordings: %2 with a fault, %3 with a possible one, %4 with none found, %5 undecided.",
                  rows.size(), having(Confidence::Strong), having(Confidence::Possible),
                  std::ranges::count(rows, 0, &SurveyRow::urgency), std::ranges::count(rows, 1, &SurveyRow::urgency));
}

QString headline(const Trend& trend) {
    if (trend.learntFrom == 0)
        return phrase("Too few recordings to learn alarms from.");
    if (!trend.firstAlarm)
        return phrase("No alarm in %1 recordings.", trend.points.size());
    const TrendPoint& point = trend.points[*trend.firstAlarm];
    const QString when =
        point.time.isValid() ? point.time.toString("yyyy-MM-dd HH:mm") : QFileInfo(point.path).fileName();
    return trend.alarmFault == Fault::None
               ? phrase("First alarm at %1, from: %2.", when, alarmsOf(point))
               : phrase("First alarm at %1: %2 fault.", when, phrase(nameOf(faultNames, trend.alarmFault).title));
}

Table tableOf(const Survey& rows) {
    QList<QVariantList> cells;
    for (const SurveyRow& row : rows) {
        const Diagnosis diagnosis = row.diagnosis.value_or(Diagnosis{.obstacle = row.problem});
        const auto& findings = diagnosis.findings;
        QStringList evidence;
        std::ranges::transform(evidenceOf(diagnosis), std::back_inserter(evidence), &Evidence::text);
        cells.append({row.entry.path, row.channel, faultKeyOf(diagnosis),
                      QString(findings.empty() ? "" : nameOf(confidenceNames, findings[0].confidence).key),
                      QString(diagnosis.severity ? nameOf(severityNames, *diagnosis.severity).key : ""),
                      QString(findings.size() > 1 ? nameOf(faultNames, findings[1].fault).key : ""),
                      row.diagnosis ? verdictOf(diagnosis) : row.problem,
                      row.diagnosis ? actionFor(diagnosis) : QString(), evidence.join(". "),
                      diagnosis.warnings.join(' ')});
    }
    return Table::of({"file", "channel", "fault", "confidence", "severity", "other_faults", "verdict", "action",
                      "evidence", "warnings"},
                     cells);
}

Table tableOf(const Trend& trend) {
    QList<QVariantList> cells;
    for (const TrendPoint& point : trend.points) {
        QVariantList row{point.path, point.time.toString("yyyy-MM-ddTHH:mm:ss")};
        for (const auto& value : point.values)
            row << (value ? QVariant(*value) : QVariant());
        cells << (row << faultKeyOf(point.diagnosis) << alarmsOf(point));
    }
    return Table::of(QStringList{"file", "time"} + keysOf(indicatorNames) + QStringList{"fault", "alarms"}, cells);
}

QList<QStringList> textRows(const Survey& rows) {
    QStringList paths;
    for (const SurveyRow& row : rows)
        paths << row.entry.path;
    const QStringList names = shortNames(paths);
    QList<QStringList> text{{phrase("File"), phrase("Channel"), phrase("Verdict"), phrase("Evidence"),
                             phrase("Severity"), phrase("mm/s RMS"), phrase("Remarks")}};
    for (const SurveyRow& row : rows) {
        const Diagnosis diagnosis = row.diagnosis.value_or(Diagnosis());
        const auto& findings = diagnosis.findings;
        QStringList remarks = diagnosis.lacksMachine ? QStringList{verdictOf(diagnosis)} : diagnosis.warnings;
        if (findings.size() > 1)
            remarks.prepend(phrase("Also: %1.", phrase(nameOf(faultNames, findings[1].fault).title)));
        text.append({names[text.size() - 1], row.channel,
                     row.diagnosis ? shortVerdictOf(diagnosis) : phrase("Not read"),
                     findings.empty() ? QString() : phrase(nameOf(confidenceNames, findings[0].confidence).title),
                     diagnosis.severity ? phrase(nameOf(severityNames, *diagnosis.severity).title) : QString(),
                     diagnosis.velocity ? QString::number(diagnosis.velocity->rms, 'f', 2) : QString(),
                     row.diagnosis ? remarks.join(' ') : row.problem});
    }
    return text;
}

QList<QStringList> textRows(const Trend& trend) {
    QList<QStringList> text{{phrase("File")}};
    for (const auto& name : indicatorNames)
        text[0] << phrase(name.title);
    text[0] << phrase("Verdict") << phrase("Alarms");
    for (const TrendPoint& point : trend.points) {
        QStringList row{QFileInfo(point.path).fileName()};
        for (const auto& value : point.values)
            row << (value ? number(*value, 3) : QStringLiteral("–"));
        text << (row << shortVerdictOf(point.diagnosis)
                     << (point.alarms.empty() ? QString() : toText(point.alarms.size())));
    }
    return text;
}

} // namespace raceway
