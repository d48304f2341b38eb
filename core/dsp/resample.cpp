#include "core/dsp/resample.h"

#include "core/signal/statistics.h"

#include <soxr.h>

#include <cmath>

namespace raceway {

bool sameRate(double firstHz, double secondHz) {
    return std::abs(firstHz - secondHz) <= 1e-4 * secondHz;
}

Samples resample(const Samples& samples, double fromHz, double toHz) {
    if (sameRate(fromHz, toHz))
        return samples;
    // The filter sees zeros beyond the ends, so an offset left in would ring there.
    const auto centre = float(mean(samples.all()));
    std::vector<float> input(samples.size());
    std::ranges::transform(samples.all(), input.begin(), [centre](float value) { return value - centre; });

    std::vector<float> output(std::size_t(double(input.size()) * toHz / fromHz));
    soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, 0);
    // Flat almost to the new Nyquist frequency: an empty top band would tell a classifier which files were resampled.
    quality.passband_end = 0.99;
    std::size_t written = 0;
    if (const char* problem = soxr_oneshot(fromHz, toHz, 1, input.data(), input.size(), nullptr, output.data(),
                                           output.size(), &written, nullptr, &quality, nullptr))
        fail("Resampling from %1 to %2 Hz failed: %3", fromHz, toHz, QString(problem));
    output.resize(written);
    std::ranges::transform(output, output.begin(), [centre](float value) { return value + centre; });
    return Samples(std::move(output));
}

} // namespace raceway
