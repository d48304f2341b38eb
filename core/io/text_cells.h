#pragma once

#include <QString>

#include <optional>
#include <string_view>
#include <vector>

namespace raceway {

struct Dialect {
    char separator = ','; ///< A space stands for any run of spaces and tabs.
    char decimal = '.';   ///< 0 when no number has shown it yet: either mark is then taken.
};

/// Removes the first line from `text` and returns it without its CR, LF or CRLF.
std::string_view takeLine(std::string_view& text);

/// Splits `line` into `cells`, without their quotes and surrounding spaces.
void splitCells(std::string_view line, char separator, std::vector<std::string_view>& cells);

/// The cell as text, with doubled quotes undone.
QString cellText(std::string_view cell);

std::optional<double> parseNumber(std::string_view cell, char decimal);

/// Seconds since midnight of a cell that holds "12:30:05.25" or "30:05.25", after a date or not.
std::optional<double> parseClock(std::string_view cell);

/// Whether the cell is empty or a word for a missing value, such as NaN or #N/A.
bool isMissing(std::string_view cell);

bool isComment(std::string_view line);

} // namespace raceway
