#include "core/io/table.h"

#include "core/base/parallel.h"
#include "core/io/files.h"
#include "core/io/print_number.h"

#include <QRegularExpression>

namespace raceway {
namespace {

QByteArray asCell(QString text) {
    static const QRegularExpression formula(R"(^\s*[=+\-@])");
    static const QRegularExpression needsQuotes("[,;\"\r\n\t]");
    if (text.contains(formula))
        text.prepend('\'');
    if (text.contains(needsQuotes))
        text = '"' + text.replace('"', "\"\"") + '"';
    return text.toUtf8();
}

/// Some rows of a CSV file, in memory that is kept for the next ones.
class Block {
public:
    void print(const Table& table, Span rows) {
        const Index columns = table.header.size();
        for (Index row = rows.first; row < rows.end(); ++row) {
            for (Index column = 0; column < columns; ++column)
                add(table.cell(row, column), column + 1 < columns ? ',' : '\n');
        }
    }

    void moveTo(QIODevice& file) { file.write(bytes_.data(), std::exchange(size_, 0)); }

private:
    void add(const QVariant& cell, char separator) {
        char* end = nullptr;
        if (const int type = cell.typeId(); type == QMetaType::Float) {
            end = printNumber(room(numberRoom), *static_cast<const float*>(cell.constData()));
        } else if (type == QMetaType::Double) {
            end = printNumber(room(numberRoom), *static_cast<const double*>(cell.constData()));
        } else {
            const QByteArray text = type == QMetaType::QString ? asCell(cell.toString()) : cell.toByteArray();
            end = std::ranges::copy(text, room(text.size() + 1)).out;
        }
        *end = separator;
        size_ = end + 1 - bytes_.data();
    }

    char* room(Index count) {
        if (size_ + count > std::ssize(bytes_))
            bytes_.resize(2 * (size_ + count));
        return bytes_.data() + size_;
    }

    std::vector<char> bytes_;
    alignas(64) Index size_ = 0; // Threads fill neighbouring blocks, which must not share a cache line.
};

} // namespace

Table Table::of(const QStringList& header, const QList<QVariantList>& rows) {
    return {header, rows.size(), [rows](Index row, Index column) { return rows[row].value(column); }};
}

void writeCsv(const QString& path, const Table& table, const Job& job) {
    writeAtomically(path, [&](QIODevice& file) {
        for (const QString& comment : table.comments)
            file.write("# " + comment.toUtf8() + '\n');
        for (Index column = 0; column < table.header.size(); ++column)
            file.write(asCell(table.header[column]) + (column + 1 < table.header.size() ? ',' : '\n'));

        // In each round one task writes the blocks of the round before, while the others print the next.
        const Index blockRows = std::max<Index>(1, 8192 / std::max<Index>(1, table.header.size()));
        const Index blocks = 8 * Index(threadCount());
        std::vector<Block> printing(blocks);
        std::vector<Block> printed(blocks);
        const auto writePrinted = [&] {
            for (Block& block : printed)
                block.moveTo(file);
        };
        for (Index done = 0; done < table.rows; done += blocks * blockRows) {
            job.advance(double(done) / double(table.rows));
            parallelFor(1 + blocks, job.silent(), [&](Index task) {
                if (task == 0)
                    return writePrinted();
                const Index first = done + (task - 1) * blockRows;
                printing[task - 1].print(table, {first, std::min(blockRows, table.rows - first)});
            });
            printed.swap(printing);
        }
        writePrinted();
    });
}

} // namespace raceway
