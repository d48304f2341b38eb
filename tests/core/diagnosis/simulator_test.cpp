#include "core/diagnosis/simulator.h"
#include "core/dsp/envelope.h"
#include "core/signal/statistics.h"
#include "tests/support/support.h"

using namespace raceway;
using namespace raceway::test;

namespace {

bool hasPeakNear(const Spectrum& spectrum, double hz) {
    return std::ranges::any_of(spectrum.peaks, [&](const Peak& peak) { return std::abs(peak.hz / hz - 1) < 0.01; });
}

Spectrum envelopeOf(const Simulation& simulation) {
    return envelopeSpectrum(excerptOf(simulate(simulation).channels[0])).spectrum;
}

} // namespace

class SimulatorTest : public QObject {
    Q_OBJECT

private slots:
    void the6205HasItsPublishedOrders() {
        const FaultOrders orders = *ordersOf({"6205-2RS"});
        CHECK_NEAR(orders.bpfo, 3.5848, 1e-4);
        CHECK_NEAR(orders.bpfi, 5.4152, 1e-4);
        CHECK_NEAR(orders.ftf, 0.3983, 1e-4);
        CHECK_NEAR(orders.bsf, 2.3567, 1e-4);
        CHECK_NEAR(faultLines({"6205"}, Sourced{1772, {}})[2].hz, 139.2, 0.05);
        QVERIFY(faultLines({"6205"}, std::nullopt).empty());
        QCOMPARE(ordersOf({"6205.0"}), orders);
        CHECK_FAILS(ordersOf({"62050"}), "not in the catalogue");
    }

    void eachFaultStrikesAtItsFrequencyWithItsSidebands() {
        const FaultOrders orders = *ordersOf({"6205"});
        const double shaftHz = Simulation().rpm / 60;
        for (const Fault fault : {Fault::Outer, Fault::Inner, Fault::Ball, Fault::Cage})
            QVERIFY(hasPeakNear(envelopeOf({.fault = fault}), impactOrder(orders, fault) * shaftHz));
        CHECK_NEAR(envelopeOf({.fault = Fault::Outer}).peaks[0].hz / shaftHz, orders.bpfo, 0.02);
        QVERIFY(hasPeakNear(envelopeOf({.fault = Fault::Inner}), (orders.bpfi + 1) * shaftHz));
        QVERIFY(hasPeakNear(envelopeOf({.fault = Fault::Ball}), (2 * orders.bsf - orders.ftf) * shaftHz));
        QVERIFY(envelopeOf({.fault = Fault::None}).peaks[0].amplitude <
                envelopeOf({.fault = Fault::Ball}).peaks[0].amplitude / 10);
    }

    void noiseHasTheAskedPowerAndSeedsRepeat() {
        const auto samples = [](double snrDb, std::uint64_t seed) {
            return simulate({.snrDb = snrDb, .seed = seed}).channels[0].samples;
        };
        CHECK_NEAR(statistics(samples(0, 1).all()).acRms / statistics(samples(200, 1).all()).acRms, std::sqrt(2), 0.02);
        QVERIFY(std::ranges::equal(samples(5, 3).all(), samples(5, 3).all()));
        QVERIFY(!std::ranges::equal(samples(5, 3).all(), samples(5, 4).all()));
        CHECK_CONTAINS(simulate({}).name, "simulated");
        CHECK_FAILS(simulate({.seconds = 1e6}), "samples");
    }
};

QTEST_GUILESS_MAIN(SimulatorTest)
#include "simulator_test.moc"
