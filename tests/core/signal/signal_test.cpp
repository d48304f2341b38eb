#include "core/base/parallel.h"
#include "core/signal/series.h"
#include "core/signal/statistics.h"
#include "tests/support/support.h"

#include <numbers>

using namespace raceway;
using namespace raceway::test;

class SignalTest : public QObject {
    Q_OBJECT

private slots:
    void statisticsOfASineAreClosedForm() {
        const Statistics found = statistics(sum(sine(100000, 0.01237, 2), std::vector<float>(100000, 9.81F)));
        CHECK_NEAR(found.mean, 9.81, 1e-3);
        CHECK_NEAR(found.acRms, std::numbers::sqrt2, 1e-3);
        CHECK_NEAR(found.rms, std::hypot(9.81, std::numbers::sqrt2), 1e-3);
        CHECK_NEAR(found.peak, 2, 1e-3);
        CHECK_NEAR(found.crestFactor, std::numbers::sqrt2, 1e-3);
        CHECK_NEAR(found.kurtosis, 1.5, 1e-3);
        CHECK_NEAR(statistics(noise(200000)).kurtosis, 3, 0.05);
        QCOMPARE(statistics(std::vector<float>(50, 2.0F)).kurtosis, 0.0);
    }

    void thePyramidAgreesWithAPlainScan() {
        const Series series(Samples(noise(70001)), 0, 1);
        Random random{2};
        for (int trial = 0; trial < 2000; ++trial) {
            const Index first = random.integer(0, series.size() - 1);
            const Span span{first,
                            random.integer(1, std::min<Index>(series.size() - first, trial % 2 == 0 ? 400 : 70001))};
            const auto [low, high] = std::ranges::minmax(series.values().view(span));
            QCOMPARE(series.extent(span).low, low);
            QCOMPARE(series.extent(span).high, high);
        }
    }

    void oneImpactShowsInItsOwnColumnAtAnyWidth() {
        Random random{3};
        for (int trial = 0; trial < 200; ++trial) {
            const Index columns = random.integer(1, 30);
            const Index first = random.integer(0, 5000);
            const Index last = first + columns * random.integer(3, trial % 2 == 0 ? 300 : 9000) + random.integer(0, 50);
            const Index impact = trial % 10 == 0 ? first : trial % 10 == 1 ? last : random.integer(first, last);
            std::vector<float> values(last + 5000, 9);
            std::fill(values.begin() + first, values.begin() + last + 1, 0);
            values[impact] = 1;
            const auto extents =
                Series(Samples(values), 2, 0.5).columns(2 + 0.5 * double(first), 2 + 0.5 * double(last), columns);
            const auto highest = std::ranges::max_element(extents, {}, &Extent::high);
            QCOMPARE(highest->high, 1.0F);
            const double width = double(last - first) / double(columns);
            CHECK_NEAR(double(highest - extents.begin()) + 0.5, double(impact - first) / width,
                       0.5 + 1.0 / 16 + 0.5 / width);
        }
    }

    void channelsAreFoundByNameNumberOrPart() {
        const Recording recording{.channels = {{.name = "X098_DE_time", .incidental = true},
                                               {.name = "X099_DE_time"},
                                               {.name = "X099_FE_time"}}};
        QCOMPARE(findChannel(recording), 1);
        QCOMPARE(findChannel(recording, "DE"), 1);
        QCOMPARE(findChannel(recording, "fe"), 2);
        QCOMPARE(findChannel(recording, "1"), 0);
        QCOMPARE(findChannel(recording, "X098"), 0);
        CHECK_FAILS(findChannel(recording, "time"), "more than one");
        CHECK_FAILS(findChannel(recording, "9"), "3 X099_FE_time");
    }

    void anExcerptNeedsARateAndMustFit() {
        Channel channel{.name = "a", .samples = Samples(noise(100))};
        CHECK_FAILS(excerptOf(channel), "--rate");
        channel.rateHz = Sourced{50, {}};
        QCOMPARE(excerptOf(channel, Span{50, 25}).endSeconds(), 1.5);
        CHECK_FAILS(excerptOf(channel, Span{90, 20}), "past the end");
        CHECK_FAILS(excerptOf(channel, Span{0, 3}), "too few");
    }

    void parallelLoopsRunEachTaskOnceAndReportTheFirstFailure() {
        std::vector<int> calls(500);
        parallelFor(25, {}, [&](Index i) { parallelFor(20, {}, [&](Index j) { ++calls[i * 20 + j]; }); });
        QCOMPARE(std::ranges::count(calls, 1), 500);
        CHECK_FAILS(parallelFor(100, {}, [](Index i) { i < 7 ? void() : fail("task %1.", i); }), "task 7.");
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(100, {stop.get_token()}, [&](Index) { stop.request_stop(); }));
    }

    void aPercentSignInAUsersTextStays() { QCOMPARE(phrase("%1 and %2", QString("%2"), 5), "%2 and 5"); }
};

QTEST_GUILESS_MAIN(SignalTest)
#include "signal_test.moc"
