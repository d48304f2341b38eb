#include "core/dsp/subbands.h"

#include "core/base/parallel.h"
#include "core/signal/statistics.h"

#include <cmath>
#include <numbers>

namespace raceway {
namespace {

constexpr double fadedShare = 0.03;

RACEWAY_SIMD void squareMagnitudes(const Complex* values, Index count, float scale, float* result) {
    const auto* parts = reinterpret_cast<const float*>(values);
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        result[i] = scale * (parts[2 * i] * parts[2 * i] + parts[2 * i + 1] * parts[2 * i + 1]);
}

} // namespace

Subbands::Subbands(std::span<const float> samples, double rateHz, double paddedBy)
    : rateHz_(rateHz), length_(std::ssize(samples)), paddedLength_(fastLength(Index(paddedBy * double(length_)))),
      bins_(paddedLength_ / 2 + 1) {
    // Brought to an RMS of 1, so that no unit can overflow the fourth powers taken later.
    const Statistics found = statistics(samples);
    const auto centre = float(found.mean);
    const auto scale = float(found.acRms > 0 ? 1 / found.acRms / double(length_) : 0);
    Aligned<float> padded(paddedLength_);
    std::ranges::transform(samples, padded.begin(), [=](float value) { return (value - centre) * scale; });
    const auto faded = Index(fadedShare * double(length_));
    for (Index i = 0; i < faded; ++i) {
        const auto gain = float(std::pow(std::sin(std::numbers::pi / 2 * (double(i) + 0.5) / double(faded)), 2));
        padded[i] *= gain;
        padded[length_ - 1 - i] *= gain;
    }
    Fft(Fft::Kind::RealForward, paddedLength_).run(padded, bins_);
}

Subbands Subbands::prewhitened() const {
    Subbands white = *this;
    for (Complex& bin : white.bins_)
        bin /= std::sqrt(power(bin) + 1e-30F);
    white.bins_.front() = 0;
    return white;
}

Span Subbands::binsOf(Band band) const {
    const auto first = std::min(Index(std::ceil(band.lowHz / binHz())), paddedLength_ / 2);
    return {first, std::clamp(Index(std::ceil(band.highHz / binHz())), first, paddedLength_ / 2) - first};
}

Aligned<Complex> Subbands::analytic(Span span, const Fft& inverse) const {
    Aligned<Complex> shifted(inverse.length());
    Aligned<Complex> result(inverse.length());
    std::copy_n(bins_.begin() + span.first, span.count, shifted.begin());
    inverse.run(shifted, result);
    return result;
}

SquaredEnvelope Subbands::squaredEnvelope(Band band, double highestHz) const {
    const Span span = binsOf(band);
    const Fft inverse(Fft::Kind::ComplexInverse,
                      fastLength(span.count + Index(std::min(highestHz, band.widthHz()) / binHz())));
    const Aligned<Complex> values = analytic(span, inverse);
    const double points = double(inverse.length()) * double(length_) / double(paddedLength_);
    const auto first = Index(std::ceil(fadedShare * points));
    const Index count = Index(points) - 2 * first;
    SquaredEnvelope envelope{.power = std::vector<float>(count), .rateHz = binHz() * double(inverse.length())};
    envelope.startSeconds = double(first) / envelope.rateHz;
    squareMagnitudes(&values[first], count, 1, envelope.power.data());
    if (const double level = mean(envelope.power); level > 1e-30) {
        squareMagnitudes(&values[first], count, float(1 / level), envelope.power.data());
        envelope.kurtosis = dot(envelope.power, envelope.power) / double(count);
    }
    return envelope;
}

std::vector<float> Subbands::signal() const {
    Aligned<Complex> bins = bins_;
    Aligned<float> padded(paddedLength_);
    Fft(Fft::Kind::RealInverse, paddedLength_).run(bins, padded);
    return {padded.begin(), padded.begin() + length_};
}

std::vector<Span> stretchesOf(Span whole, Index longest) {
    const Index count = ceilDivide(whole.count, longest);
    const Index length = ceilDivide(whole.count, count);
    std::vector<Span> stretches(count);
    for (Index i = 0; i < count; ++i)
        stretches[i] = {whole.first + std::min(i * length, whole.count - length), length};
    return stretches;
}

} // namespace raceway
