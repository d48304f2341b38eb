#include "core/dsp/cwt.h"
#include "core/signal/statistics.h"
#include "tests/support/support.h"

#include <numbers>

using namespace raceway;
using namespace raceway::test;

namespace {

using std::numbers::pi;

/// The magnitude at one sample, by convolution with the Morlet wavelet in time.
double convolveAt(std::span<const float> signal, double centre, Index at, double cycles, Wavelet wavelet) {
    const double width = wavelet.centre * std::sqrt(wavelet.bandwidth / 2) / cycles;
    std::complex<double> total;
    for (Index i = std::max<Index>(0, at - Index(5 * width)); i < std::min(std::ssize(signal), at + Index(5 * width));
         ++i)
        total += (signal[i] - centre) *
                 std::polar(std::exp(-std::pow(double(i - at) / width, 2) / 2), 2 * pi * cycles * double(at - i));
    return 2 * std::abs(total) / (width * std::sqrt(2 * pi));
}

} // namespace

class CwtTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithDirectConvolution_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("length");
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("columns");
        QTest::newRow("a training window") << "cmor100-1" << 1024 << 0 << 1024 << 224;
        QTest::newRow("every sample") << "cmor1.5-1" << 701 << 0 << 701 << 701;
        QTest::newRow("a span sees its neighbours") << "cmor100-1" << 5000 << 2000 << 997 << 100;
        QTest::newRow("a span near the start") << "cmor10-1.5" << 1500 << 30 << 1400 << 64;
        QTest::newRow("several blocks") << "cmor1.5-1" << 40009 << 0 << 40009 << 333;
    }

    void agreesWithDirectConvolution() {
        QFETCH(QString, name);
        QFETCH(int, length);
        QFETCH(int, first);
        QFETCH(int, count);
        QFETCH(int, columns);
        Excerpt excerpt = excerptFrom(noise(length), 1);
        excerpt.span = {first, count};
        const Wavelet wavelet = Wavelet::parse(name);
        const Scalogram fast = scalogram(excerpt, {wavelet, 224, columns});
        const double centre = mean(excerpt.view());
        for (const Index row : {30, 71, 120}) {
            std::vector<double> slow(columns);
            for (Index i = 0; i < count; ++i) {
                double& cell = slow[(2 * i + 1) * columns / (2 * Index(count))];
                cell = std::max(cell, convolveAt(excerpt.samples.all(), centre, first + i, fast.rowHz[row], wavelet));
            }

            const double tolerance = 0.04 * std::ranges::max(slow);
            for (Index column = 0; column < columns; ++column)
                CHECK_NEAR(fast.at(row, column), slow[column], tolerance);
        }
    }

    void aSineAtARowReadsItsAmplitude() {
        for (const char* name : {"cmor1.5-1", "cmor100-1", "mexh", "db8", "dwt"}) {
            const Scalogram found =
                scalogram(excerptFrom(sine(30000, 41 / 448.0, 2.5), 12000), {Wavelet::parse(name), 224, 50});
            CHECK_NEAR(found.rowHz[40], 41 * 12000 / 448.0, 1e-9);
            CHECK_NEAR(found.at(40, 25), 2.5, QString(name) == "dwt" ? 0.1 : 0.01);
            QVERIFY(found.at(180, 25) < 0.5);
        }
    }

    void noToneIsLostBetweenRows() {
        for (const Index row : {2, 8, 16, 100}) {
            const Scalogram found = scalogram(excerptFrom(sine(20000, (double(row) + 1.5) / 448), 12000),
                                              {Wavelet::parse("cmor100-1"), 224, 9});
            QVERIFY(found.at(row, 4) > 0.49);
        }
    }

    void oneImpactShowsInItsOwnColumnAndDoesNotWrapRound() {
        for (const char* name : {"cmor1.5-1", "dwt"}) {
            for (const Index at : {16384 - 600, 16384, 123456, 199990}) {
                std::vector<float> samples(200000);
                samples[at] = 1;
                const Scalogram found = scalogram(excerptFrom(samples, 12000), {Wavelet::parse(name), 224, 100});
                const auto row = found.magnitudes.view({111 * found.columns, found.columns});
                QCOMPARE(std::ranges::max_element(row) - row.begin(), at / 2000);
                QVERIFY(row[at / 2000] > 0.05);
                QVERIFY(row[0] < 1e-4);
            }
        }
    }

    void theConeIsWhereTheEndsLowerARow() {
        const Scalogram found =
            scalogram(excerptFrom(sine(4000, 50 / 448.0), 1), {Wavelet::parse("cmor100-1"), 224, 4000});
        CHECK_NEAR(found.at(49, 0), 0.5, 0.03);
        CHECK_NEAR(found.at(49, Index(found.coneSeconds[49])), (1 + std::erf(1)) / 2, 0.02);
    }

    void badSettingsAreRefused() {
        CHECK_FAILS(Wavelet::parse("cmor0-1"), "not a known wavelet");
        CHECK_FAILS(scalogram(excerptFrom(noise(100000), 1), {.rows = 4096, .columns = 100000}), "at most");
    }
};

QTEST_GUILESS_MAIN(CwtTest)
#include "cwt_test.moc"
