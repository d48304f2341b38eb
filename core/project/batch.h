#pragma once

// Many recordings at once: a survey of machines, or the trend of one. A file that fails costs only its own row.

#include "core/datasets/manifest.h"
#include "core/diagnosis/trend.h"
#include "core/io/table.h"
#include "core/project/analyses.h"

namespace raceway {

/// Called on several threads at once.
using SubjectOpener = std::function<Subject(const Entry&, const Job&)>;

/// Opens each entry with `fallback` for whatever it leaves open.
SubjectOpener openerWith(const Overrides& fallback);

/// The entries of recordings, folders, manifests and projects.
std::vector<Entry> entriesOf(const QStringList& inputs, Labels labels = Labels::Own);

struct BatchRequest {
    QStringList inputs;
    Overrides overrides;
    Index baseline = 0; ///< Of a trend.

    bool operator==(const BatchRequest&) const = default;
};

struct SurveyRow {
    Entry entry;
    QString channel;
    std::optional<Diagnosis> diagnosis; ///< Nothing when the file cannot be read.
    QString problem;
    double seconds = 0; ///< Spent on the diagnosis.

    int urgency() const { return diagnosis ? diagnosis->urgency() : 1; }
};

/// In the order of `entries`.
using Survey = std::vector<SurveyRow>;

Survey survey(const std::vector<Entry>& entries, const SubjectOpener& open, const Job& job = {});

/// Files that cannot be read go to the trend's `unread`. Throws Error when none can.
Trend trendOf(const std::vector<Entry>& entries, const SubjectOpener& open, Index baseline, const Job& job = {});

/// How many have a fault, in one sentence.
QString headline(const Survey& rows);
/// The first alarm in one sentence.
QString headline(const Trend& trend);
QString caption(const Trend& trend);
/// The alarms of one point, or nothing.
QString alarmsOf(const TrendPoint& point);

Table tableOf(const Survey& rows);
Table tableOf(const Trend& trend);
/// As people read them, header first.
QList<QStringList> textRows(const Survey& rows);
QList<QStringList> textRows(const Trend& trend);

} // namespace raceway
