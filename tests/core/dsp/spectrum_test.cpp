#include "core/dsp/envelope.h"
#include "core/dsp/resample.h"
#include "core/dsp/stft.h"
#include "core/signal/statistics.h"
#include "tests/support/support.h"

#include <numbers>

using namespace raceway;
using namespace raceway::test;

namespace {

double plainDft(std::span<const float> samples, std::span<const float> weights, Index bin) {
    std::complex<double> total;
    for (Index i = 0; i < std::ssize(samples); ++i)
        total += (samples[i] - mean(samples)) * weights[i] *
                 std::polar(1.0, -2 * std::numbers::pi * double(bin * i) / double(samples.size()));
    return 2 * std::abs(total) / double(samples.size());
}

} // namespace

class SpectrumTest : public QObject {
    Q_OBJECT

private slots:
    void aSineReadsItsAmplitudeWhereverItFalls() {
        Random random{1};
        for (int trial = 0; trial < 54; ++trial) {
            const double hz = random.uniform(500, 5000);
            const double amplitude = std::pow(10, random.uniform(-6, 4));
            const SpectrumSettings settings{Taper(trial % 3), Averaging(trial / 3 % 3)};
            const Spectrum found =
                spectrum(excerptFrom(sine(random.integer(3000, 70000), hz / 12000, amplitude), 12000), settings);
            CHECK_NEAR(found.peaks.front().amplitude / amplitude, 1, 0.005);
            CHECK_NEAR(found.peaks.front().hz, hz, 0.03 * found.resolutionHz);
        }
    }

    void averagingAgreesWithPlainTransforms() {
        const Excerpt excerpt = excerptFrom(noise(128), 1000);
        std::vector<float> hann(64);
        for (Index i = 0; i < 64; ++i)
            hann[i] = float(1 - std::cos(std::numbers::pi * double(i) / 32));
        const Spectrum rms = spectrum(excerpt, {.segment = 64});
        const Spectrum held = spectrum(excerpt, {.averaging = Averaging::PeakHold, .segment = 64});
        QCOMPARE(rms.averages, 3);
        for (Index bin = 1; bin < 32; ++bin) {
            const auto part = [&](Index first) { return plainDft(excerpt.view().subspan(first, 64), hann, bin); };
            CHECK_NEAR(rms.amplitudes.values()[bin], std::hypot(part(0), part(32), part(64)) / std::sqrt(3), 1e-5);
            CHECK_NEAR(held.amplitudes.values()[bin], std::max({part(0), part(32), part(64)}), 1e-5);
        }
    }

    void theEnvelopeReadsTheModulationInItsBandOnly() {
        for (const Index length : {9973, 48000, 400001}) {
            const auto modulated = [&](double carrierHz, double hz, double depth) {
                std::vector<float> samples = sine(length, carrierHz / 12000, 2);
                std::ranges::transform(samples, sine(length, hz / 12000, depth), samples.begin(),
                                       [](float a, float b) { return a * (1 + b); });
                return samples;
            };
            const Excerpt excerpt = excerptFrom(sum(modulated(4000, 107.3, 0.5), modulated(1500, 61.7, 0.8)), 12000);
            const Peak upper = envelopeSpectrum(excerpt, Band{3000, 5000}).spectrum.peaks.front();
            const Peak lower = envelopeSpectrum(excerpt, Band{1000, 2000}).spectrum.peaks.front();
            CHECK_NEAR(upper.hz, 107.3, 0.02);
            CHECK_NEAR(upper.amplitude, 1, 0.005);
            CHECK_NEAR(lower.hz, 61.7, 0.02);
            CHECK_NEAR(lower.amplitude, 1.6, 0.008);
        }
    }

    void impossibleBandsAreRefused() {
        const Excerpt excerpt = excerptFrom(noise(1000), 12000);
        CHECK_FAILS(envelopeSpectrum(excerpt, Band{5000, 7000}), "half the sample rate");
        CHECK_FAILS(envelopeSpectrum(excerpt, Band{5000, 5001}), "too narrow");
    }

    void silenceHasNoPeaks() {
        const Excerpt silence = excerptFrom(std::vector<float>(5000, 1.0F), 12000);
        QVERIFY(spectrum(silence).peaks.empty());
        QVERIFY(envelopeSpectrum(silence).spectrum.peaks.empty());
    }

    void theSpectrogramShowsWhenAToneSounds() {
        std::vector<float> samples = sine(1024, 0.25, 3);
        std::fill_n(samples.begin(), 512, 0.0F);
        const Scalogram found = spectrogram(excerptFrom(samples, 12000), {.frameLength = 64});
        QCOMPARE(found.rows(), 33);
        QCOMPARE(found.columns, 33);
        QCOMPARE(found.rowHz[16], 3000.0);
        CHECK_NEAR(found.columnSeconds(24), 24 * 32 / 12000.0, 1e-9);
        CHECK_NEAR(found.at(16, 24), 3, 1e-3);
        CHECK_NEAR(found.at(16, 8), 0, 1e-3);
    }

    void resamplingKeepsTheBandAndRemovesWhatWouldAlias() {
        const Samples lower =
            resample(Samples(sum(sine(48000, 1000.0 / 48000), sine(48000, 9000.0 / 48000))), 48000, 12000);
        const auto expected = sine(12000, 1000.0 / 12000);
        QCOMPARE(lower.size(), 12000);
        for (Index i = 2000; i < 10000; ++i)
            CHECK_NEAR(lower[i], expected[i], 1e-3);
    }
};

QTEST_GUILESS_MAIN(SpectrumTest)
#include "spectrum_test.moc"
