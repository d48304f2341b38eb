#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/io/print_number.h"
#include "core/io/table.h"
#include "tests/support/support.h"

#include <charconv>

using namespace raceway;
using namespace raceway::test;

namespace {

template <typename Value>
QByteArray printed(Value value) {
    std::array<char, numberRoom> text{};
    return {text.data(), printNumber(text.data(), value) - text.data()};
}

QByteArray standard(auto... arguments) {
    std::array<char, numberRoom> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), arguments...).ptr - text.data()};
}

} // namespace

class PrintNumberTest : public QObject {
    Q_OBJECT

private slots:
    void numbersOfEverySizeAreThoseOfTheStandardLibrary() {
        std::vector<double> values{0.0, -0.0, NAN, INFINITY, 1e-320, 1.7e308};
        Random random{1};
        for (int power = -8; power <= 14; ++power) {
            const double decade = std::pow(10.0, power);
            for (const double offset : {0.0, 1e-16, 4e-13, 5e-13, 6e-13, 5e-12, 6e-8, 1.2e-7})
                values.insert(values.end(), {decade * (1 + offset), decade * (offset - 1)});
            for (int i = 0; i < 5000; ++i) {
                const double tie = (double(random.integer(100'000'000'000, 999'999'999'999)) + 0.5) / 1e11;
                values.insert(values.end(), {decade * random.normal(), decade * double(i) / 1000, decade * tie});
            }
        }
        for (const double value : values) {
            QCOMPARE(printed(value), standard(value, std::chars_format::general, 12));
            QCOMPARE(printed(float(value)), standard(float(value)));
        }
    }

    void aLongTableKeepsEveryRowInOrderWithAnyThreads() {
        const Folder folder;
        const Table table{{"row", "text", "half"}, 70'001, [](Index row, Index column) {
                              return column == 0   ? QVariant(qint64(row))
                                     : column == 1 ? QVariant(QString(row % 9973 == 0 ? 5000 : 1, 'x'))
                                                   : QVariant(float(row) + 0.5F);
                          }};
        QByteArray wanted = "row,text,half\n";
        for (Index row = 0; row < table.rows; ++row)
            wanted += standard(row) + ',' + table.cell(row, 1).toByteArray() + ',' + standard(row) + ".5\n";
        for (const int threads : {1, 3, 0}) {
            setThreadCount(threads);
            writeCsv(folder.filePath("long.csv"), table);
            QVERIFY(contentOf(folder.filePath("long.csv")) == wanted);
        }
    }
};

QTEST_GUILESS_MAIN(PrintNumberTest)
#include "print_number_test.moc"
