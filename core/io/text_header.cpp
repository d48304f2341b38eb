#include "core/io/text_header.h"

#include "core/io/units.h"

#include <QRegularExpression>

#include <algorithm>

namespace raceway {
namespace {

QStringList cellsOf(std::string_view line, char separator) {
    if (isComment(line))
        line.remove_prefix(std::min(line.size(), line.find_first_not_of("#%/ ")));
    std::vector<std::string_view> cells;
    splitCells(line, separator, cells);
    QStringList texts;
    for (const std::string_view cell : cells) {
        // Splitting on spaces parts "Time (s)" from its unit.
        if (separator == ' ' && !texts.isEmpty() && (cell.starts_with('(') || cell.starts_with('[')) &&
            !texts.back().startsWith(QChar(cell.front())))
            texts.back() += ' ' + cellText(cell);
        else
            texts << cellText(cell);
    }
    return texts;
}

/// Finds statements such as "Sample rate: 25.6 kHz" or "fs,12000".
void readStatements(const QString& line, Dialect dialect, FileContents& contents) {
    static const QRegularExpression statement(
        R"((\p{L}[\p{L}_ \t./()\[\]]*(?:,Limit)?)[\s:=,;|"]*([-+]?\d+(?:([.,' ])(\d+))?(?:[eE][-+]?\d+)?))"
        R"((?:[\s,;"]*((?:[km]?Hz|k?S/s|[mµun]?s|rpm)\b))?)",
        QRegularExpression::CaseInsensitiveOption);
    for (const auto& match : statement.globalMatch(line)) {
        const QString name = match.captured(1).simplified();
        const QString unit = match.hasCaptured(5) ? match.captured(5) : unitInName(name);
        const QString mark = match.captured(3);
        QString digits = match.captured(2);
        const QString whole = digits.left(match.capturedStart(3) - match.capturedStart(2));
        const bool mayBeGrouped = match.capturedLength(4) == 3 && whole.size() <= 3 && whole.toInt() > 0 &&
                                  !digits.contains('e', Qt::CaseInsensitive) && !unit.startsWith('k');
        if (mayBeGrouped && (mark != "." || dialect.decimal == ',')) {
            contents.notes << phrase("\"%1 %2\" was not used: the number can be read in two ways.", name, digits);
            continue;
        }
        if (mark == " " || mark == "'" || (mark == "," && dialect.separator == ',' && !unit.startsWith('k')))
            digits = whole;
        contents.scalars.push_back({name, digits.replace(',', '.').toDouble(), unit});
    }
}

/// Oscilloscopes keep "name, value" pairs in cells to the left of the data.
void readSpareCells(std::span<const std::string_view> rows, Dialect dialect, FileContents& contents) {
    constexpr std::size_t mostRows = 32;
    for (const std::string_view row : rows.first(std::min(rows.size(), mostRows))) {
        const QStringList cells = cellsOf(row, dialect.separator);
        if (const auto value = parseNumber(cells.value(1).toStdString(), dialect.decimal))
            contents.scalars.push_back({cells[0], *value, {}});
        else if (cells[0].compare("Vertical Units", Qt::CaseInsensitive) == 0)
            contents.columns.back().unit = canonicalUnit(cells.value(1));
    }
}

} // namespace

FileContents describeColumns(std::span<const std::string_view> preamble, std::span<const std::string_view> rows,
                             Dialect dialect, std::span<const Index> valueCells, Index width) {
    const auto fromEnd = [&](std::size_t back) {
        return back < preamble.size() ? cellsOf(preamble[preamble.size() - 1 - back], dialect.separator)
                                      : QStringList();
    };
    const auto valueIn = [&](const QString& cell) { return parseNumber(cell.toStdString(), dialect.decimal); };
    const auto isNumber = [&](const QString& cell) { return valueIn(cell).has_value(); };
    const auto countAtValues = [&](const QStringList& cells, const auto& test) {
        return std::ranges::count_if(valueCells, [&](Index cell) { return test(cells.value(cell)); });
    };
    const auto isUnit = [](const QString& cell) { return !canonicalUnit(cell).isEmpty(); };
    const auto isHeader = [&](const QStringList& cells) {
        const Index named = countAtValues(cells, [](const QString& cell) { return !cell.isEmpty(); });
        return named > 0 && named + 1 >= std::ssize(valueCells) && cells.size() > valueCells.back() &&
               countAtValues(cells, isNumber) < named && (dialect.separator != ' ' || cells.size() == width);
    };

    // Under a header, a comment or a rule of dashes may stand before the data.
    static const QRegularExpression rule(R"(^[-=_\s,;|+]*$)");
    while (preamble.size() > 1 && (rule.match(cellText(preamble.back())).hasMatch() ||
                                   (isComment(preamble.back()) && !isHeader(fromEnd(0)) && isHeader(fromEnd(1))))) {
        preamble = preamble.first(preamble.size() - 1);
    }
    const bool hasUnits = 2 * countAtValues(fromEnd(0), isUnit) >= std::ssize(valueCells) && isHeader(fromEnd(1)) &&
                          countAtValues(fromEnd(0), [&](const QString& cell) { return cell.size() > 8; }) == 0;
    const QStringList units = hasUnits ? fromEnd(0) : QStringList();
    QStringList names = fromEnd(hasUnits ? 1 : 0);
    static const QRegularExpression assignment(R"([:=]\s*\d)");
    if (!isHeader(names) || names.join(' ').contains(assignment))
        names.clear();

    FileContents contents;
    for (const Index cell : valueCells) {
        const QString name = names.value(cell);
        const QString unit = canonicalUnit(units.value(cell));
        contents.columns.push_back({.name = name,
                                    .unit = unit.isEmpty() ? unitInName(name) : unit,
                                    .leadsTable = contents.columns.empty() && valueCells.size() > 1});
    }
    for (Index cell = valueCells.back() + 1; cell < names.size(); ++cell) {
        for (const QString& text : {units.value(cell), cellsOf(rows.front(), dialect.separator).value(cell)}) {
            if (const auto value = valueIn(text))
                contents.scalars.push_back({names[cell], *value, unitInName(names[cell])});
        }
    }
    const std::size_t headerLines = names.isEmpty() ? 0 : hasUnits ? 2 : 1;
    for (const std::string_view line : preamble.first(preamble.size() - headerLines))
        readStatements(cellText(line), dialect, contents);
    if (valueCells.front() >= 2)
        readSpareCells(rows, dialect, contents);
    return contents;
}

} // namespace raceway
