#include "core/diagnosis/catalogue.h"

#include "core/io/files.h"
#include "core/io/headed_table.h"
#include "core/io/table.h"
#include "core/io/text_cells.h"
#include "core/io/units.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <mutex>

namespace raceway {
namespace {

const QStringList orderColumns{"name", "source", "bpfo", "bpfi", "bsf", "ftf"};
const QStringList geometryColumns{"elements", "element_diameter", "pitch_diameter", "contact_degrees"};

std::vector<Bearing> shippedBearings() {
    const auto bearing = [](const char* name, const Geometry& geometry, const char* source) {
        return Bearing{name, faultOrders(geometry), false, source};
    };
    return {bearing("6205", {9, 0.3126, 1.537}, "CWRU Bearing Data Center, drive end"),
            bearing("6203", {8, 0.2656, 1.122}, "CWRU Bearing Data Center, fan end"),
            bearing("ZA-2115", {16, 0.331, 2.815, 15.17}, "IMS Center, University of Cincinnati"),
            bearing("UER204", {8, 7.92, 34.55}, "XJTU-SY data set"),
            bearing("MFPT rig", {8, 0.235, 1.245}, "MFPT data set"),
            bearing("FEMTO rig", {13, 3.5, 25.6}, "FEMTO-ST PRONOSTIA")};
}

QString keyOf(const QString& name) {
    // A table that took 6205 for a number writes it back as 6205.0.
    static const QRegularExpression noise(R"( |(?<=\d)[.,]0$)");
    return name.toUpper().remove(noise);
}

/// Appends those of `others` whose names are not there yet.
std::vector<Bearing> merged(std::vector<Bearing> bearings, const std::vector<Bearing>& others) {
    QSet<QString> names;
    for (const Bearing& bearing : bearings)
        names << keyOf(bearing.name);
    std::ranges::copy_if(others, std::back_inserter(bearings),
                         [&](const Bearing& other) { return !names.contains(keyOf(other.name)); });
    return bearings;
}

QString columnName(const QString& heading) {
    static const QHash<QString, QString> aliases{{"designation", "name"},
                                                 {"bearing", "name"},
                                                 {"balls", "elements"},
                                                 {"rollers", "elements"},
                                                 {"elementdiameter", "element_diameter"},
                                                 {"balldiameter", "element_diameter"},
                                                 {"pitchdiameter", "pitch_diameter"}};
    const QString bare = bareName(heading);
    // An angle that went unread would pass for none.
    return bare.startsWith("contact") || bare.startsWith("angle") ? "contact_degrees" : aliases.value(bare, bare);
}

Bearing readBearing(const QStringList& cells) {
    const QStringList columns = orderColumns + geometryColumns;
    const auto value = [&](qsizetype i) {
        const auto parsed = parseNumber(cells[i].toStdString(), 0);
        if (!parsed || *parsed < 0 || *parsed > 1e6 || (*parsed == 0 && i < columns.size() - 1))
            fail("%1 \"%2\" is not a positive number.", columns[i], cells[i]);
        return *parsed;
    };
    if (cells[0].isEmpty())
        fail("It names no bearing.");
    Bearing bearing{.name = cells[0].simplified(), .source = cells[1]};
    if (cells[7].isEmpty() && cells[8].isEmpty())
        bearing.orders = {value(2), value(3), value(4), value(5)};
    else if (value(6) != std::round(value(6)))
        fail("elements \"%1\" is not a whole number.", cells[6]);
    else
        bearing.orders = faultOrders({int(value(6)), value(7), value(8), cells[9].isEmpty() ? 0 : value(9)});
    if (bearing.orders.ftf >= 1)
        fail("A cage cannot turn at %1 times shaft speed. Give orders, not Hz.", bearing.orders.ftf);
    return bearing;
}

std::vector<Bearing> userBearings() {
    static std::mutex mutex;
    static std::tuple<QString, QDateTime, qint64> readWhen;
    static std::vector<Bearing> bearings;
    const QFileInfo file(userCataloguePath());
    const std::tuple state(file.filePath(), file.lastModified(), file.size());
    const std::scoped_lock lock(mutex);
    if (state != readWhen) {
        bearings = file.exists() ? readCatalogue(file.filePath()) : std::vector<Bearing>();
        readWhen = state;
    }
    return bearings;
}

} // namespace

QString userCataloguePath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/raceway/bearings.csv";
}

std::vector<Bearing> bearingCatalogue() {
    return merged(userBearings(), shippedBearings());
}

std::vector<Bearing> searchCatalogue(const QString& query) {
    std::vector<Bearing> found = bearingCatalogue();
    for (const QString& word : query.split(' ', Qt::SkipEmptyParts))
        std::erase_if(found, [&](const Bearing& bearing) {
            return !(bearing.name + ' ' + bearing.source).contains(word, Qt::CaseInsensitive);
        });
    return found;
}

Bearing findInCatalogue(const QString& designation) {
    // Seals and clearance, as in "6205-2RS", do not change the geometry.
    static const QRegularExpression suffix(R"((?<=\d{4})[-/]?(2?RS|2?Z|C\d).*$)");
    const std::vector<Bearing> bearings = bearingCatalogue();
    for (const QString& key : {keyOf(designation), keyOf(designation).remove(suffix)}) {
        const auto found = std::ranges::find(bearings, key, [](const Bearing& bearing) { return keyOf(bearing.name); });
        if (found != bearings.end())
            return *found;
    }
    fail("The bearing \"%1\" is not in the catalogue. Add it there, or give its orders, its geometry or the number of "
         "its elements, as in \"9 elements\".",
         designation);
}

std::vector<Bearing> readCatalogue(const QString& path) {
    return concerning(path, [&] {
        MappedFile file(path);
        const auto table = HeadedTable::find(file.text(), "name", columnName);
        if (!table || !(table->has("bpfo") || table->has("pitch_diameter")))
            fail("A catalogue needs a header with name, and either %1 or %2.", geometryColumns.join(", "),
                 orderColumns.mid(2).join(", "));
        std::vector<Bearing> bearings;
        QHash<QString, FaultOrders> seen;
        table->forEachRow(orderColumns + geometryColumns, [&](const QStringList& cells) {
            const Bearing bearing = readBearing(cells);
            if (!seen.contains(keyOf(bearing.name)))
                bearings.push_back(bearing);
            else if (seen[keyOf(bearing.name)] != bearing.orders)
                fail("\"%1\" is listed before, with other figures.", bearing.name);
            seen[keyOf(bearing.name)] = bearing.orders;
        });
        if (bearings.empty())
            fail("The catalogue lists no bearings.");
        return bearings;
    });
}

void addToCatalogue(const std::vector<Bearing>& bearings) {
    QList<QVariantList> rows;
    for (const auto& [name, orders, estimated, source] : merged(bearings, userBearings())) {
        if (estimated || name.trimmed().isEmpty() || orders.ftf >= 1)
            fail("A bearing in the catalogue needs a name, and its geometry or its true orders.");
        rows.append({name.simplified(), source.simplified(), orders.bpfo, orders.bpfi, orders.bsf, orders.ftf});
    }
    QDir().mkpath(QFileInfo(userCataloguePath()).path());
    writeCsv(userCataloguePath(), Table::of(orderColumns, rows));
}

} // namespace raceway
