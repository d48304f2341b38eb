#include "core/io/public_sets.h"

#include "core/io/interpret.h"
#include "core/io/units.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <set>

namespace raceway {
namespace {

const QJsonObject& facts() {
    static const QJsonObject object = [] {
        QFile file(":/public-sets.json");
        file.open(QIODevice::ReadOnly);
        return QJsonDocument::fromJson(file.readAll()).object();
    }();
    return object;
}

QRegularExpressionMatch match(const QJsonValue& pattern, const QString& text) {
    return QRegularExpression(pattern.toString()).match(text);
}

const Scalar* findScalar(const FileContents& contents, const QJsonValue& name) {
    const auto found = std::ranges::find(contents.scalars, name.toString(),
                                         [](const Scalar& scalar) { return bareName(scalar.name); });
    return name.isString() && found != contents.scalars.end() && found->value > 0 ? &*found : nullptr;
}

bool isOfSet(const QJsonObject& when, const FileContents& contents, const QString& path) {
    if (contents.columns.empty())
        return false;
    const Column& first = contents.columns.front();
    return (!when.contains("samples") || when["samples"].toInteger() == first.size()) &&
           (!when.contains("columns") || when["columns"].toArray().contains(int(contents.columns.size()))) &&
           (!when.contains("scalar") || findScalar(contents, when["scalar"])) && match(when["path"], path).hasMatch() &&
           match(when["first_column"], first.name).hasMatch();
}

/// Renames the set's unnamed columns, and drops those that it lists as null.
void nameColumns(const QJsonArray& names, FileContents& contents) {
    for (Index i = names.size() - 1; i >= 0; --i) {
        contents.columns[i].name = names[i].toString();
        if (names[i].isNull())
            contents.columns.erase(contents.columns.begin() + i);
    }
}

std::optional<Sourced> speedOfSet(const QJsonObject& set, const FileContents& contents, const QString& path) {
    const QString source = phrase("the %1 data set", set["name"].toString());
    if (const Scalar* hz = findScalar(contents, set["shaft_hz_scalar"]))
        return Sourced{60 * hz->value, phrase("\"%1\" in the file", hz->name)};
    for (const auto& entry : set["rpm_by_path"].toArray()) {
        const QJsonArray rule = entry.toArray();
        if (const auto found = match(rule[0], path); found.hasMatch())
            return Sourced{rule[1].toDouble() * (found.hasCaptured(1) ? found.captured(1).toDouble() : 1), source};
    }
    return std::nullopt;
}

BearingChoice bearingOfSet(const QJsonObject& set, const FileContents& contents) {
    const QJsonArray names = set["order_scalars"].toArray();
    const Scalar* outer = findScalar(contents, names[0]);
    const Scalar* inner = findScalar(contents, names[1]);
    const Scalar* ball = findScalar(contents, names[2]);
    if (!outer || !inner || !ball)
        return {set["bearing"].toString()};
    // The stored cage orders are wrong. BPFO and BPFI add up to the number of elements, which gives it exactly.
    return {phrase("Orders in the file"),
            FaultOrders{outer->value, inner->value, ball->value, outer->value / (outer->value + inner->value)}};
}

Recording interpretAsSet(const QJsonObject& set, FileContents contents, const QString& path,
                         const ImportChoices& choices) {
    if (set.contains("refuse"))
        throw Error(set["refuse"].toString());
    nameColumns(set["columns"].toArray(), contents);
    const auto rpm = speedOfSet(set, contents, path);
    const BearingChoice bearing = bearingOfSet(set, contents);
    const Scalar* rateScalar = findScalar(contents, set["rate_scalar"]);
    const double rateHz = set["rate_hz"].toDouble() * (rateScalar ? rateScalar->value : 1);
    std::erase_if(contents.scalars,
                  [&](const Scalar& scalar) { return QJsonValue(bareName(scalar.name)) == set["shaft_hz_scalar"]; });

    Recording recording = interpret(std::move(contents), choices);
    recording.rpm = recording.rpm ? recording.rpm : rpm;
    for (Channel& channel : recording.channels) {
        if (!channel.rateHz && rateHz > 0 && recording.notes.isEmpty())
            channel.rateHz = Sourced{rateHz, phrase("the %1 data set", set["name"].toString())};
        channel.unit = channel.unit.isEmpty() ? set["unit"].toString() : channel.unit;
        channel.bearing = bearing;
    }
    return recording;
}

struct CwruRecord {
    int number;
    double rateHz;
    double nominalRpm;
};

/// The published record whose variables carry `variableNumber`.
std::optional<CwruRecord> findCwruRecord(const QJsonObject& cwru, int variableNumber) {
    const int number = cwru["record_of_variable"][toText(variableNumber)].toInt(variableNumber);
    const QJsonObject byRate = cwru["records_by_rate_and_load"].toObject();
    for (auto rate = byRate.begin(); rate != byRate.end(); ++rate) {
        for (const auto& series : rate->toArray()) {
            const QJsonArray loads = series.toArray();
            if (const auto found = std::find(loads.begin(), loads.end(), number); found != loads.end())
                return CwruRecord{number, rate.key().toDouble(), cwru["rpm_by_load"][found - loads.begin()].toDouble()};
        }
    }
    return std::nullopt;
}

/// CWRU files are known by their variables, since users rename the files.
void fillFromCwru(Recording& recording, const QString& path) {
    const QJsonObject cwru = facts()["cwru"].toObject();
    const QRegularExpression variable(cwru["variable"].toString());
    std::vector<std::optional<CwruRecord>> records;
    std::set<int> numbers;
    for (Channel& channel : recording.channels) {
        const auto found = variable.match(channel.name);
        const auto& record =
            records.emplace_back(found.hasMatch() ? findCwruRecord(cwru, found.captured(1).toInt()) : std::nullopt);
        if (!record)
            continue;
        numbers.insert(record->number);
        if (!channel.rateHz && recording.notes.isEmpty())
            channel.rateHz = Sourced{record->rateHz, phrase("CWRU record %1", record->number)};
        channel.unit = cwru["unit"].toString();
        channel.bearing.name = cwru["bearing_by_sensor"][found.captured(2)].toString();
    }
    // A few files hold a second record; the file's name tells which one is its own.
    if (const int named = QFileInfo(path).baseName().toInt(); numbers.contains(named))
        numbers = {named};
    for (std::size_t i = 0; !numbers.empty() && i < records.size(); ++i) {
        recording.channels[i].incidental = !records[i] || !numbers.contains(records[i]->number);
        if (!recording.channels[i].incidental && !recording.rpm && numbers.size() == 1)
            recording.rpm = Sourced{records[i]->nominalRpm, phrase("CWRU record %1, nominal", records[i]->number)};
    }
}

} // namespace

Recording interpretWithPublicSets(FileContents contents, const QString& path, const ImportChoices& choices) {
    const QString fullPath = QFileInfo(path).absoluteFilePath();
    for (const auto& entry : facts()["sets"].toArray()) {
        const QJsonObject set = entry.toObject();
        if (choices.roles.empty() && isOfSet(set["when"].toObject(), contents, fullPath))
            return interpretAsSet(set, std::move(contents), fullPath, choices);
    }
    Recording recording = interpret(std::move(contents), choices);
    fillFromCwru(recording, path);
    return recording;
}

std::optional<int> cwruRecordOf(const QStringList& variables, const QString& path) {
    const QJsonObject cwru = facts()["cwru"].toObject();
    std::optional<int> number;
    for (const QString& name : variables) {
        const auto found = match(cwru["variable"], name);
        const auto record = found.hasMatch() ? findCwruRecord(cwru, found.captured(1).toInt()) : std::nullopt;
        // Of two records in a file, the stray one is the earlier.
        if (record && number != QFileInfo(path).baseName().toInt())
            number =
                std::max(record->number, record->number == QFileInfo(path).baseName().toInt() ? 0 : number.value_or(0));
    }
    return number;
}

bool isSideFileOfPublicSet(const QString& path) {
    return std::ranges::any_of(facts()["sets"].toArray(), [&](const QJsonValue& set) {
        return set["refuse"].isString() && match(set["when"]["path"], path).hasMatch();
    });
}

} // namespace raceway
