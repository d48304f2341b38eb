#include "core/io/uff_file.h"

#include "core/io/arrays.h"
#include "core/io/text_cells.h"
#include "core/io/time_axis.h"
#include "core/io/units.h"

#include <QtEndian>

#include <fast_float/fast_float.h>

namespace raceway {
namespace {

bool isDelimiter(std::string_view line) {
    return line.starts_with("    -1") && line.find_first_not_of(" \t", 6) == std::string_view::npos;
}

std::vector<std::string_view> wordsOf(std::string_view line) {
    std::vector<std::string_view> words;
    splitCells(line, ' ', words);
    return words;
}

/// The numbers of a header line, of which there must be `count`.
std::vector<double> numbersOf(std::span<const std::string_view> words, std::size_t count) {
    std::vector<double> numbers;
    for (std::size_t i = 0; i < count; ++i) {
        const auto value = i < words.size() ? parseNumber(words[i], 0) : std::nullopt;
        if (!value)
            fail("The Universal File is damaged: the header of a dataset 58 lacks a number.");
        numbers.push_back(*value);
    }
    return numbers;
}

/// The text in fixed columns of a line. The format's word for nothing is NONE.
QString fieldOf(std::string_view line, std::size_t first, std::size_t count) {
    const QString text = cellText(line.substr(std::min(first, line.size()), count));
    return text.compare("NONE", Qt::CaseInsensitive) == 0 ? QString() : text;
}

struct Header {
    QString name;
    QString unit;
    QString step; ///< As written, since its digits say how exact it is.
    Index count = 0;
    bool isDouble = false;
    bool isEven = true;
    bool isTimeSignal = false;
};

Header takeHeader(std::string_view& text) {
    std::array<std::string_view, 11> lines;
    for (std::string_view& line : lines)
        line = takeLine(text);
    const auto layout = wordsOf(lines[6]);
    const std::vector<double> numbers = numbersOf(layout, 5);
    const double function = numbersOf(wordsOf(lines[5].substr(0, 5)), 1)[0];
    const double abscissa = numbersOf(wordsOf(lines[7]), 1)[0];
    if (numbers[1] < 0 || numbers[1] > 1e18)
        fail("The Universal File is damaged: it declares %1 samples.", numbers[1]);
    constexpr double timeResponse = 1;
    constexpr double timeAxis = 17;
    const QString axisUnit = canonicalUnit(fieldOf(lines[7], 47, 20));
    const bool overTime = (abscissa == timeAxis || abscissa <= 1) && (axisUnit.isEmpty() || axisUnit == "s");
    Header header{.name = fieldOf(lines[0], 0, 80),
                  .unit = usualSpelling(fieldOf(lines[8], 46, 24)),
                  .step = cellText(layout[4]),
                  .count = Index(numbers[1]),
                  .isDouble = numbers[0] == 4,
                  .isEven = numbers[2] != 0,
                  .isTimeSignal =
                      (numbers[0] == 2 || numbers[0] == 4) && overTime &&
                      (function == timeResponse || (function == 0 && (abscissa == timeAxis || axisUnit == "s")))};
    header.name = header.name.isEmpty() ? fieldOf(lines[5], 31, 10) : header.name;
    return header;
}

[[noreturn]] void failShort(const Header& header, Index held) {
    fail("\"%1\" declares %2 samples and holds %3. The file is truncated or damaged.", header.name, header.count, held);
}

class Reader {
public:
    Reader(std::string_view text, const PagesRead& pagesRead, const Job& job)
        : whole_(text), text_(text), kept_(text.data()), pagesRead_(pagesRead), job_(job) {}

    FileContents read() {
        while (!text_.empty()) {
            const std::string_view line = takeLine(text_);
            if (isDelimiter(line))
                readDataset();
            else if (line.find_first_not_of(" \t\x1a") != std::string_view::npos)
                fail("The Universal File is damaged: there is text between two datasets.");
        }
        if (contents_.columns.empty())
            fail(others_ > 0 ? "It holds spectra or other functions, not time signals."
                             : "The Universal File holds no measurements: it has no dataset 58.");
        if (others_ > 0)
            contents_.notes << phrase("%1 records were left out: they are spectra or other functions.", others_);
        checkFinite(contents_);
        return std::move(contents_);
    }

private:
    void advance() {
        job_.advance(1 - double(text_.size()) / double(whole_.size()));
        if (text_.data() - kept_ > 1 << 20)
            pagesRead_({std::exchange(kept_, text_.data()), text_.data()});
    }

    void readDataset() {
        const auto words = wordsOf(takeLine(text_));
        const bool isBinary = words[0].ends_with('b') || (words.size() > 1 && words[1] == "b");
        const bool isFunction = words[0] == "58" || words[0] == "58b";
        const Header header = isFunction ? takeHeader(text_) : Header();
        others_ += isFunction && !header.isTimeSignal ? 1 : 0;
        if (isBinary) {
            const std::vector<double> format = numbersOf(std::span(words).subspan(words[0].ends_with('b') ? 1 : 2), 4);
            for (Index line = 0; !isFunction && double(line) < format[2] && !text_.empty(); ++line)
                takeLine(text_);
            if (header.isTimeSignal)
                readBinary(header, format);
            else
                text_.remove_prefix(std::size_t(std::clamp(format[3], 0.0, double(text_.size()))));
        } else if (header.isTimeSignal) {
            readAscii(header);
        }
        for (Index lines = 0;; ++lines) {
            if (text_.empty())
                fail("The Universal File is truncated: its last dataset has no end. Copy it again.");
            const std::string_view line = takeLine(text_);
            if (isDelimiter(line))
                return;
            if (header.isTimeSignal && !isBinary && line.find_first_not_of(" \t0.+-eE") != std::string_view::npos)
                fail("\"%1\" holds more than the %2 samples that it declares.", header.name, header.count);
            if (lines % 65536 == 0)
                advance();
        }
    }

    /// `next()` gives each number in turn: a time before each value, unless they are evenly spaced.
    void addSignal(const Header& header, const auto& next) {
        checkSize(std::ssize(contents_.columns) + 1, samples_ += header.count);
        Column column{.name = header.name,
                      .unit = header.unit,
                      .values = std::vector<float>(header.count),
                      .role = ColumnRole::Signal};
        std::vector<double> times(header.isEven ? 0 : header.count);
        for (Index i = 0; i < header.count; ++i) {
            if (!header.isEven)
                times[i] = next(i, true);
            column.values[i] = float(next(i, false));
            if (i % 65536 == 0)
                advance();
        }
        header.isEven ? timeByStep(column, header.step, contents_.notes) : timeByStamps(column, times, contents_.notes);
        contents_.columns.push_back(std::move(column));
    }

    void readBinary(const Header& header, const std::vector<double>& format) {
        constexpr double ieee = 2;
        if (format[1] != ieee || (format[0] != 1 && format[0] != 2))
            fail("\"%1\" is in a binary format other than IEEE 754. Export it as text.", header.name);
        const Index valueBytes = header.isDouble ? 8 : 4;
        // Writers disagree on the width of a time beside a double.
        const Index timeBytes = header.isEven ? 0 : format[3] == 16 * double(header.count) ? 8 : 4;
        const Index held = Index(std::clamp(format[3], 0.0, double(text_.size()))) / (valueBytes + timeBytes);
        if (held < header.count || format[3] > double(text_.size()) || held > header.count)
            failShort(header, held);
        addSignal(header, [&, big = format[0] == 2](Index, bool isTime) -> double {
            const char* at = text_.data();
            text_.remove_prefix(isTime ? timeBytes : valueBytes);
            if (text_.data() - at == 8)
                return big ? qFromBigEndian<double>(at) : qFromLittleEndian<double>(at);
            return big ? qFromBigEndian<float>(at) : qFromLittleEndian<float>(at);
        });
    }

    void readAscii(const Header& header) {
        // Columns of fixed width may leave no space before a minus sign, so the text is scanned and not split.
        const auto next = [](std::string_view& text) -> std::optional<double> {
            const std::string_view before = text;
            text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n+")));
            double value = 0;
            const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
            const std::string_view digits(text.data(), end);
            text.remove_prefix(digits.size());
            if (error != std::errc() || digits == "-1" || text.empty())
                return text = before, std::nullopt;
            // Fortran writes a double's exponent after a D.
            if (text.front() == 'D' || text.front() == 'd') {
                const std::size_t length = std::min(text.find_first_not_of("0123456789", 2), text.size());
                const std::string spelt = std::string(digits) + 'e' + std::string(text.substr(1, length - 1));
                text.remove_prefix(length);
                return parseNumber(spelt, '.');
            }
            return value;
        };
        if (header.count > std::ssize(text_) / 2) {
            Index held = 0;
            while (next(text_))
                ++held;
            failShort(header, header.isEven ? held : held / 2);
        }
        addSignal(header, [&](Index sample, bool) {
            const auto value = next(text_);
            if (!value)
                failShort(header, sample);
            return *value;
        });
    }

    std::string_view whole_;
    std::string_view text_;
    const char* kept_;
    const PagesRead& pagesRead_;
    const Job& job_;
    FileContents contents_;
    Index others_ = 0;
    Index samples_ = 0;
};

} // namespace

bool looksLikeUff(std::string_view bytes) {
    bytes = bytes.substr(0, 512);
    bytes.remove_prefix(std::min(bytes.size(), bytes.find_first_not_of("\r\n")));
    if (!isDelimiter(takeLine(bytes)))
        return false;
    // A column of integers may start the same way, but its next line is a number too.
    const std::string_view kind = wordsOf(takeLine(bytes))[0];
    const std::string_view third = takeLine(bytes);
    return !kind.empty() && kind.find_first_not_of("0123456789b") == std::string_view::npos &&
           (third.size() > 6 || !parseNumber(wordsOf(third)[0], '.'));
}

FileContents readUff(std::string_view bytes, const PagesRead& pagesRead, const Job& job) {
    return Reader(bytes, pagesRead, job).read();
}

} // namespace raceway
