#include "core/project/sound.h"

#include "core/dsp/filter.h"
#include "core/dsp/resample.h"

namespace raceway {

Recording audible(const Excerpt& excerpt, const Listening& listening, double rateHz, const Job& job) {
    constexpr double longestSeconds = 20;
    const auto view = excerpt.view().first(
        std::clamp(Index(longestSeconds * excerpt.rateHz), Index(2), std::min(excerpt.span.count, longestVmdSpan)));
    Samples part(listening.mode ? VmdPlan(listening.vmd, std::ssize(view)).run(view, job).modes.at(*listening.mode)
                                : std::vector(view.begin(), view.end()));
    if (listening.band)
        part = filtered(part, excerpt.rateHz, {FilterKind::BandPass, *listening.band}, job);
    part = resample(part, excerpt.rateHz, rateHz);

    const Statistics found = statistics(part.all());
    const double gain = found.peak > 0 ? 0.5 / found.peak : 0;
    std::vector<float> samples(part.size());
    for (Index i = 0; i < part.size(); ++i)
        samples[i] = float((part[i] - found.mean) * gain *
                           std::min(1.0, double(std::min(i, part.size() - 1 - i)) / (0.01 * rateHz)));
    return {.channels = {{.name = "sound", .samples = Samples(std::move(samples)), .rateHz = Sourced{rateHz, {}}}}};
}

} // namespace raceway
