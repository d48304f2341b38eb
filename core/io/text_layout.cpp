#include "core/io/text_layout.h"

#include "core/io/text_header.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace raceway {
namespace {

using Cells = std::vector<std::string_view>;

struct Line {
    std::string_view text;
    Index number = 0;
};

/// The lines that are not blank, from the start of `text`.
std::vector<Line> sampleLines(std::string_view text) {
    constexpr std::size_t mostLines = 2000;
    constexpr std::size_t mostBytes = 1 << 22;
    const std::size_t size = text.size();
    std::vector<Line> lines;
    for (Index number = 1; !text.empty() && lines.size() < mostLines && size - text.size() < mostBytes; ++number) {
        const std::string_view line = takeLine(text);
        if (line.find_first_not_of(" \t,;\"") != std::string_view::npos)
            lines.push_back({line, number});
    }
    return lines;
}

/// What one dialect makes of the sample's last lines, which are past any preamble.
struct Reading {
    Dialect dialect;
    std::vector<Index> valueCells;
    std::vector<bool> isClock;
    Index width = 0;
    double coverage = 0; ///< The share of all digits that lie in cells which could be read.
};

Reading tryDialect(std::span<const Line> lines, Dialect dialect) {
    struct Tally {
        Index numbers = 0, clocks = 0, garbled = 0, present = 0;
    };
    std::vector<Tally> tallies;
    double digits = 0;
    double digitsRead = 0;
    Index rows = 0;
    Cells cells;
    for (const Line& line : lines) {
        if (isComment(line.text))
            continue;
        splitCells(line.text, dialect.separator, cells);
        tallies.resize(std::max(tallies.size(), cells.size()));
        bool hasValue = false;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const auto count = std::ranges::count_if(cells[i], [](char c) { return c >= '0' && c <= '9'; });
            const bool isNumber = parseNumber(cells[i], dialect.decimal).has_value();
            const bool isClock = !isNumber && parseClock(cells[i]);
            const bool looksNumeric = count > 0 && cells[i].find_first_not_of("0123456789.,' eE", 1) >= cells[i].size();
            tallies[i].numbers += isNumber;
            tallies[i].clocks += isClock;
            tallies[i].garbled += !isNumber && looksNumeric && std::ranges::count(cells[i], '.') < 2;
            ++tallies[i].present;
            digits += double(count);
            digitsRead += isNumber || isClock ? double(count) : 0;
            hasValue = hasValue || isNumber;
            // In "0.5 s,1.2" the space parts a number from its unit, not two columns.
            if (dialect.separator == ' ' && count > 0 && !isNumber && !isClock &&
                cells[i].find_first_of(",;") < cells[i].size() && !looksNumeric && hasValue)
                return {};
        }
        rows += hasValue;
    }
    Reading reading{.dialect = dialect};
    for (Index i = 0; i < std::ssize(tallies); ++i) {
        const Tally& tally = tallies[i];
        if (2 * tally.present > rows)
            reading.width = i + 1;
        if (2 * (tally.numbers + tally.clocks + tally.garbled) > rows && rows > 0) {
            reading.valueCells.push_back(i);
            reading.isClock.push_back(tally.clocks > tally.numbers);
        }
    }
    reading.coverage = reading.valueCells.empty() ? 0 : digitsRead / digits;
    return reading;
}

/// Lines such as "12,5" are one column with decimal commas or two columns of integers.
bool isOneColumnWithCommas(std::span<const Line> lines) {
    Cells cells;
    std::optional<Index> headerCells;
    bool countsUp = true;
    std::optional<double> previous;
    for (const Line& line : lines) {
        splitCells(line.text, ',', cells);
        if (!parseNumber(line.text, ',')) {
            if (!previous && !isComment(line.text))
                headerCells = std::ssize(cells);
            continue;
        }
        if (cells[0] == "-0" || (cells.size() == 2 && cells[1].size() > 1 && cells[1].front() == '0'))
            return true;
        const auto first = parseNumber(cells[0], '.');
        countsUp = countsUp && (!previous || first == *previous + 1);
        previous = first;
    }
    if (!headerCells && !countsUp)
        throw Ambiguous(
            phrase("Line %1 reads \"%2\", which is one number with a decimal comma (--decimal comma), or two "
                   "numbers (--decimal point).",
                   lines.back().number, cellText(lines.back().text.substr(0, 80))));
    return headerCells == 1 && !countsUp;
}

bool isAllowed(Dialect dialect, const ImportChoices& choices) {
    const char separator = std::array{dialect.separator, ',', ';', '\t', ' ', '|'}.at(std::size_t(choices.separator));
    return dialect.separator == separator &&
           dialect.decimal == std::array{dialect.decimal, '.', ','}.at(std::size_t(choices.decimal));
}

Reading chooseDialect(std::span<const Line> lines, const ImportChoices& choices) {
    constexpr std::size_t mostJudged = 100;
    const auto tail = lines.last(std::min(mostJudged, (lines.size() + 1) / 2));
    Reading best;
    for (const Dialect dialect : std::initializer_list<Dialect>{{',', '.'},
                                                                {';', '.'},
                                                                {';', ','},
                                                                {'\t', '.'},
                                                                {'\t', ','},
                                                                {'|', '.'},
                                                                {'|', ','},
                                                                {' ', '.'},
                                                                {' ', ','},
                                                                {',', ','}}) {
        const Reading reading = tryDialect(tail, dialect);
        if (isAllowed(dialect, choices) && reading.coverage > best.coverage + 0.01)
            best = reading;
    }
    if (best.valueCells.empty())
        fail("No columns of numbers were found in it.");
    if (choices.decimal != DecimalMark::Auto)
        return best;
    Reading single = tryDialect(tail, {';', ','});
    if (choices.separator == Separator::Auto && best.dialect.separator == ',' && best.dialect.decimal == '.' &&
        best.valueCells.size() == 2 && single.coverage >= best.coverage - 0.01 && isOneColumnWithCommas(lines))
        return single;
    if (best.dialect.separator != ',' && tryDialect(tail, {best.dialect.separator, ','}).coverage == best.coverage &&
        best.dialect.decimal == '.')
        best.dialect.decimal = 0;
    return best;
}

class RowReader {
public:
    explicit RowReader(const Reading& reading) : reading_(reading) {}

    /// A value for each field, NaN where it is missing. Nothing if a field holds words, or none holds a value.
    std::optional<std::vector<double>> values(std::string_view line) {
        splitCells(line, reading_.dialect.separator, cells_);
        std::vector<double> found;
        for (std::size_t i = 0; i < reading_.valueCells.size(); ++i) {
            const auto cell = reading_.valueCells[i] < std::ssize(cells_) ? cells_[reading_.valueCells[i]] : "";
            const auto value = reading_.isClock[i] ? parseClock(cell) : parseNumber(cell, reading_.dialect.decimal);
            if (!value && !isMissing(cell))
                return std::nullopt;
            found.push_back(value.value_or(NAN));
        }
        const bool allEmpty = std::ranges::all_of(
            reading_.valueCells, [&](Index cell) { return cell >= std::ssize(cells_) || cells_[cell].empty(); });
        return allEmpty || isComment(line) ? std::nullopt : std::optional(found);
    }

    /// Whether the line is as wide as the data and holds a value, yet states no setting, as "Rate,12000" does.
    bool isSpoiltRow(std::string_view line) {
        static const QRegularExpression setting(
            "rate|fs|freq|interval|incr|delta|dt|rpm|speed|sampl|length|count|points",
            QRegularExpression::CaseInsensitiveOption);
        splitCells(line, reading_.dialect.separator, cells_);
        // A lone cell has no neighbours to vouch for its line, so a decimal or a spreadsheet's error in it counts.
        static const QRegularExpression spoiltNumber(R"(^#|\p{Nd}\p{P}\p{Nd}+$)");
        const auto holdsValue = [&](Index cell) {
            return parseNumber(cells_[cell], reading_.dialect.decimal) ||
                   (reading_.width == 1 && cellText(line).contains(spoiltNumber));
        };
        return std::ssize(cells_) == reading_.width && !isComment(line) && !cellText(line).contains(setting) &&
               2 * std::ranges::count_if(reading_.valueCells, holdsValue) >= std::ssize(reading_.valueCells);
    }

    /// Whether the line is the header "0,1,2" that pandas gives unnamed columns.
    bool isNumberedHeader(std::string_view line) {
        splitCells(line, reading_.dialect.separator, cells_);
        const Index skipped = cells_.front().empty() ? 1 : 0;
        for (Index i = skipped; i < std::ssize(cells_); ++i) {
            if (cells_[i] != std::to_string(i - skipped))
                return false;
        }
        return skipped == 1 || cells_.size() > 2;
    }

private:
    const Reading& reading_;
    Cells cells_;
};

/// The first line of data. A line with a missing or bad value counts, so that it is reported and not taken for a
/// header.
std::size_t findDataStart(std::span<const Line> lines, RowReader& reader) {
    const auto isComplete = [&](const Line& line) {
        const auto values = reader.values(line.text);
        return values && std::ranges::none_of(*values, [](double value) { return std::isnan(value); });
    };
    std::size_t start = std::ranges::find_if(lines, isComplete) - lines.begin();
    if (start == lines.size())
        fail("Line %1 reads \"%2\", and no line is a plain row of numbers. Save the numbers without thousands "
             "separators or units.",
             lines.back().number, cellText(lines.back().text.substr(0, 80)));
    while (start > 0 &&
           (reader.values(lines[start - 1].text) || (start > 1 && reader.isSpoiltRow(lines[start - 1].text))))
        --start;
    return start + 1 < lines.size() && reader.isNumberedHeader(lines[start].text) ? start + 1 : start;
}

/// Names the columns that are left out although they start like numbers, as "0.5 g" and "1 772" do.
QStringList notesOnUnreadColumns(std::string_view row, const Reading& reading) {
    static const QRegularExpression startsAsNumber(R"(^(?!\d+[-/.]\d+[-/.]\d+)[-+]?\d)");
    Cells cells;
    splitCells(row, reading.dialect.separator, cells);
    QStringList notes;
    for (Index i = 0; i < std::ssize(cells); ++i) {
        if (!std::ranges::binary_search(reading.valueCells, i) && cellText(cells[i]).contains(startsAsNumber) &&
            !parseNumber(cells[i], reading.dialect.decimal))
            notes << phrase("Column %1 was left out: \"%2\" is not a plain number.", i + 1, cellText(cells[i]));
    }
    return notes;
}

} // namespace

TextLayout detectLayout(std::string_view text, const ImportChoices& choices) {
    const std::vector<Line> lines = sampleLines(text);
    if (lines.empty())
        fail("The file holds no data.");
    Reading reading = chooseDialect(lines, choices);
    RowReader reader(reading);
    const std::size_t start = findDataStart(lines, reader);
    const auto rows = std::span(lines).subspan(start);
    checkSize(std::ssize(reading.valueCells), 0);

    // A column that is shorter than the others shows in the first rows only.
    constexpr std::size_t shortestColumn = 64;
    const Reading head = tryDialect(rows.first(std::min(rows.size(), shortestColumn)), reading.dialect);
    if (rows.size() > shortestColumn && std::ranges::includes(head.valueCells, reading.valueCells))
        reading = head;

    std::vector<std::vector<double>> heads(reading.valueCells.size());
    for (const Line& row : rows) {
        const auto values = reader.values(row.text);
        for (std::size_t i = 0; values && i < heads.size(); ++i)
            heads[i].push_back((*values)[i]);
    }
    const auto asText = [](std::span<const Line> some) {
        std::vector<std::string_view> texts(some.size());
        std::ranges::transform(some, texts.begin(), &Line::text);
        return texts;
    };
    TextLayout layout{.dialect = reading.dialect,
                      .width = reading.width,
                      .data = text.substr(rows.front().text.data() - text.data()),
                      .firstLine = rows.front().number,
                      .doubleSpaced = rows.back().number - rows.front().number == 2 * (std::ssize(rows) - 1),
                      .described = describeColumns(asText(std::span(lines).first(start)), asText(rows), reading.dialect,
                                                   reading.valueCells, reading.width)};
    for (std::size_t i = 0; i < heads.size(); ++i) {
        layout.fields.push_back(
            {reading.valueCells[i], reading.isClock[i] || (heads.size() > 1 && mayBeAxis(heads[i]))});
        layout.described.columns[i].isClock = reading.isClock[i];
    }
    layout.described.notes += notesOnUnreadColumns(rows.back().text, reading);
    return layout;
}

} // namespace raceway
