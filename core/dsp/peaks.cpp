#include "core/dsp/peaks.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace raceway {
namespace {

constexpr Index mostPeaks = 20;

bool isPeak(const Spectrum& spectrum, Index bin) {
    const auto values = spectrum.amplitudes.values().all();
    // Bin 1 holds the leakage of any drift, not a tone.
    if (bin < 2 || bin + 1 >= std::ssize(values) || values[bin] <= values[bin - 1] || values[bin] < values[bin + 1])
        return false;
    // Nor is the edge above the bins that integration leaves out.
    if (spectrum.conversion.integrations > 0 && values[bin - 1] == 0)
        return false;
    const Index reach = mainLobeBins(spectrum.settings.taper);
    const auto first = values.begin() + std::max<Index>(bin - reach, 1);
    return *std::max_element(first, values.begin() + std::min(bin + reach + 1, std::ssize(values))) <= values[bin];
}

/// The one tone that would give `bin` and its higher neighbour their heights under the spectrum's taper.
Peak interpolate(const Spectrum& spectrum, Index bin) {
    const auto values = spectrum.amplitudes.values().all();
    const Taper taper = spectrum.settings.taper;
    const double spacing = spectrum.amplitudes.step() / spectrum.resolutionHz;
    const auto measured = [&](Index i) { return spectrum.conversion.undo(spectrum.amplitudes.position(i), values[i]); };
    // Integration tilts the bins, so the tone's own highest bin may be the next one.
    if (bin + 2 < std::ssize(values) && measured(bin + 1) > measured(bin))
        ++bin;
    const Index side = measured(bin + 1) > measured(bin - 1) ? 1 : -1;
    const double ratio = measured(bin + side) / measured(bin);
    double low = 0;
    double high = 0.5;
    for (int halving = 0; halving < 20; ++halving) {
        const double offset = (low + high) / 2;
        const double expected = taperResponse(taper, (1 - offset) * spacing) / taperResponse(taper, offset * spacing);
        (expected < ratio ? low : high) = offset;
    }
    const double hz = spectrum.amplitudes.position(bin) + double(side) * low * spectrum.amplitudes.step();
    return {hz, spectrum.conversion.apply(hz, measured(bin) / taperResponse(taper, low * spacing))};
}

} // namespace

Peak readingAt(const Spectrum& spectrum, Index bin) {
    return isPeak(spectrum, bin) ? interpolate(spectrum, bin)
                                 : Peak{spectrum.amplitudes.position(bin), spectrum.amplitudes.values()[bin]};
}

std::vector<Peak> findPeaks(const Spectrum& spectrum) {
    const auto values = spectrum.amplitudes.values().all();
    // Correction can reorder near-equal peaks, so more are corrected than are kept.
    constexpr std::size_t mostCandidates = 2 * mostPeaks;
    std::priority_queue<std::pair<float, Index>, std::vector<std::pair<float, Index>>, std::greater<>> candidates;
    float lowest = 0;
    for (Index bin = 0; bin < std::ssize(values); ++bin) {
        if (values[bin] <= lowest || !isPeak(spectrum, bin))
            continue;
        candidates.emplace(values[bin], bin);
        if (candidates.size() > mostCandidates) {
            candidates.pop();
            lowest = candidates.top().first;
        }
    }
    std::vector<Peak> peaks;
    for (; !candidates.empty(); candidates.pop())
        peaks.push_back(interpolate(spectrum, candidates.top().second));
    std::ranges::sort(peaks, std::greater(), &Peak::amplitude);
    peaks.resize(std::min(mostPeaks, std::ssize(peaks)));
    return peaks;
}

} // namespace raceway
