#include "core/dsp/stft.h"

#include "core/base/parallel.h"
#include "core/dsp/taper.h"
#include "core/signal/statistics.h"

#include <cmath>

namespace raceway {
namespace {

RACEWAY_SIMD void holdPower(const Complex* bins, Index count, float scale, float* highest) {
    const auto* parts = reinterpret_cast<const float*>(bins);
#pragma omp simd
    for (Index i = 0; i < count; ++i) {
        const float square = power({scale * parts[2 * i], scale * parts[2 * i + 1]});
        highest[i] = square > highest[i] ? square : highest[i];
    }
}

/// Writes the roots of `count` values, which lie `stride` apart, side by side.
RACEWAY_SIMD void gatherRoots(const float* power, Index stride, Index count, float scale, float* roots) {
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        roots[i] = scale * std::sqrt(power[i * stride]);
}

} // namespace

StftPlan::StftPlan(Index frameLength, Index signalLength)
    : fft_(Fft::Kind::RealForward, frameLength), signalLength_(signalLength),
      weights_(taperWeights(Taper::Hann, frameLength)) {
    if (frameLength >= signalLength)
        fail("A frame of %1 samples needs a span longer than %2. Choose a shorter frame.", frameLength, signalLength);
}

void StftPlan::run(std::span<const float> signal, Index columns, std::span<float> magnitudes, const Job& job) const {
    constexpr Index columnsInTask = 64;
    const Index length = fft_.length();
    const Index last = signalLength_ - 1;
    const auto centre = float(mean(signal));
    parallelFor(ceilDivide(columns, columnsInTask), job, [&](Index task) {
        Aligned<float> frame(length);
        Aligned<Complex> bins(rows());
        const Index firstColumn = task * columnsInTask;
        const Index count = std::min(columnsInTask, columns - firstColumn);
        std::vector<float> highest(count * rows());
        for (Index i = 0, column = firstColumn; i < count; ++i, ++column) {
            for (Index at = column * frames() / columns; at < (column + 1) * frames() / columns; ++at) {
                const Index first = (at - 1) * length / 2;
                const bool isInside = first >= 0 && first + length <= signalLength_;
                for (Index j = 0; j < length && !isInside; ++j)
                    frame[j] = signal[last - std::abs(last - std::abs(first + j))];
                applyTaper(isInside ? &signal[first] : frame.data(), weights_, centre, frame.data());
                fft_.run(frame, bins);
                holdPower(bins.data(), rows(), 1 / float(length), &highest[i * rows()]);
            }
        }
        for (Index row = 0; row < rows(); ++row)
            gatherRoots(&highest[row], rows(), count, row == 0 || row + 1 == rows() ? 1 : 2,
                        &magnitudes[row * columns + firstColumn]);
    });
}

Scalogram spectrogram(const Excerpt& excerpt, const StftSettings& settings, const Job& job) {
    const StftPlan plan(settings.frameLength, excerpt.span.count);
    const Index columns = std::min(settings.columns, plan.frames());
    std::vector<float> magnitudes(plan.rows() * columns);
    plan.run(excerpt.view(), columns, magnitudes, job);

    const double hopSeconds = double(settings.frameLength) / 2 / excerpt.rateHz;
    Scalogram result{.magnitudes = Samples(std::move(magnitudes)),
                     .columns = columns,
                     .startSeconds = excerpt.startSeconds() - hopSeconds / 2,
                     .endSeconds = excerpt.startSeconds() + (double(plan.frames()) - 0.5) * hopSeconds,
                     .recordingSeconds = double(excerpt.samples.size()) / excerpt.rateHz,
                     .method = phrase("Hann frames of %1 samples, 50% overlap", settings.frameLength),
                     .unit = excerpt.unit};
    for (Index row = 0; row < plan.rows(); ++row)
        result.rowHz.push_back(double(row) * excerpt.rateHz / double(settings.frameLength));
    return result;
}

} // namespace raceway
