#include "core/dsp/spectrum.h"

#include "core/base/parallel.h"
#include "core/dsp/peaks.h"
#include "core/signal/statistics.h"

#include <bit>
#include <cmath>
#include <numbers>

namespace raceway {
namespace {

RACEWAY_SIMD void addPower(const Complex* bins, Index count, bool hold, double* power) {
    const auto* parts = reinterpret_cast<const float*>(bins);
#pragma omp simd
    for (Index i = 0; i < count; ++i) {
        const double square = double(parts[2 * i]) * parts[2 * i] + double(parts[2 * i + 1]) * parts[2 * i + 1];
        const double larger = square > power[i] ? square : power[i];
        power[i] = hold ? larger : power[i] + square;
    }
}

RACEWAY_SIMD void joinPower(const double* share, Index count, bool hold, double* power) {
#pragma omp simd
    for (Index i = 0; i < count; ++i) {
        const double larger = share[i] > power[i] ? share[i] : power[i];
        power[i] = hold ? larger : power[i] + share[i];
    }
}

RACEWAY_SIMD void takeRoots(const double* power, Index count, double scale, float* amplitudes) {
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        amplitudes[i] = float(scale * std::sqrt(power[i]));
}

} // namespace

double Conversion::apply(double hz, double amplitude) const {
    const double scaled = amplitude * factor * std::pow(2 * std::numbers::pi * hz, -integrations);
    return scaling == Scaling::Density ? scaled * scaled : scaled;
}

double Conversion::undo(double hz, double value) const {
    const double ratio = value / apply(hz, 1);
    return scaling == Scaling::Density ? std::sqrt(ratio) : ratio;
}

Index segmentLength(const Excerpt& excerpt, const SpectrumSettings& settings) {
    const auto oneHertz = Index(std::bit_ceil(std::uint64_t(std::clamp(excerpt.rateHz, 1024.0, 1048576.0))));
    const Index wanted = settings.segment > 0 ? settings.segment : oneHertz;
    const Index length =
        settings.averaging == Averaging::None ? excerpt.span.count : std::min(wanted, excerpt.span.count);
    if (length > longestSegment)
        fail("One transform takes at most %1 samples, not %2. Average, or choose a shorter span.", longestSegment,
             length);
    return length;
}

Spectrum averagedSpectrum(const Excerpt& excerpt, const SpectrumSettings& settings, const SegmentTransform& transform,
                          const Job& job) {
    const Index segment = segmentLength(excerpt, settings);
    const Index slack = excerpt.span.count - segment;
    const Index segments = 1 + ceilDivide(slack, segment / 2);
    const Index length = transform.outputLength;
    // An awkward length is padded; a round one is kept, so that tones at round frequencies fall on a bin.
    const Fft fft(Fft::Kind::RealForward, hasSmallFactors(length) ? length : fastLength(length));
    const double binHz = transform.outputRateHz / double(fft.length());
    const Index binCount = std::min(fft.length() / 2, Index(std::llround(transform.highestHz / binHz))) + 1;
    const auto weights = taperWeights(settings.taper, length);
    const bool hold = settings.averaging == Averaging::PeakHold;

    // A number of shares that does not depend on the threads keeps the sums' rounding the same on any machine.
    const Index shares = std::clamp<Index>(std::min(segments / 2, excerpt.span.count >> 16), 1, 16);
    std::vector<std::vector<double>> power(shares);
    parallelFor(shares, job, [&](Index share) {
        const auto prepare = transform.makeWorker();
        Aligned<float> tapered(fft.length());
        Aligned<Complex> bins(fft.length() / 2 + 1);
        power[share].resize(binCount);
        for (Index i = share * segments / shares; i < (share + 1) * segments / shares; ++i) {
            job.throwIfStopped();
            const auto values = prepare(excerpt.view().subspan(i * slack / std::max<Index>(segments - 1, 1), segment));
            applyTaper(values.data(), weights, float(mean(values)), tapered.data());
            fft.run(tapered, bins);
            addPower(bins.data(), binCount, hold, power[share].data());
        }
    });

    for (Index share = 1; share < shares; ++share)
        joinPower(power[share].data(), binCount, hold, power[0].data());
    std::vector<float> amplitudes(binCount);
    takeRoots(power[0].data(), binCount, 2 / double(length) / std::sqrt(double(hold ? 1 : segments)),
              amplitudes.data());
    // The bins at 0 Hz and at half the rate have no mirror image.
    amplitudes.front() /= 2;
    if (2 * (binCount - 1) == fft.length())
        amplitudes.back() /= 2;
    Spectrum result{.amplitudes = Series(Samples(std::move(amplitudes)), 0, binHz),
                    .unit = excerpt.unit,
                    .settings = settings,
                    .averages = segments,
                    .resolutionHz = transform.outputRateHz / double(length)};
    result.peaks = findPeaks(result);
    return result;
}

Spectrum spectrum(const Excerpt& excerpt, const SpectrumSettings& settings, const Job& job) {
    const SegmentTransform unchanged{.outputLength = segmentLength(excerpt, settings),
                                     .outputRateHz = excerpt.rateHz,
                                     .highestHz = excerpt.rateHz / 2,
                                     .makeWorker = [] { return [](std::span<const float> values) { return values; }; }};
    return averagedSpectrum(excerpt, settings, unchanged, job);
}

} // namespace raceway
