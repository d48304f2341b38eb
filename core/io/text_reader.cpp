#include "core/io/text_reader.h"

#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/io/plain_rows.h"
#include "core/io/text_layout.h"

#include <atomic>
#include <cmath>
#include <map>
#include <mutex>

namespace raceway {
namespace {

/// A run of whole lines, parsed on its own. Its line numbers count from 1.
struct Chunk {
    struct Part {
        std::vector<float> values;
        std::vector<double> exact;
        Index firstEmptyLine = 0; ///< 0 when it has no empty cell.
        Index lastValueLine = 0;
    };

    Index lines = 0;
    Index rows = 0;
    std::vector<Part> parts; ///< One for each field, with room for `rows` or more.
};

RACEWAY_SIMD Index countLines(std::string_view text) {
    const char* data = text.data();
    const Index last = std::ssize(text) - 1;
    // Counts that fit a byte let each SIMD register take four times as many characters.
    constexpr Index run = 192;
    const auto endsAt = [data](Index i) {
        return std::uint8_t(int(data[i] == '\n') | (int(data[i] == '\r') & int(data[i + 1] != '\n')));
    };
    Index ends = 1;
    Index first = 0;
    for (; first + run <= last; first += run) {
        std::uint8_t inRun = 0;
        for (Index i = 0; i < run; ++i)
            inRun += endsAt(first + i);
        ends += inRun;
    }
    for (; first < last; ++first)
        ends += endsAt(first);
    return ends;
}

/// Each is short enough to stay in the cache from its first reading to its last.
std::vector<std::string_view> splitIntoChunks(const TextLayout& layout, const PagesRead& pagesRead) {
    const std::size_t chunkBytes = std::max<std::size_t>(1 << 19, 2048 * layout.fields.size());
    std::vector<std::string_view> chunks;
    for (std::string_view rest = layout.data; !rest.empty();) {
        std::string_view after = rest.substr(std::min(chunkBytes, rest.size()));
        takeLine(after);
        chunks.push_back(rest.substr(0, rest.size() - after.size()));
        pagesRead(chunks.back());
        rest = after;
    }
    return chunks;
}

QString nameOf(const TextLayout& layout, std::size_t field) {
    const QString& name = layout.described.columns[field].name;
    return name.isEmpty() ? phrase("column %1", layout.fields[field].cell + 1) : phrase("column \"%1\"", name);
}

class ChunkParser {
public:
    /// Messages name lines as if `linesBefore` came before the chunk.
    ChunkParser(const TextLayout& layout, Index linesBefore)
        : layout_(layout), columns_(layout.described.columns), linesBefore_(linesBefore) {}

    Chunk parse(std::string_view text) && {
        const Index fields = std::ssize(layout_.fields);
        chunk_.lines = countLines(text);
        chunk_.parts.resize(fields);
        // A row takes a byte for each field, so a wide first row over a flood of short ones claims no room.
        const Index room = std::min(chunk_.lines, std::ssize(text) / fields + 2);
        for (Index i = 0; i < fields; ++i) {
            Chunk::Part& part = chunk_.parts[i];
            layout_.fields[i].keepExact ? part.exact.resize(room) : part.values.resize(room);
            targets_.push_back({part.values.data(), part.exact.data()});
        }
        const bool allNumbers =
            fields == layout_.fields.back().cell + 1 && std::ranges::none_of(columns_, &Column::isClock);
        PlainRows plain(text, layout_.dialect, targets_);
        Index lastPlainLine = 0;
        for (Index line = 0; !text.empty();) {
            if (const Index taken = allNumbers ? plain.take(text, chunk_.rows) : 0) {
                chunk_.rows += taken;
                lastPlainLine = line += taken;
            } else if (readRow(takeLine(text), ++line)) {
                ++chunk_.rows;
            }
        }
        for (Chunk::Part& part : chunk_.parts)
            part.lastValueLine = std::max(part.lastValueLine, lastPlainLine);
        return std::move(chunk_);
    }

private:
    static bool fitsFloat(double value) { return std::abs(value) <= std::numeric_limits<float>::max(); }

    /// False for a line that holds no data.
    bool readRow(std::string_view text, Index ownLine) {
        const Index line = linesBefore_ + ownLine;
        splitCells(text, layout_.dialect.separator, cells_);
        const bool blank = std::ranges::all_of(cells_, &std::string_view::empty);
        // In a single column, a blank line is how an empty cell looks.
        if (isComment(text) || (blank && (layout_.width > 1 || layout_.doubleSpaced)))
            return false;
        const auto cells = std::ssize(cells_);
        if (cells <= layout_.fields.back().cell)
            fail("Line %1 is cut short: it reads \"%2\", where %3 values are expected. The file may be truncated.",
                 line, cellText(text.substr(0, 80)), layout_.fields.size());
        if (cells > layout_.width && parseNumber(cells_[layout_.width], layout_.dialect.decimal) &&
            line > layout_.firstLine)
            fail("Line %1 has more values than the lines around it: \"%2\".", line, cellText(text.substr(0, 80)));
        for (std::size_t i = 0; i < targets_.size(); ++i) {
            const std::string_view cell = cells_[layout_.fields[i].cell];
            const auto value = columns_[i].isClock ? parseClock(cell) : parseNumber(cell, layout_.dialect.decimal);
            if (value ? !fitsFloat(*value) : !isMissing(cell))
                fail("Line %1, %2: \"%3\" is not a number that can be read.", line, nameOf(layout_, i),
                     cellText(cell.substr(0, 40)));
            if (targets_[i].exact)
                targets_[i].exact[chunk_.rows] = value.value_or(NAN);
            else
                targets_[i].values[chunk_.rows] = float(value.value_or(NAN));
            Chunk::Part& part = chunk_.parts[i];
            if (value)
                part.lastValueLine = ownLine;
            else if (part.firstEmptyLine == 0)
                part.firstEmptyLine = ownLine;
        }
        return true;
    }

    const TextLayout& layout_;
    const std::vector<Column>& columns_;
    Index linesBefore_;
    Chunk chunk_;
    std::vector<ColumnTarget> targets_;
    std::vector<std::string_view> cells_;
};

/// Joins chunks in their order, as they come in from any thread.
class Joiner {
public:
    Joiner(const TextLayout& layout, std::span<const std::string_view> texts, const PagesRead& pagesRead)
        : layout_(layout), texts_(texts), pagesRead_(pagesRead), contents_(layout.described),
          emptyLines_(layout.fields.size()) {}

    void read(Index i) {
        std::optional<Chunk> chunk;
        try {
            chunk = ChunkParser(layout_, i == 0 ? layout_.firstLine - 1 : layout_.firstLine).parse(texts_[i]);
        } catch (const Error&) {
            // It is parsed again in its turn, when its lines' numbers are known.
            chunk.reset();
        }
        std::unique_lock lock(mutex_);
        waiting_[i] = std::move(chunk);
        // One thread appends while the others parse on, unless they get so far ahead that it would cost memory.
        constexpr std::size_t mostWaiting = 8;
        if (!waiting_.contains(joined_) && waiting_.size() <= mostWaiting)
            return;
        lock.unlock();
        const std::scoped_lock turn(appendMutex_);
        lock.lock();
        while (auto next = waiting_.extract(joined_)) {
            lock.unlock();
            if (!next.mapped())
                next.mapped() = ChunkParser(layout_, linesBefore_).parse(texts_[next.key()]);
            append(*next.mapped());
            pagesRead_(texts_[next.key()]);
            lock.lock();
            ++joined_;
        }
    }

    /// Without the empty cells of a column that ends early.
    FileContents finish() && {
        const auto trim = [](auto& values) {
            while (!values.empty() && std::isnan(values.back()))
                values.pop_back();
        };
        for (Column& column : contents_.columns) {
            trim(column.values);
            trim(column.exact);
        }
        return std::move(contents_);
    }

private:
    void append(const Chunk& chunk) {
        rows_ += chunk.rows;
        checkSize(0, rows_ * std::ssize(chunk.parts));
        const double likelyRows = double(rows_) * double(texts_.size()) / double(joined_ + 1);
        const auto extend = [&](auto& values, const auto& more) {
            if (more.empty())
                return;
            if (Index(values.capacity()) < rows_)
                reserveLarge(values, std::size_t(std::min(1.1 * likelyRows, double(mostSamples))));
            values.insert(values.end(), more.begin(), more.begin() + chunk.rows);
        };
        for (std::size_t field = 0; field < chunk.parts.size(); ++field) {
            const Chunk::Part& part = chunk.parts[field];
            Index& emptyLine = emptyLines_[field];
            if (emptyLine == 0 && part.firstEmptyLine > 0)
                emptyLine = linesBefore_ + part.firstEmptyLine;
            if (emptyLine > 0 && part.lastValueLine > 0 && linesBefore_ + part.lastValueLine > emptyLine)
                fail("Line %1 has no value in %2. Fill it in or remove the line.", emptyLine, nameOf(layout_, field));
            extend(contents_.columns[field].values, part.values);
            extend(contents_.columns[field].exact, part.exact);
        }
        linesBefore_ += chunk.lines;
    }

    const TextLayout& layout_;
    std::span<const std::string_view> texts_;
    const PagesRead& pagesRead_;
    FileContents contents_;
    std::vector<Index> emptyLines_; ///< Each field's first.
    std::mutex appendMutex_;
    std::mutex mutex_; ///< Guards the next two.
    std::map<Index, std::optional<Chunk>> waiting_;
    Index joined_ = 0;
    Index rows_ = 0;
    Index linesBefore_ = layout_.firstLine - 1;
};

} // namespace

FileContents readText(std::string_view text, const ImportChoices& choices, const PagesRead& pagesRead, const Job& job) {
    const TextLayout layout = detectLayout(text, choices);
    const std::vector<std::string_view> chunks = splitIntoChunks(layout, pagesRead);
    // A file that is large enough to pass the limit is counted first, so that it is refused quickly.
    std::atomic<Index> lines = 0;
    parallelFor(std::ssize(text) > 2 * mostSamples ? std::ssize(chunks) : 0, job.silent(), [&](Index i) {
        checkSize(0, (lines += countLines(chunks[i])) * std::ssize(layout.fields));
        pagesRead(chunks[i]);
    });
    Joiner joiner(layout, chunks, pagesRead);
    parallelFor(std::ssize(chunks), job, [&](Index i) { joiner.read(i); });
    return std::move(joiner).finish();
}

} // namespace raceway
