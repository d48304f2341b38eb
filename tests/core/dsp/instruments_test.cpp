#include "core/diagnosis/velocity.h"
#include "core/dsp/cepstrum.h"
#include "core/dsp/coherence.h"
#include "core/dsp/filter.h"
#include "core/dsp/kurtogram.h"
#include "core/dsp/motion.h"
#include "core/dsp/order_tracking.h"
#include "core/dsp/process.h"
#include "core/signal/statistics.h"
#include "tests/support/support.h"

#include <numbers>

using namespace raceway;
using namespace raceway::test;

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double gravity = 9.80665;

std::vector<float> sampled(Index length, double rateHz, const std::function<double(double)>& signal) {
    std::vector<float> values(length);
    for (Index i = 0; i < length; ++i)
        values[i] = float(signal(double(i) / rateHz));
    return values;
}

} // namespace

class InstrumentsTest : public QObject {
    Q_OBJECT

private slots:
    void aToneReadsRightInEveryUnitAndScaling() {
        for (const double hz : {12.3, 159.15}) {
            const Spectrum measured = spectrum(excerptFrom(sine(32768, hz / 4096, 2), 4096));
            const double velocity = 2 * gravity / (fullTurn * hz);
            const double displacement = velocity / (fullTurn * hz);
            for (const auto& [unit, peak] : {std::pair("g", 2.0),
                                             {"m/s2", 2 * gravity},
                                             {"mm/s", 1e3 * velocity},
                                             {"in/s", velocity / 0.0254},
                                             {"um", 1e6 * displacement},
                                             {"mil", displacement / 25.4e-6}}) {
                for (const auto& [scaling, factor] :
                     {std::pair(Scaling::Peak, 1.0), {Scaling::Rms, std::sqrt(0.5)}, {Scaling::PeakToPeak, 2.0}}) {
                    const Peak found = converted(measured, unit, scaling).peaks.front();
                    CHECK_NEAR(found.hz, hz, 0.01);
                    CHECK_NEAR(found.amplitude / (peak * factor), 1, 2e-3);
                }
            }
        }
        CHECK_FAILS(converted(spectrum({Samples(noise(999)), {0, 999}, 100}), "mm/s", Scaling::Rms),
                    "unit is not known");
    }

    void whiteNoiseHasItsDensityUnderEveryTaper() {
        for (const auto& taper : taperNames) {
            const Spectrum density =
                converted(spectrum(excerptFrom(noise(400000), 1000), {.taper = taper.value}), {}, Scaling::Density);
            QCOMPARE(density.unit, "g²/Hz");
            CHECK_NEAR(mean(density.amplitudes.values().view({20, 450})), 1 / 500.0, 3e-5);
        }
    }

    void integratingASineGivesMinusItsCosine() {
        const Samples velocity = converted(
            Samples(sampled(20000, 2000, [](double t) { return std::sin(fullTurn * 40 * t); })), 2000, "g", "mm/s");
        for (Index i = 8000; i < 12000; i += 7)
            CHECK_NEAR(velocity[i], -1e3 * gravity / (fullTurn * 40) * std::cos(fullTurn * 40 * double(i) / 2000),
                       0.05);
    }

    void filtersHaveButterworthGainsAndNoDelay() {
        const Band band{100, 200};
        for (const auto& [kind, hz, gain] : {std::tuple(FilterKind::LowPass, 200.0, std::sqrt(0.5)),
                                             {FilterKind::LowPass, 400.0, 1 / 256.0},
                                             {FilterKind::HighPass, 50.0, 1 / 256.0},
                                             {FilterKind::HighPass, 300.0, 1.0},
                                             {FilterKind::BandPass, 100.0, std::sqrt(0.5)},
                                             {FilterKind::BandPass, 141.0, 1.0},
                                             {FilterKind::BandStop, 141.0, 0.0},
                                             {FilterKind::BandStop, 200.0, std::sqrt(0.5)}}) {
            // Long enough to be filtered in several blocks.
            const Samples tone(sine(700000, hz / 1000));
            const Samples result = filtered(tone, 1000, {kind, band});
            for (Index i = 2000; i < 698000; i += 101)
                CHECK_NEAR(result[i], gain * tone[i], 1e-4);
        }
        CHECK_FAILS(filtered(Samples(noise(100)), 1000, {FilterKind::LowPass, {0, 600}}), "half the sample rate");
    }

    void filteringInBlocksGivesWhatOneTransformDoes() {
        const Samples samples(noise(100'003));
        using enum FilterKind;
        for (const Filter& filter : std::vector<Filter>{{LowPass, {0, 5900}},
                                                        {LowPass, {0, 20}},
                                                        {HighPass, {15, 0}},
                                                        {BandPass, {3000, 3060}},
                                                        {BandPass, {50, 5000}},
                                                        {BandStop, {70, 150}}}) {
            const Samples whole =
                withResponse(samples, 12000, [&](double hz) { return gainAt(filter, std::max(hz, 1e-9)); }, 1e-3);
            const Samples inBlocks = filtered(samples, 12000, filter);
            for (Index i = 0; i < samples.size(); i += 7)
                CHECK_NEAR(inBlocks[i], whole[i], 1e-4);
        }
    }

    void spectralKurtosisIsKnownForNoiseTonesAndBursts() {
        const Kurtogram ofNoise = kurtogram(excerptFrom(noise(200000), 1000));
        for (const Kurtogram::Cell& cell : ofNoise.levels[3])
            CHECK_NEAR(cell.kurtosis, 0, 0.06);
        CHECK_NEAR(kurtogram(excerptFrom(sine(20000, 0.2), 1000)).levels[0][0].kurtosis, -1, 0.01);
        // A tone that is on for a share p of the time has 1/p − 2.
        const auto bursts = sampled(
            100000, 1000, [](double t) { return std::fmod(t + 0.5, 2) < 0.2 ? 30 * std::sin(fullTurn * 310 * t) : 0; });
        const Kurtogram found = kurtogram(excerptFrom(sum(bursts, noise(100000)), 1000));
        CHECK_NEAR(found.levels[1][1].kurtosis, 8, 0.7);
    }

    void anEchoReadsHalfItsHeightAtItsDelay() {
        std::vector<float> samples = noise(600000);
        for (Index i = std::ssize(samples) - 1; i >= 100; --i)
            samples[i] += 0.4F * samples[i - 100];
        const Cepstrum found = cepstrum(excerptFrom(samples, 4000));
        CHECK_NEAR(found.peakSeconds, 0.025, 1e-9);
        CHECK_NEAR(found.values.values()[100], 0.2, 0.005);
        CHECK_NEAR(found.values.values()[200], -0.04, 0.005);
    }

    void prewhiteningRemovesAToneAndKeepsAnImpact() {
        std::vector<float> samples = sum(noise(32768), sine(32768, 0.1234, 100));
        samples[9000] += 30;
        const Excerpt white = prewhitened(excerptFrom(samples, 1000));
        QCOMPARE(std::ranges::max_element(white.view()) - white.view().begin(), 9000);
        const Series flat = spectrum(white, {.segment = 256}).amplitudes;
        QVERIFY(flat.extent({2, 120}).high < 1.15 * flat.extent({2, 120}).low);
    }

    void modulatedNoiseHasItsCoherence() {
        std::vector<float> samples = noise(262144);
        for (std::size_t i = 0; i < samples.size(); ++i)
            samples[i] *= float(1 + 0.6 * std::cos(fullTurn * 125 * double(i) / 8192));
        const HeatMap map = cyclicCoherence(excerptFrom(samples, 8192), 300).map;
        const auto columnOf = [&](double hz) { return Index(hz / map.width * double(map.columns) + 1e-6); };
        for (Index row = 2; row < 28; ++row) {
            CHECK_NEAR(std::max(map.at(row, columnOf(125)), map.at(row, columnOf(125) - 1)), 0.6 / 1.18, 0.05);
            QVERIFY(map.at(row, columnOf(80)) < 0.09);
        }
    }

    void aRunUpGivesOneSharpOrder() {
        const auto turns = [](double t) { return 10 * t + 2.5 * t * t; };
        const Samples signal(sampled(60000, 10000, [&](double t) { return 3 * std::sin(fullTurn * 7.3 * turns(t)); }));
        Excerpt speed = excerptFrom(sampled(600, 100, [](double t) { return 600 + 300 * t; }), 100);
        speed.unit = "rpm";
        const Excerpt pulses = excerptFrom(
            sampled(60000, 10000, [&](double t) { return std::tanh(5 * std::sin(fullTurn * 2 * turns(t))); }), 10000);
        for (const Excerpt& tachometer : {pulses, speed}) {
            const Tracked tracked = trackOrders(signal, 10000, tachometer, 2);
            const Peak peak =
                spectrum({tracked.samples, {0, tracked.samples.size()}, tracked.rateHz}, {.averaging = Averaging::None})
                    .peaks.front();
            CHECK_NEAR(peak.hz * 60 / tracked.rpm, 7.3, 1e-3);
            CHECK_NEAR(peak.amplitude, 3, 0.02);
        }
        std::vector<float> lossy(pulses.view().begin(), pulses.view().end());
        std::fill_n(lossy.begin() + 30000, 300, -1.0F);
        CHECK_FAILS(trackOrders(signal, 10000, excerptFrom(lossy, 10000), 2), "missing or doubled");
    }

    void aSensitivityTurnsVoltsIntoMotion() {
        Recording recording{
            .channels = {
                {.name = "ch", .samples = Samples(sine(1000, 0.25, 0.5)), .unit = "V", .rateHz = Sourced{1000, {}}}}};
        addDerivedChannel(recording, {0, {.sensitivity = 100, .unit = "m/s2"}});
        QCOMPARE(recording.channels[1].unit, "m/s²");
        CHECK_NEAR(statistics(recording.channels[1].samples.all()).acRms, 5 * gravity * std::sqrt(0.5), 1e-3);
        CHECK_FAILS(addDerivedChannel(recording, {1, {.sensitivity = 100}}), "V or mV");
        QCOMPARE(recording.channels.size(), 2U);
    }

    void theIsoZoneNeedsUnitGroupAndSupport() {
        // 3 mm/s RMS at 50 Hz, beside tones outside the standard's band.
        const double g = 3e-3 * std::sqrt(2) * fullTurn * 50 / gravity;
        const Excerpt excerpt = excerptFrom(
            sum(sum(sine(80000, 50 / 8000.0, g), sine(80000, 0.25, 5)), sine(80000, 4 / 8000.0, 0.01)), 8000);
        const auto zone = [&](IsoGroup group, Support support) {
            return overallVelocity(excerpt, 1500, {.group = group, .support = support})->zone;
        };
        CHECK_NEAR(overallVelocity(excerpt, 1500, {})->rms, 3, 0.01);
        QCOMPARE(zone(IsoGroup::Large, Support::Flexible), 'A');
        QCOMPARE(zone(IsoGroup::Large, Support::Rigid), 'B');
        QCOMPARE(zone(IsoGroup::Medium, Support::Rigid), 'C');
        QVERIFY(!zone(IsoGroup::Medium, Support::Unknown));
        CHECK_NEAR(overallVelocity(excerpt, 300, {})->rms, std::hypot(3, 10 * gravity / (fullTurn * 4) / std::sqrt(2)),
                   0.02);
        QVERIFY(!overallVelocity({excerpt.samples, excerpt.span, 8000}, 1500, {}));
    }
};

QTEST_GUILESS_MAIN(InstrumentsTest)
#include "instruments_test.moc"
