#include "core/dsp/dct.h"
#include "core/dsp/lane_fft.h"
#include "tests/support/support.h"

#include <numbers>

using namespace raceway;
using namespace raceway::test;

namespace {

using std::numbers::pi;

Aligned<Complex> complexNoise(Index length, std::uint64_t seed) {
    const std::vector<float> parts = noise(2 * length, seed);
    Aligned<Complex> values(length);
    for (Index i = 0; i < length; ++i)
        values[i] = {parts[2 * i], parts[2 * i + 1]};
    return values;
}

/// Σ values[n]·exp(2πi·nk / period), as the definition has it.
std::complex<double> sumAt(const auto& values, Index k, Index period) {
    std::complex<double> sum;
    for (Index n = 0; n < std::ssize(values); ++n)
        sum += std::complex<double>(values[n]) * std::polar(1.0, 2 * pi * double(n * k % period) / double(period));
    return sum;
}

/// Both ends, the middle, and a few others.
std::vector<Index> somePlaces(Index count) {
    Random random{std::uint64_t(count)};
    return {0, 1, count / 2, count - 1, random.integer(0, count - 1), random.integer(0, count - 1)};
}

double toleranceFor(Index length) {
    return 4e-6 * std::sqrt(double(length));
}

} // namespace

class FftTest : public QObject {
    Q_OBJECT

    /// Short, with each radix, with lanes left over, odd when halved, with a factor of 7, and prime.
    static constexpr std::array<Index, 15> lengths{16,   97,    2048,  2187,  3125,   4096,   4374,  4500,
                                                   6250, 10240, 14000, 20011, 120000, 131072, 196608};

private slots:
    void eachLaneIsATransformOfItsOwn() {
        for (const Index length : {2, 3, 5, 16, 20, 24, 32, 90, 256, 640, 1536, 4096}) {
            std::vector<ComplexLanes> lanes(length);
            for (Index lane = 0; lane < laneCount; ++lane) {
                const Aligned<Complex> bins = complexNoise(length, lane);
                for (Index i = 0; i < length; ++i) {
                    lanes[i].real[lane] = bins[i].real();
                    lanes[i].imaginary[lane] = bins[i].imag();
                }
            }
            const LaneFft fft(length);
            fft.invert(lanes.data());
            for (Index lane = 0; lane < laneCount; ++lane) {
                for (const Index i : somePlaces(length)) {
                    const ComplexLanes& found = lanes[fft.places()[i]];
                    const std::complex<double> value(found.real[lane], found.imaginary[lane]);
                    CHECK_NEAR(std::abs(value - sumAt(complexNoise(length, lane), i, length)), 0, toleranceFor(length));
                }
            }
        }
    }

    void theComplexTransformFollowsItsDefinition() {
        for (const Index length : lengths) {
            Aligned<Complex> bins = complexNoise(length, 1);
            Aligned<Complex> values(length);
            Fft(Fft::Kind::ComplexInverse, length).run(bins, values);
            for (const Index i : somePlaces(length))
                CHECK_NEAR(std::abs(std::complex<double>(values[i]) - sumAt(bins, i, length)), 0, toleranceFor(length));
        }
    }

    void theRealTransformFollowsItsDefinitionAndIsUndone() {
        for (const Index length : lengths) {
            const std::vector<float> signal = noise(length);
            Aligned<float> values(signal.begin(), signal.end());
            Aligned<Complex> bins(length / 2 + 1);
            Fft(Fft::Kind::RealForward, length).run(values, bins);
            for (const Index k : somePlaces(std::ssize(bins)))
                CHECK_NEAR(std::abs(std::complex<double>(bins[k]) - std::conj(sumAt(signal, k, length))), 0,
                           toleranceFor(length));
            Fft(Fft::Kind::RealInverse, length).run(bins, values);
            for (Index i = 0; i < length; ++i)
                CHECK_NEAR(values[i] / double(length), signal[i], 1e-5);
        }
    }

    void theCosineTransformFollowsItsDefinitionAndIsUndone() {
        for (const Index length : lengths) {
            const std::vector<float> signal = noise(length);
            std::vector<float> values = signal;
            const auto dct = makeDct(length);
            dct->forward(values);
            for (const Index k : somePlaces(length)) {
                const auto shift = std::polar(1.0, pi * double(k) / double(2 * length));
                CHECK_NEAR(values[k], (shift * sumAt(signal, k, 2 * length)).real(), toleranceFor(length));
            }
            dct->inverse(values);
            for (Index i = 0; i < length; ++i)
                CHECK_NEAR(values[i], signal[i], 1e-5);
        }
    }
};

QTEST_GUILESS_MAIN(FftTest)
#include "fft_test.moc"
