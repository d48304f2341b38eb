#include "core/dsp/envelope.h"

#include "core/base/parallel.h"
#include "core/signal/statistics.h"

#include <bit>
#include <cmath>

namespace raceway {
namespace {

RACEWAY_SIMD void subtract(const float* values, float centre, Index count, float* result) {
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        result[i] = values[i] - centre;
}

RACEWAY_SIMD void magnitudes(const Complex* values, Index count, float scale, float* result) {
    const auto* parts = reinterpret_cast<const float*>(values);
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        result[i] = std::sqrt(power({scale * parts[2 * i], scale * parts[2 * i + 1]}));
}

/// Moves the band's bins down to 0 Hz, so that a short inverse transform gives the analytic signal.
struct Demodulator {
    Fft forward;
    Fft inverse;
    Span bandBins;
    Index outputLength;
    Aligned<float> values = Aligned<float>(std::max(forward.length(), outputLength));
    Aligned<Complex> bins = Aligned<Complex>(std::max(forward.length() / 2 + 1, inverse.length()));
    Aligned<Complex> shifted = Aligned<Complex>(inverse.length());

    std::span<const float> operator()(std::span<const float> segment) {
        subtract(segment.data(), float(mean(segment)), std::ssize(segment), values.data());
        std::fill(values.begin() + std::ssize(segment), values.end(), 0.0F);
        forward.run(values, bins);
        std::copy_n(bins.begin() + bandBins.first, bandBins.count, shifted.begin());
        inverse.run(shifted, bins);
        magnitudes(bins.data(), outputLength, 2.0F / float(forward.length()), values.data());
        return std::span(values).first(outputLength);
    }
};

} // namespace

Band defaultEnvelopeBand(double rateHz) {
    return {std::min(1000.0, rateHz / 8), 0.45 * rateHz};
}

EnvelopeSpectrum envelopeSpectrum(const Excerpt& excerpt, std::optional<Band> chosenBand, const Job& job) {
    const Band band = chosenBand.value_or(defaultEnvelopeBand(excerpt.rateHz));
    checkBand(band, excerpt.rateHz);
    const auto eightSeconds = std::uint64_t(std::clamp(8 * excerpt.rateHz, 4096.0, 4194304.0));
    const SpectrumSettings settings{.segment = Index(std::bit_ceil(eightSeconds))};
    const Index segment = segmentLength(excerpt, settings);

    const Fft forward(Fft::Kind::RealForward, fastLength(segment));
    const double binHz = excerpt.rateHz / double(forward.length());
    const auto firstBin = Index(std::ceil(band.lowHz / binHz));
    const Span bandBins{firstBin, std::min(Index(band.highHz / binHz) + 1, forward.length() / 2) - firstBin};
    constexpr Index fewestBins = 4;
    if (bandBins.count < fewestBins)
        fail("The band %1 to %2 Hz is too narrow for a span of %3 samples. Widen it or choose a longer span.",
             band.lowHz, band.highHz, excerpt.span.count);

    // Twice the band's width holds the squared envelope exactly, and all but a trace of the envelope itself.
    const Fft inverse(Fft::Kind::ComplexInverse, fastLength(2 * bandBins.count));
    const Index outputLength = segment * inverse.length() / forward.length();
    const SegmentTransform demodulation{
        .outputLength = outputLength,
        .outputRateHz = binHz * double(inverse.length()),
        .highestHz = band.widthHz(),
        .makeWorker = [&] { return Demodulator{forward, inverse, bandBins, outputLength}; }};
    return {averagedSpectrum(excerpt, settings, demodulation, job), band};
}

} // namespace raceway
