#include "core/dsp/taper.h"

#include "core/base/parallel.h"
#include "core/dsp/interpolation.h"

#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>
#include <span>

namespace raceway {
namespace {

/// The a[k] of w(t) = Σ (−1)^k·a[k]·cos(2πkt).
std::span<const double> cosineTerms(Taper taper) {
    static constexpr std::array hann{1.0, 1.0};
    static constexpr std::array flatTop{1.0, 1.93261719, 1.28613281, 0.38769531, 0.03222656};
    static constexpr std::array uniform{1.0};
    switch (taper) {
    case Taper::Hann: return hann;
    case Taper::FlatTop: return flatTop;
    case Taper::Uniform: break;
    }
    return uniform;
}

/// Adds height·cos(step·i) to each value. Many phasors turn side by side, since one would wait for itself.
RACEWAY_SIMD void addCosine(double height, double step, std::span<float> values) {
    constexpr Index lanes = 32;
    std::array<double, lanes> cosines{};
    std::array<double, lanes> sines{};
    for (Index lane = 0; lane < lanes; ++lane) {
        cosines[lane] = height * std::cos(step * double(lane));
        sines[lane] = height * std::sin(step * double(lane));
    }
    const auto turn = std::polar(1.0, step * lanes);
    std::complex<double> phase = 1;
    for (Index first = 0; first < std::ssize(values); first += lanes, phase *= turn) {
        const Index count = std::min(lanes, std::ssize(values) - first);
#pragma omp simd
        for (Index lane = 0; lane < count; ++lane)
            values[first + lane] =
                float(values[first + lane] + phase.real() * cosines[lane] - phase.imag() * sines[lane]);
    }
}

} // namespace

std::vector<float> taperWeights(Taper taper, Index length) {
    const auto terms = cosineTerms(taper);
    std::vector<float> weights(length, float(terms[0]));
    for (Index k = 1; k < std::ssize(terms); ++k)
        addCosine(k % 2 == 0 ? terms[k] : -terms[k], 2 * std::numbers::pi * double(k) / double(length), weights);
    return weights;
}

RACEWAY_SIMD void applyTaper(const float* values, std::span<const float> weights, float centre, float* tapered) {
    const float* weight = weights.data();
    const Index count = std::ssize(weights);
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        tapered[i] = (values[i] - centre) * weight[i];
}

double taperResponse(Taper taper, double offset) {
    double sum = 0;
    double k = 0;
    for (const double term : cosineTerms(taper)) {
        sum += term / 2 * (sinc(offset - k) + sinc(offset + k));
        ++k;
    }
    return std::abs(sum);
}

double noiseBins(Taper taper) {
    const auto terms = cosineTerms(taper);
    return std::accumulate(terms.begin() + 1, terms.end(), 1.0, [](double sum, double a) { return sum + a * a / 2; });
}

Index mainLobeBins(Taper taper) {
    return std::ssize(cosineTerms(taper));
}

} // namespace raceway
