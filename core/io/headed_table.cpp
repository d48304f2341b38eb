#include "core/io/headed_table.h"

#include "core/io/text_cells.h"

#include <QRegularExpression>

namespace raceway {
namespace {

QStringList splitLine(std::string_view line, char separator) {
    static const QRegularExpression formulaGuard(R"(^'(?=\s*[=+\-@]))");
    std::vector<std::string_view> cells;
    splitCells(line, separator, cells);
    QStringList texts;
    for (const std::string_view cell : cells)
        texts << cellText(cell).remove(formulaGuard).normalized(QString::NormalizationForm_C);
    return texts;
}

} // namespace

std::optional<HeadedTable> HeadedTable::find(std::string_view text, const QString& key, const Renamer& columnName) {
    constexpr Index mostTitleLines = 20;
    constexpr std::size_t longestHeader = 4096;
    HeadedTable table;
    table.key_ = key;
    while (++table.headerLine_ <= mostTitleLines && !text.empty()) {
        const std::string_view candidate = takeLine(text).substr(0, longestHeader);
        table.body_ = text;
        for (const char separator : {',', ';', '\t', '|'}) {
            table.separator_ = separator;
            table.columns_ = splitLine(candidate, separator);
            std::ranges::transform(table.columns_, table.columns_.begin(), columnName);
            if (table.has(key) && !isComment(candidate))
                return table;
        }
    }
    return std::nullopt;
}

QString HeadedTable::firstKey() const {
    for (std::string_view text = body_; !text.empty();) {
        QString cell = splitLine(takeLine(text), separator_).value(columns_.indexOf(key_));
        if (!cell.isEmpty() && !cell.startsWith('#'))
            return cell;
    }
    return {};
}

void HeadedTable::forEachRow(const QStringList& wanted, const std::function<void(const QStringList&)>& read) const {
    std::string_view text = body_;
    for (Index line = headerLine_ + 1; !text.empty(); ++line) {
        const std::string_view row = takeLine(text);
        const QStringList cells = splitLine(row, separator_);
        if (cells.join("").isEmpty() || row.starts_with("# "))
            continue;
        concerning(phrase("Line %1", line), [&] {
            if (!cells.mid(columns_.size()).join("").isEmpty())
                fail("It has more cells than the header. Put quotes around text that holds a separator.");
            QStringList ordered;
            for (const QString& column : wanted)
                ordered << cells.value(columns_.indexOf(column));
            read(ordered);
        });
    }
}

std::optional<double> positiveNumber(const QString& cell, const char* column, bool pointMayGroup) {
    if (cell.isEmpty())
        return std::nullopt;
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    const auto value = parseNumber(cell.toStdString(), 0);
    if (cell.contains(grouped) && (cell.contains(',') || pointMayGroup))
        fail("%1 \"%2\" can be read in two ways. Write it without a thousands separator.", QString(column), cell);
    if (!value || *value <= 0)
        fail("%1 \"%2\" is not a positive number.", QString(column), cell);
    return value;
}

} // namespace raceway
