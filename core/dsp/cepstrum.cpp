#include "core/dsp/cepstrum.h"

#include "core/base/parallel.h"
#include "core/dsp/spectrum.h"
#include "core/dsp/subbands.h"
#include "core/signal/statistics.h"

#include <cmath>

namespace raceway {

Cepstrum cepstrum(const Excerpt& excerpt, const Job& job) {
    const Index segment = std::min(2 * segmentLength(excerpt, {}), excerpt.span.count / 2 * 2);
    const Series amplitudes = spectrum(excerpt, {.segment = segment}, job).amplitudes;
    const Index length = 2 * (amplitudes.size() - 1);
    const float floor = std::max(1e-7F * amplitudes.extent({0, amplitudes.size()}).high, 1e-30F);
    Aligned<Complex> logs(amplitudes.size());
    for (Index bin = 0; bin < amplitudes.size(); ++bin) {
        // The two end bins are scaled differently, and the first has lost the mean.
        const float amplitude = amplitudes.values()[std::clamp<Index>(bin, 1, amplitudes.size() - 2)];
        logs[bin] = std::log(std::max(amplitude, floor)) / float(length);
    }
    Aligned<float> values(length);
    Fft(Fft::Kind::RealInverse, length).run(logs, values);
    values.front() = 0; // It holds only the gain.

    const double step = 1 / (amplitudes.step() * double(length));
    const Index firstUseful = std::min<Index>(32, length / 4);
    const Index peak = std::max_element(values.begin() + firstUseful, values.begin() + length / 2) - values.begin();
    return {Series(Samples({values.begin(), values.begin() + length / 2}), 0, step), double(peak) * step,
            double(firstUseful) * step};
}

Excerpt prewhitened(const Excerpt& excerpt, const Job& job) {
    const std::vector<Span> stretches = stretchesOf(excerpt.span, Index(1) << 22);
    std::vector<float> samples(excerpt.span.count);
    for (const Span stretch : stretches) {
        job.advance(double(stretch.first - excerpt.span.first) / double(excerpt.span.count));
        const std::vector<float> white = Subbands(excerpt.samples.view(stretch), excerpt.rateHz).prewhitened().signal();
        const double rms = statistics(white).rms;
        std::ranges::transform(white, samples.begin() + (stretch.first - excerpt.span.first),
                               [scale = float(rms > 0 ? 1 / rms : 0)](float value) { return value * scale; });
    }
    return {Samples(std::move(samples)), {0, excerpt.span.count}, excerpt.rateHz, {}};
}

} // namespace raceway
