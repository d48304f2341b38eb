#include "core/datasets/manifest.h"

#include "core/datasets/public_labels.h"
#include "core/diagnosis/machine_text.h"
#include "core/io/files.h"
#include "core/io/headed_table.h"
#include "core/io/table.h"
#include "core/io/units.h"

#include <QDir>
#include <QRegularExpression>

namespace raceway {
namespace {

const QStringList columnNames{"file",    "label", "group",          "condition", "channel",   "rate_hz", "rpm",
                              "bearing", "unit",  "other_bearings", "lines",     "iso_group", "support"};

QString columnName(const QString& heading) {
    static const QHash<QString, QString> aliases{{"filename", "file"},
                                                 {"path", "file"},
                                                 {"class", "label"},
                                                 {"labels", "label"},
                                                 {"groups", "group"},
                                                 {"rate", "rate_hz"},
                                                 {"ratehz", "rate_hz"},
                                                 {"samplerate", "rate_hz"},
                                                 {"fs", "rate_hz"},
                                                 {"samplingrate", "rate_hz"},
                                                 {"conditions", "condition"},
                                                 {"speed", "rpm"},
                                                 {"otherbearings", "other_bearings"},
                                                 {"isogroup", "iso_group"}};
    const QString bare = bareName(heading);
    const bool otherUnit = !QStringList{"", "Hz", "rpm"}.contains(unitInName(heading)) ||
                           (bare == "speed" && unitInName(heading) != "rpm");
    return otherUnit ? heading : aliases.value(bare, bare);
}

Entry readEntry(QStringList cells, bool pointMayGroup, const QDir& folder) {
    if (cells.front().isEmpty())
        fail("It names no file.");
    cells.front() = QDir::cleanPath(folder.absoluteFilePath(cells.front().replace('\\', '/')));
    return entryFrom(cells, pointMayGroup);
}

template <typename Enum, std::size_t Size>
Enum choiceIn(const QString& cell, const char* column, const Names<Enum, Size>& names) {
    const auto value = cell.isEmpty() ? Enum::Unknown : valueOf(names, cell);
    if (!value)
        fail("%1 \"%2\" is not one of: %3.", QString(column), cell, keysOf(names).join(", "));
    return *value;
}

template <typename Enum, std::size_t Size>
QString keyIfKnown(const Names<Enum, Size>& names, Enum value) {
    return value == Enum::Unknown ? "" : nameOf(names, value).key;
}

std::vector<Entry> entriesOfFolder(const QString& folder) {
    std::vector<Entry> entries;
    for (const QString& path : recordingsIn(folder)) {
        if (isManifest(path))
            continue;
        const QStringList parts = QDir(folder).relativeFilePath(path).split('/');
        entries.push_back({.path = QFileInfo(path).absoluteFilePath(), .label = parts.size() > 1 ? parts[0] : ""});
    }
    if (entries.empty())
        fail("%1: The folder holds no recordings.", folder);
    return entries;
}

} // namespace

QStringList cellsOf(const Entry& entry) {
    const auto orEmpty = [](std::optional<double> value) { return value ? number(*value, 12) : QString(); };
    const Overrides& own = entry.overrides;
    return {entry.path,
            entry.label,
            entry.group,
            entry.condition,
            own.channel,
            orEmpty(own.rateHz),
            orEmpty(own.rpm),
            own.bearing.value_or(BearingChoice()).name,
            own.unit.value_or(QString()),
            spell(own.machine.otherBearings),
            spell(own.machine.lines),
            keyIfKnown(isoGroupNames, own.machine.group),
            keyIfKnown(supportNames, own.machine.support)};
}

Entry entryFrom(const QStringList& cells, bool pointMayGroup) {
    return {.path = cells[0],
            .label = cells[1].simplified(),
            .group = cells[2].simplified(),
            .condition = cells[3].simplified(),
            .overrides = {.channel = cells[4],
                          .rateHz = positiveNumber(cells[5], "rate_hz", pointMayGroup),
                          .rpm = positiveNumber(cells[6], "rpm", pointMayGroup),
                          .unit = cells[8].isEmpty() ? std::nullopt : std::optional(cells[8]),
                          .bearing = cells[7].isEmpty() ? std::nullopt : std::optional(BearingChoice{cells[7]}),
                          .machine = {parseBearings(cells[9]), parseKnownLines(cells[10]),
                                      choiceIn(cells[11], "iso_group", isoGroupNames),
                                      choiceIn(cells[12], "support", supportNames)},
                          .source = phrase("the manifest")}};
}

QStringList pathsOf(const std::vector<Entry>& entries) {
    QStringList paths;
    std::ranges::transform(entries, std::back_inserter(paths), &Entry::path);
    return paths;
}

bool isManifest(const QString& path) {
    if (!QFileInfo(path).isFile() || QFileInfo(path).size() == 0 ||
        QStringList{"mat", "h5", "wav"}.contains(extensionOf(path)))
        return false;
    return concerning(path, [&] {
        MappedFile file(path);
        const auto table = HeadedTable::find(file.text().substr(0, 1 << 16), "file", columnName);
        // A recording's preamble may say "File,run7", but its next lines name no files.
        static const QRegularExpression fileName(R"(\.(\p{L}\w{1,3}|\d\d\.\d\d)$|/)");
        const QString first = table ? table->firstKey() : QString();
        return table && (first.isEmpty() || table->has("label") || first.contains(fileName));
    });
}

std::vector<Entry> readManifest(const QString& path) {
    return concerning(path, [&] {
        MappedFile file(path);
        const auto table = HeadedTable::find(file.text(), "file", columnName);
        if (!table)
            fail("It is not a manifest: it has no header with the columns file and label.");
        std::vector<Entry> entries;
        table->forEachRow(columnNames, [&](const QStringList& cells) {
            entries.push_back(readEntry(cells, table->pointMayGroup(), QFileInfo(path).dir()));
        });
        if (entries.empty())
            fail("The manifest lists no files.");
        return entries;
    });
}

void writeManifest(const QString& path, const std::vector<Entry>& entries) {
    QList<QVariantList> rows;
    qsizetype columns = columnNames.indexOf("bearing") + 1;
    for (Entry entry : entries) {
        columns = cellsOf(entry).mid(columns).join("").isEmpty() ? columns : columnNames.size();
        entry.path = QFileInfo(path).absoluteDir().relativeFilePath(entry.path);
        rows << QVariant(cellsOf(entry)).toList();
    }
    writeCsv(path, Table::of(columnNames.first(columns), rows));
}

std::vector<Entry> entriesOf(const QString& input, Labels labels) {
    if (QFileInfo(input).isDir())
        return labels == Labels::Public ? withPublicLabels(entriesOfFolder(input)) : entriesOfFolder(input);
    if (isManifest(input))
        return readManifest(input);
    std::vector<Entry> entries(1);
    entries.front().path = input;
    return entries;
}

std::pair<Recording, Index> openEntry(const Entry& entry, const Overrides& fallback, const Job& job) {
    Recording recording = entry.open ? entry.open(job) : openRecording(entry.path, fallback.import, job);
    applyOverrides(recording, fallback);
    applyOverrides(recording, entry.overrides);
    const QString& selector = entry.overrides.channel.isEmpty() ? fallback.channel : entry.overrides.channel;
    const Index channel = concerning(entry.path, [&] { return findChannel(recording, selector); });
    return {std::move(recording), channel};
}

} // namespace raceway
