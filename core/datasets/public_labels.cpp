#include "core/datasets/public_labels.h"

#include "core/io/mat_file.h"
#include "core/io/public_sets.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace raceway {
namespace {

/// `pattern` with \1, \2... replaced by what `match` captured.
QString filled(const QJsonValue& pattern, const QRegularExpressionMatch& match) {
    QString text = pattern.toString();
    for (int i = 1; i <= match.regularExpression().captureCount(); ++i)
        text.replace('\\' + toText(i), match.captured(i));
    return text;
}

/// Keeps the last `count` entries of each group: in a run to failure, only they show the fault.
void keepLast(std::vector<Entry>& entries, Index count) {
    QHash<QString, Index> left;
    for (const Entry& entry : entries)
        ++left[entry.group];
    std::vector<Entry> kept;
    std::ranges::copy_if(entries, std::back_inserter(kept),
                         [&](const Entry& entry) { return left[entry.group]-- <= count; });
    entries = std::move(kept);
}

/// What a set's patterns are matched against: the path, or for CWRU, whose files users rename, the record's number.
QString keyOf(const QJsonObject& set, const Entry& entry) {
    if (!set["by_cwru_record"].toBool())
        return entry.path;
    const auto record =
        extensionOf(entry.path) == "mat" ? cwruRecordOf(matVariableNames(entry.path), entry.path) : std::nullopt;
    return record ? "record " + toText(*record) : QString();
}

std::vector<Entry> labelledBy(const QJsonObject& set, const std::vector<Entry>& entries, const QStringList& keys) {
    std::vector<Entry> labelled;
    for (const auto& value : set["rules"].toArray()) {
        const QJsonObject rule = value.toObject();
        const QRegularExpression path(rule["path"].toString());
        for (qsizetype i = 0; i < keys.size(); ++i) {
            const auto match = path.match(keys[i]);
            const QString name = QFileInfo(entries[i].path).fileName();
            if (!match.hasMatch() || name < rule["from"].toString() || name > rule["to"].toString(name))
                continue;
            // With a list of conditions, the bracket that matched picks one.
            const QJsonValue load = set["conditions"].toArray().at(match.lastCapturedIndex() - 1);
            labelled.push_back({.path = entries[i].path,
                                .label = filled(rule["label"], match),
                                .group = filled(rule["group"], match),
                                .condition = load.toString(filled(rule["condition"], match)),
                                .overrides = {.channel = rule["channel"].toString(set["channel"].toString())}});
        }
    }
    if (set.contains("last"))
        keepLast(labelled, set["last"].toInteger());
    return labelled;
}

} // namespace

std::vector<Entry> withPublicLabels(std::vector<Entry> entries) {
    QFile file(":/public-labels.json");
    file.open(QIODevice::ReadOnly);
    for (const auto& value : QJsonDocument::fromJson(file.readAll()).array()) {
        const QJsonObject set = value.toObject();
        const QRegularExpression layout(set["every_path"].toString());
        // Sub-folders that the user made are the user's labels.
        QStringList keys;
        const auto fits = [&](const Entry& entry) {
            return (entry.label.isEmpty() ||
                    entry.label.contains(QRegularExpression(set["sub_folder"].toString("^$")))) &&
                   keys.emplace_back(keyOf(set, entry)).contains(layout);
        };
        if (auto labelled = std::ranges::all_of(entries, fits) ? labelledBy(set, entries, keys) : std::vector<Entry>();
            !labelled.empty())
            return labelled;
    }
    return entries;
}

} // namespace raceway
