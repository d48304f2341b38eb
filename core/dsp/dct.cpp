#include "core/dsp/dct.h"

#include "core/dsp/long_fft.h"
#include "core/dsp/phasor.h"

#include <numbers>

namespace raceway {
namespace {

using std::numbers::pi;

RACEWAY_SIMD void fold(const float* values, Index length, float* folded) {
#pragma omp simd
    for (Index i = 0; i < length / 2; ++i) {
        folded[i] = values[2 * i];
        folded[length - 1 - i] = values[2 * i + 1];
    }
    if (length % 2 == 1)
        folded[length / 2] = values[length - 1];
}

RACEWAY_SIMD void unfold(const float* folded, Index length, float scale, float* values) {
#pragma omp simd
    for (Index i = 0; i < length / 2; ++i) {
        values[2 * i] = scale * folded[i];
        values[2 * i + 1] = scale * folded[length - 1 - i];
    }
    if (length % 2 == 1)
        values[length - 1] = scale * folded[length / 2];
}

/// Bin k, turned by its twiddle, is values[k] − i·values[length − k].
RACEWAY_SIMD void binsToCosines(const Complex* bins, const Complex* twiddles, Index length, float* values) {
    values[0] = bins[0].real();
#pragma omp simd
    for (Index k = 1; k <= length / 2; ++k) {
        values[length - k] = -(at(bins, k) * at(twiddles, k)).y;
        values[k] = (at(bins, k) * at(twiddles, k)).x;
    }
}

RACEWAY_SIMD void cosinesToBins(const float* values, const Complex* twiddles, Index length, Complex* bins) {
    bins[0] = values[0];
#pragma omp simd
    for (Index k = 1; k <= length / 2; ++k)
        put(bins, k, Phasor{values[k], -values[length - k]} * conjugate(at(twiddles, k)));
}

/// A real FFT of the same length yields the DCT once the even samples come first and the odd ones follow in reverse
/// (Makhoul, 1980).
class FoldedDct final : public Dct {
public:
    explicit FoldedDct(Index length)
        : forward_(Fft::Kind::RealForward, length), inverse_(Fft::Kind::RealInverse, length),
          twiddles_(turnsOf(-pi / double(2 * length), length / 2 + 1)) {}

    void forward(std::span<float> values) const override {
        Aligned<float> folded(values.size());
        Aligned<Complex> bins(twiddles_.size());
        fold(values.data(), std::ssize(values), folded.data());
        forward_.run(folded, bins);
        binsToCosines(bins.data(), twiddles_.data(), std::ssize(values), values.data());
    }

    void inverse(std::span<float> values) const override {
        Aligned<float> folded(values.size());
        Aligned<Complex> bins(twiddles_.size());
        cosinesToBins(values.data(), twiddles_.data(), std::ssize(values), bins.data());
        inverse_.run(bins, folded);
        unfold(folded.data(), std::ssize(values), 1 / float(values.size()), values.data());
    }

private:
    Fft forward_;
    Fft inverse_;
    std::vector<Complex> twiddles_;
};

RACEWAY_SIMD void modulate(const float* values, const Complex* turns, Index count, Complex* result) {
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        put(result, i, at(turns, i) * values[i]);
}

/// Conjugated, so that a second inverse transform undoes the first.
RACEWAY_SIMD void filter(Complex* bins, const Complex* response, Index count) {
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        put(bins, i, conjugate(at(bins, i) * at(response, i)));
}

RACEWAY_SIMD void demodulate(const Complex* conjugates, const Complex* turns, Index count, float scale, float* values) {
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        values[i] = scale * (conjugate(at(conjugates, i)) * at(turns, i)).x;
}

/// For a length that does not factor well: since 2kn = k² + n² − (k − n)², the sum is a convolution with a chirp
/// (Bluestein, 1970), which may be padded to a length that does.
class ChirpDct final : public Dct {
public:
    explicit ChirpDct(Index length)
        : padded_(fastLength(2 * length - 1)), fft_(padded_), sampleTurns_(turnsOf(0, length, pi / double(2 * length))),
          binTurns_(turnsOf(pi / double(2 * length), length, pi / double(2 * length))),
          response_(zeros<Complex>(padded_)) {
        auto chirp = zeros<Complex>(padded_);
        chirp[0] = 1;
        for (Index i = 1; i < length; ++i)
            chirp[i] = chirp[padded_ - i] = std::conj(sampleTurns_[i]);
        fft_.invert(chirp.data(), response_.data());
    }

    void forward(std::span<float> values) const override { convolve(values, sampleTurns_, binTurns_, 1); }

    void inverse(std::span<float> values) const override {
        values[0] /= 2;
        convolve(values, binTurns_, sampleTurns_, 2 / double(values.size()));
    }

private:
    void convolve(std::span<float> values, std::span<const Complex> before, std::span<const Complex> after,
                  double scale) const {
        auto signal = zeros<Complex>(padded_);
        auto bins = zeros<Complex>(padded_);
        modulate(values.data(), before.data(), std::ssize(values), signal.data());
        fft_.invert(signal.data(), bins.data());
        filter(bins.data(), response_.data(), padded_);
        fft_.invert(bins.data(), signal.data());
        demodulate(signal.data(), after.data(), std::ssize(values), float(scale / double(padded_)), values.data());
    }

    Index padded_;
    LongFft fft_;
    std::vector<Complex> sampleTurns_;
    std::vector<Complex> binTurns_;
    std::vector<Complex> response_;
};

} // namespace

std::shared_ptr<const Dct> makeDct(Index length) {
    constexpr Index longestForFftw = 4096;
    if (length <= longestForFftw || (length % 2 == 0 && LongFft::takes(length / 2)))
        return std::make_shared<FoldedDct>(length);
    return std::make_shared<ChirpDct>(length);
}

} // namespace raceway
