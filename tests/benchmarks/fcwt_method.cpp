#include "tests/benchmarks/fcwt_method.h"

#include "core/base/parallel.h"

#include <fftw3.h>

#include <bit>

namespace raceway::bench {
namespace {

fftwf_complex* raw(Aligned<Complex>& values) {
    return reinterpret_cast<fftwf_complex*>(values.data());
}

RACEWAY_SIMD void filter(const Complex* bins, const float* gains, Index count, Complex* filtered) {
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        filtered[i] = bins[i] * gains[i];
}

RACEWAY_SIMD void takeMagnitudes(const Complex* values, Index count, float* magnitudes) {
    const auto* parts = reinterpret_cast<const float*>(values);
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        magnitudes[i] = std::sqrt(parts[2 * i] * parts[2 * i] + parts[2 * i + 1] * parts[2 * i + 1]);
}

std::vector<float> gainsOf(const CwtSettings& settings, Index row, Index length) {
    const double centre = double(row + 1) / double(settings.rows) * double(length) / 2;
    std::vector<float> gains(length / 2);
    for (Index bin = 0; bin < length / 2; ++bin) {
        const double distance = (double(bin) / centre - 1) / settings.wavelet.relativeWidth();
        // Zero, and not a denormal number, which would slow the peer down.
        gains[bin] = std::abs(distance) < 8 ? float(std::exp(-distance * distance / 2)) : 0;
    }
    return gains;
}

} // namespace

Peer timeFcwtMethod(std::span<const float> signal, const CwtSettings& settings) {
    const auto length = Index(std::bit_ceil(signal.size()));
    const Index threads = threadCount();
    Aligned<float> padded(length);
    Aligned<Complex> bins(length / 2 + 1);
    std::vector filtered(threads, Aligned<Complex>(length));
    std::vector analytic(threads, Aligned<Complex>(length));
    using Plan = std::unique_ptr<fftwf_plan_s, decltype(&fftwf_destroy_plan)>;
    const Plan forward(fftwf_plan_dft_r2c_1d(int(length), padded.data(), raw(bins), FFTW_MEASURE), fftwf_destroy_plan);
    const Plan inverse(fftwf_plan_dft_1d(int(length), raw(filtered[0]), raw(analytic[0]), FFTW_BACKWARD, FFTW_MEASURE),
                       fftwf_destroy_plan);
    // Raceway's own plans must not gain from these measurements.
    fftwf_forget_wisdom();
    std::ranges::fill(filtered[0], Complex());
    std::ranges::fill(padded, 0.0F);
    std::ranges::copy(signal, padded.begin());
    std::vector<std::vector<float>> gains(settings.rows);
    for (Index row = 0; row < settings.rows; ++row)
        gains[row] = gainsOf(settings, row, length);
    std::vector<float> magnitudes(settings.rows * signal.size());

    return {"fCWT's method", medianSeconds([&] {
                fftwf_execute(forward.get());
                parallelFor(threads, {}, [&](Index thread) {
                    for (Index row = thread; row < settings.rows; row += threads) {
                        filter(bins.data(), gains[row].data(), length / 2, filtered[thread].data());
                        fftwf_execute_dft(inverse.get(), raw(filtered[thread]), raw(analytic[thread]));
                        takeMagnitudes(analytic[thread].data(), std::ssize(signal), &magnitudes[row * signal.size()]);
                    }
                });
            })};
}

} // namespace raceway::bench
