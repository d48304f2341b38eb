#include "core/diagnosis/quality.h"

#include "core/signal/statistics.h"

#include <set>

namespace raceway {
namespace {

bool hasFewLevels(std::span<const float> values) {
    constexpr std::size_t fewest = 8;
    std::set<float> levels;
    for (const float value : values) {
        levels.insert(value);
        if (levels.size() > fewest)
            return false;
    }
    return true;
}

/// A free signal reaches its extreme once. A clipped one sits there more often than at the levels just inside it.
Index clippedSamples(std::span<const float> values) {
    const auto [low, high] = std::ranges::minmax(values);
    Index clipped = 0;
    for (const float extreme : {low, high}) {
        const float reach = 0.01F * (high - low);
        const Index at = std::ranges::count(values, extreme);
        const Index near =
            std::ranges::count_if(values, [&](float value) { return std::abs(value - extreme) < reach; });
        clipped += at >= 5 && at > 2 * (near - at) ? at : 0;
    }
    return clipped;
}

/// Runs of one value that are far too long to be chance, given how often a value repeats at all.
std::vector<Span> dropoutsIn(std::span<const float> values) {
    Index repeats = 0;
    for (std::size_t i = 1; i < values.size(); ++i)
        repeats += values[i] == values[i - 1] ? 1 : 0;
    const Index shortest = 2 * repeats < std::ssize(values) ? 32 : std::ssize(values) / 20;
    std::vector<Span> dropouts;
    for (Index first = 0, end = 1; repeats >= shortest - 1 && end <= std::ssize(values); ++end) {
        if (end < std::ssize(values) && values[end] == values[first])
            continue;
        if (end - first >= shortest)
            dropouts.push_back({first, end - first});
        first = end;
    }
    return dropouts;
}

} // namespace

Quality qualityOf(const Excerpt& excerpt) {
    const auto values = excerpt.view();
    Quality quality{.silent = hasFewLevels(values), .soundest = excerpt.span};
    if (quality.silent) {
        quality.warnings << phrase(
            "The recording is silent or nearly so: the machine was at rest, or the sensor was off.");
        return quality;
    }
    if (const Index clipped = clippedSamples(values); clipped > 0)
        quality.warnings << phrase("%1 samples are clipped, which adds false harmonics and lowers the peaks. Record "
                                   "again with a wider range.",
                                   clipped);
    std::vector<Span> dropouts = dropoutsIn(values);
    if (dropouts.empty())
        return quality;
    quality.warnings << phrase(
        "Dropouts: the signal stands still %1 times, first at %2 s. Check the cable and the recorder.", dropouts.size(),
        number(excerpt.startSeconds() + double(dropouts[0].first) / excerpt.rateHz, 4));
    dropouts.push_back({excerpt.span.count, 0});
    quality.soundest.count = 0;
    Index first = 0;
    for (const Span dropout : dropouts) {
        if (dropout.first - first > quality.soundest.count)
            quality.soundest = {excerpt.span.first + first, dropout.first - first};
        first = dropout.end();
    }
    return quality;
}

} // namespace raceway
