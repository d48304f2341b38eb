#include "core/io/text_cells.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace raceway {
namespace {

constexpr std::string_view blanks = " \t";

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t'))
        text.remove_prefix(1);
    while (!text.empty() && (text.back() == ' ' || text.back() == '\t'))
        text.remove_suffix(1);
    return text;
}

/// The position of the quote that closes the one at the start of `text`.
std::size_t closingQuote(std::string_view text) {
    std::size_t at = text.find('"', 1);
    while (at != std::string_view::npos && text.substr(at, 2) == "\"\"")
        at = text.find('"', at + 2);
    return at;
}

} // namespace

std::string_view takeLine(std::string_view& text) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(text.begin(), end);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

void splitCells(std::string_view line, char separator, std::vector<std::string_view>& cells) {
    cells.clear();
    if (separator == ' ')
        line = trimmed(line);
    for (;;) {
        line.remove_prefix(
            std::min(line.size(), separator == ' ' ? line.find_first_not_of(blanks) : line.find_first_not_of(' ')));
        const std::size_t close = line.starts_with('"') ? closingQuote(line) : std::string_view::npos;
        const std::size_t from = close == std::string_view::npos ? 0 : close;
        const std::size_t end = separator == ' ' ? line.find_first_of(blanks, from) : line.find(separator, from);
        const std::string_view cell = trimmed(line.substr(0, end));
        cells.push_back(from > 0 && from + 1 == cell.size() ? trimmed(cell.substr(1, from - 1)) : cell);
        if (end == std::string_view::npos)
            return;
        line.remove_prefix(end + 1);
    }
}

QString cellText(std::string_view cell) {
    return QString::fromUtf8(cell.data(), std::ssize(cell)).replace("\"\"", "\"").trimmed();
}

std::optional<double> parseNumber(std::string_view cell, char decimal) {
    constexpr std::string_view minusSign = "\u2212";
    const bool negated = cell.starts_with(minusSign);
    cell.remove_prefix(negated ? minusSign.size() : std::size_t(cell.starts_with('+')));
    if (decimal == 0)
        decimal = cell.find(',') == std::string_view::npos ? '.' : ',';
    double value = 0;
    const auto [end, error] = fast_float::from_chars_advanced(cell.data(), cell.data() + cell.size(), value,
                                                              fast_float::parse_options(fast_float::general, decimal));
    if (error != std::errc() || end != cell.data() + cell.size() || !std::isfinite(value))
        return std::nullopt;
    return negated ? -value : value;
}

std::optional<double> parseClock(std::string_view cell) {
    const std::size_t colon = cell.find(':');
    if (colon == std::string_view::npos || cell.front() < '0' || cell.front() > '9')
        return std::nullopt;
    // The date is one word, and after the time come only a zone and AM or PM.
    const std::size_t dateEnd = cell.find_last_of(" T", colon);
    if (dateEnd != std::string_view::npos && cell.find_first_not_of("0123456789-/.") < dateEnd)
        return std::nullopt;
    cell.remove_prefix(dateEnd + 1);
    std::string_view clock = cell.substr(0, cell.find_first_not_of("0123456789:.,"));
    if (cell.find_first_not_of("0123456789:+- ZUTCAPM", clock.size()) != std::string_view::npos)
        return std::nullopt;
    double seconds = 0;
    for (bool more = true; more;) {
        const std::size_t end = clock.find(':');
        more = end != std::string_view::npos;
        const auto field = parseNumber(clock.substr(0, end), 0);
        if (!field || (more && end > 2))
            return std::nullopt;
        seconds = 60 * seconds + *field;
        clock.remove_prefix(more ? end + 1 : 0);
    }
    return seconds;
}

bool isMissing(std::string_view cell) {
    constexpr std::array words{"", "nan", "-nan", "na", "n/a", "#n/a", "null", "none", "inf", "-inf", "+inf"};
    return std::ranges::any_of(words, [&](std::string_view word) {
        return qstrnicmp(cell.data(), std::ssize(cell), word.data(), std::ssize(word)) == 0 ||
               (cell.empty() && word.empty());
    });
}

bool isComment(std::string_view line) {
    constexpr std::array spreadsheetErrors{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "###"};
    const auto isError = [&](std::string_view error) { return line.starts_with(error); };
    return (line.starts_with('#') && std::ranges::none_of(spreadsheetErrors, isError)) || line.starts_with('%') ||
           line.starts_with("//") || line == "\x1a";
}

} // namespace raceway
