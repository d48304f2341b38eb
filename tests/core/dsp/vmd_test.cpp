#include "core/base/parallel.h"
#include "core/dsp/vmd.h"
#include "tests/support/support.h"

#include <numbers>

using namespace raceway;
using namespace raceway::test;

namespace {

using Spectral = std::vector<std::complex<double>>;

/// VMD as published: mirror the signal, take a complex DFT, and update one whole mode after another.
std::pair<std::vector<double>, std::vector<std::vector<double>>> textbookVmd(const std::vector<float>& signal,
                                                                             Index count, Index iterations) {
    const Index n = std::ssize(signal);
    const auto turn = [&](Index k, Index i) { return std::polar(1.0, -std::numbers::pi * double(k * i) / double(n)); };
    Spectral input(n);
    for (Index k = 0; k < n; ++k) {
        for (Index i = 0; i < 2 * n; ++i)
            input[k] += double(signal[i < n ? i : 2 * n - 1 - i]) * turn(k, i);
    }
    std::vector<Spectral> spectra(count, Spectral(n));
    std::vector<double> centres(count);
    for (Index step = 0; step < iterations * count; ++step) {
        const Index m = step % count;
        const double centre = step < count ? 0.5 * double(m) / double(count) : centres[m];
        double power = 0;
        double moment = 0;
        for (Index k = 0; k < n; ++k) {
            const double f = 0.5 * double(k) / double(n);
            std::complex<double> rest = input[k];
            for (Index other = 0; other < count; ++other)
                rest -= other == m ? 0 : spectra[other][k];
            spectra[m][k] = rest / (1 + 2000 * (f - centre) * (f - centre));
            power += std::norm(spectra[m][k]);
            moment += std::norm(spectra[m][k]) * f;
        }
        centres[m] = moment / power;
    }
    std::vector modes(count, std::vector<double>(n));
    for (Index m = 0; m < count; ++m) {
        for (Index i = 0; i < n * n; ++i)
            modes[m][i / n] +=
                (i % n == 0 ? 0.5 : 1) * (spectra[m][i % n] * std::conj(turn(i % n, i / n))).real() / double(n);
    }
    return {centres, modes};
}

std::vector<float> threeTones(Index length, double scale = 1) {
    return sum(sum(sine(length, 0.03, scale), sine(length, 0.17, 0.5 * scale)), sine(length, 0.36, 2 * scale));
}

} // namespace

class VmdTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheTextbookAtEvenOddAndPrimeLengths() {
        for (const Index length : {256, 315, 331}) {
            const auto signal = sum(threeTones(length), noise(length));
            const Modes fast = VmdPlan({.modes = 3, .tolerance = 0, .maxIterations = 25}, length).run(signal);
            const auto [centres, modes] = textbookVmd(signal, 3, 25);
            for (std::size_t m = 0; m < 3; ++m) {
                CHECK_NEAR(fast.centres[m], centres[m], 1e-5);
                QCOMPARE(std::ssize(fast.modes[m]), length);
                for (Index i = 0; i < length; ++i)
                    CHECK_NEAR(fast.modes[m][i], modes[m][i], 1e-3);
            }
        }
    }

    void findsTonesInAnyUnit() {
        const VmdPlan plan({.modes = 3}, 8000);
        const Modes reference = plan.run(threeTones(8000));
        QVERIFY(reference.converged);
        QVERIFY(reference.reconstructionError < 0.02 && reference.orthogonalityIndex < 1e-3);
        for (const double scale : {1e-22, 1.0, 1e22}) {
            const Modes found = plan.run(threeTones(8000, scale));
            QCOMPARE(found.iterations, reference.iterations);
            for (std::size_t m = 0; m < 3; ++m)
                CHECK_NEAR(found.centres[m], (std::array{0.03, 0.17, 0.36}.at(m)), 1e-4);
            CHECK_NEAR(found.modes[1][4000] / scale, sine(8000, 0.17, 0.5)[4000], 1e-3);
        }
    }

    void threadsDoNotChangeTheResult() {
        const auto signal = sum(threeTones(100000), noise(100000));
        const VmdPlan plan({.maxIterations = 10}, 100000);
        setThreadCount(1);
        const Modes alone = plan.run(signal);
        setThreadCount(4);
        QVERIFY(plan.run(signal).modes == alone.modes);
    }

    void silenceAndLimits() {
        QCOMPARE(VmdPlan({}, 64).run(std::vector<float>(64)).reconstructionError, 0.0);
        CHECK_FAILS(VmdPlan({}, longestVmdSpan + 1), "shorter span");
        CHECK_FAILS(VmdPlan({.modes = 17}, 64), "1 to 16");
    }
};

QTEST_GUILESS_MAIN(VmdTest)
#include "vmd_test.moc"
