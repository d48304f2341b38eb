#include "core/diagnosis/lines.h"

#include "core/base/parallel.h"
#include "core/signal/statistics.h"

#include <cmath>
#include <numbers>

namespace raceway {
namespace {

/// 7.8 dB, which one bin of noise in 400 reaches.
constexpr float lowestHeight = 6;

/// The mean power of the noise in each run of `width` bins, from its median.
std::vector<float> floorOf(std::vector<float> power, Index width) {
    std::vector<float> floor(std::max<Index>(std::ssize(power) / width, 1));
    for (Index i = 0; i < std::ssize(floor); ++i) {
        const auto run = std::span(power).subspan(i * width, std::min(width, std::ssize(power)));
        std::ranges::nth_element(run, run.begin() + std::ssize(run) / 2);
        floor[i] = run[run.size() / 2] / std::numbers::ln2_v<float>;
    }
    return floor;
}

RACEWAY_SIMD void applyHann(const float* values, Index count, float centre, float* tapered) {
    const float step = 2.0F / float(count);
#pragma omp simd
    for (int i = 0; i < int(count); ++i) {
        // cos(πx/2) for x from −1 to 1, to five digits.
        const float x = (float(i) * step - 1) * (float(i) * step - 1);
        const float root = 0.9999935F + x * (-1.2334843F + x * (0.2525802F - x * 0.0190961F));
        tapered[i] = (values[i] - centre) * root * root;
    }
}

std::vector<Band> bandsOf(Band widest, double narrowestHz) {
    std::vector<Band> bands{widest};
    for (Index parts = 2; widest.widthHz() / double(parts) >= narrowestHz; parts *= 2) {
        const double stepHz = widest.widthHz() / double(2 * parts);
        // Resonances widen with their frequency, so the narrowest bands are tried at the low end only.
        for (Index i = 0; i < (parts <= 8 ? 2 * parts - 1 : 5); ++i)
            bands.push_back(
                {std::round(widest.lowHz + double(i) * stepHz), std::floor(widest.lowHz + double(i + 2) * stepHz)});
    }
    return bands;
}

} // namespace

std::span<const Line> Lines::within(double hz, double toleranceHz) const {
    return {std::ranges::lower_bound(all, hz - toleranceHz, {}, &Line::hz),
            std::ranges::upper_bound(all, hz + toleranceHz, {}, &Line::hz)};
}

const Line* Lines::unexplainedNear(double hz, double toleranceHz) const {
    const auto near = within(hz, toleranceHz);
    const auto highest = std::ranges::max_element(near, {}, &Line::height);
    return highest == near.end() || highest->explained ? nullptr : &*highest;
}

void Lines::explain(double hz, double share) {
    for (const Line& line : within(hz, 0.5 * resolutionHz + share * hz))
        all[&line - all.data()].explained = true;
}

Lines linesOf(std::span<const float> values, double rateHz, double highestHz, double floorHz) {
    const Index count = std::ssize(values);
    const Fft fft(Fft::Kind::RealForward, fastLength(count));
    Aligned<float> tapered(fft.length());
    Aligned<Complex> bins(fft.length() / 2 + 1);
    applyHann(values.data(), count, float(mean(values)), tapered.data());
    fft.run(tapered, bins);
    const double binHz = rateHz / double(fft.length());
    std::vector<float> powers(std::clamp<Index>(Index(highestHz / binHz), 1, fft.length() / 2));
    std::transform(bins.begin(), bins.begin() + std::ssize(powers), powers.begin(),
                   [scale = 4 / float(count)](Complex bin) { return power(bin * scale) + 1e-35F; });

    const Index width = std::max<Index>(64, Index(floorHz / binHz));
    const std::vector<float> floor = floorOf(powers, width);
    Lines lines{.resolutionHz = rateHz / double(count)};
    for (Index bin = 3; bin + 2 < std::ssize(powers); ++bin) {
        if (powers[bin] <= std::max(powers[bin - 1], powers[bin - 2]) ||
            powers[bin] < std::max(powers[bin + 1], powers[bin + 2]))
            continue;
        const float place = std::clamp(float(bin) / float(width) - 0.5F, 0.0F, float(floor.size() - 1));
        const float level = std::lerp(floor[Index(place)], floor[Index(std::ceil(place))], place - std::floor(place));
        if (powers[bin] < 0.7F * lowestHeight * level)
            continue;
        // A Hann peak is nearly a parabola in the log.
        const double below = std::log(powers[bin - 1] / powers[bin]);
        const double above = std::log(powers[bin + 1] / powers[bin]);
        const double offset = (below - above) / (2 * (below + above) - 1e-12);
        const double top = powers[bin] * std::exp(std::min(0.35, (above - below) * offset / 4));
        if (top >= lowestHeight * level)
            lines.all.push_back({(double(bin) + offset) * binHz, top / level, std::sqrt(top)});
    }
    return lines;
}

Band widestBand(double rateHz, double lowestHz) {
    return {std::floor(std::min(lowestHz, rateHz / 16)), 0.48 * rateHz};
}

std::vector<EnvelopeLines> demodulateBands(const Subbands& recorded, const Subbands& prewhitened, Band widest,
                                           double narrowestHz, double highestHz, double floorHz, const Job& job) {
    const std::vector<Band> bands = bandsOf(widest, std::max({narrowestHz, 256 * recorded.binHz(), 8.0}));
    std::vector<EnvelopeLines> found(2 * bands.size());
    parallelFor(std::ssize(found), job, [&](Index i) {
        const bool white = i >= std::ssize(bands);
        const Band band = bands[i % std::ssize(bands)];
        // Towards the band's width the spectrum falls too steeply to have a floor.
        const double reachHz = std::min(highestHz, 0.8 * band.widthHz());
        const SquaredEnvelope envelope = (white ? prewhitened : recorded).squaredEnvelope(band, reachHz);
        found[i] = {band, white, envelope.kurtosis, linesOf(envelope.power, envelope.rateHz, reachHz, floorHz)};
    });
    return found;
}

} // namespace raceway
