#include "core/io/plain_rows.h"
#include "core/io/text_reader.h"
#include "tests/support/support.h"

using namespace raceway;
using namespace raceway::test;

namespace {

/// Rows of two cells, then enough that the fast way does not stop short of them.
std::string textOf(const std::vector<std::string>& cells, const std::string& lineEnd = "\n") {
    std::string text;
    for (const std::string& cell : cells)
        text.append(cell).append(",").append(cell).append(lineEnd);
    return text + std::string(100, '#');
}

struct Taken {
    std::vector<float> values;
    std::vector<double> exact;
    std::vector<bool> isTaken;
};

Taken takeAll(const std::string& text, Index rows) {
    Taken found{std::vector<float>(rows), std::vector<double>(rows), std::vector<bool>(rows)};
    PlainRows plain(text, {}, {{.values = found.values.data()}, {.exact = found.exact.data()}});
    std::string_view rest = text;
    for (Index row = 0; row < rows;) {
        const Index count = plain.take(rest, row);
        std::fill_n(found.isTaken.begin() + row, count, true);
        if (count == 0)
            takeLine(rest);
        row += std::max<Index>(count, 1);
    }
    return found;
}

} // namespace

class PlainRowsTest : public QObject {
    Q_OBJECT

private slots:
    void printedNumbersReadAsTheSlowWayReadsThem_data() {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<double>("tolerance");
        for (const char* format : {"%.0f", "%.6f", "%+.3E", "%g", "%14.5e", "%.9g"})
            QTest::newRow(format) << QByteArray(format) << 0.0;
        for (const char* format : {"%.17g", "%.18e", "%.12f"})
            QTest::newRow(format) << QByteArray(format) << 7e-16;
    }

    void printedNumbersReadAsTheSlowWayReadsThem() {
        QFETCH(QByteArray, format);
        QFETCH(double, tolerance);
        Random random{1};
        std::vector<std::string> cells(20000);
        for (std::string& cell : cells)
            cell = QString::asprintf(format, random.normal() * std::pow(10, random.integer(-6, 8))).toStdString();
        for (const char* lineEnd : {"\n", "\r\n", "\r", ",\n"}) {
            const Taken found = takeAll(textOf(cells, lineEnd), std::ssize(cells));
            QVERIFY(std::ranges::count(found.isTaken, false) < 5);
            for (std::size_t i = 0; i < cells.size(); ++i) {
                const double slow = parseNumber(cells[i].substr(cells[i].find_first_not_of(' ')), '.').value();
                QVERIFY2(!found.isTaken[i] || found.values[i] == float(slow), cells[i].c_str());
                QVERIFY2(!found.isTaken[i] || std::abs(found.exact[i] - slow) <= tolerance * std::abs(slow),
                         cells[i].c_str());
            }
        }
    }

    void nothingIsTakenThatTheSlowWayReadsOtherwise() {
        Random random{2};
        constexpr std::string_view alphabet = "00112233445566778899..--+eE/:x\xb9";
        // Just past halfway between two floats, too large, too small, and too long.
        std::vector<std::string> cells{"1.00000005960464490", "16777217", "4e38", "1e-70", "1e1000",
                                       std::string(70, '1')};
        while (cells.size() < 100000) {
            std::string& cell = cells.emplace_back(random.integer(1, 9), ' ');
            std::ranges::generate(cell, [&] { return alphabet[random.integer(0, alphabet.size() - 1)]; });
        }
        const Taken found = takeAll(textOf(cells), std::ssize(cells));
        QVERIFY(!found.isTaken[0]);
        QVERIFY(std::ranges::count(found.isTaken, true) > 20000);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const auto slow = parseNumber(cells[i], '.');
            QVERIFY2(!found.isTaken[i] || (slow && std::isfinite(float(*slow)) && float(*slow) == found.values[i]),
                     cells[i].c_str());
        }
    }

    void aLongFileKeepsItsOrderAndNamesTheRightLine() {
        constexpr int count = 300000;
        QByteArrayList lines{"a,b"};
        for (int i = 0; i < count; ++i)
            lines << QByteArray::number(i % 1000 - i % 7 * 300) + ".25," + QByteArray::number(-i);
        lines.insert(100000, "# a remark");
        const auto read = [&] { return readText(lines.join('\n').toStdString(), {}); };
        const FileContents contents = read();
        QCOMPARE(contents.columns.at(1).size(), count);
        for (int i = 0; i < count; ++i)
            QCOMPARE(contents.columns[1][i], -i);
        lines[290000] = "1,oops";
        lines[250000] = "2,worse";
        CHECK_FAILS(read(), "Line 250001,");
        lines[150000] = ",3";
        CHECK_FAILS(read(), "Line 150001 has no value");
    }
};

QTEST_GUILESS_MAIN(PlainRowsTest)
#include "plain_rows_test.moc"
