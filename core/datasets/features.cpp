#include "core/datasets/features.h"

#include "core/diagnosis/bearing.h"
#include "core/dsp/envelope.h"
#include "core/signal/statistics.h"

#include <cmath>

namespace raceway {
namespace {

Excerpt excerptFrom(std::span<const float> window, double rateHz) {
    return {Samples({window.begin(), window.end()}), {0, std::ssize(window)}, rateHz, {}};
}

float logOf(double value) {
    return float(std::log(value + 1e-6));
}

/// The log of the highest bin within 1.5% of `hz` over the median of the bins around it.
float heightAt(const Series& spectrum, double hz) {
    const auto around = [&](double reachHz) {
        const Index first = spectrum.nearest(hz - reachHz);
        return Span{first, spectrum.nearest(hz + reachHz) - first + 1};
    };
    const auto nearby = spectrum.values().view(around(std::max(0.2 * hz, 15 * spectrum.step())));
    std::vector<float> floor(nearby.begin(), nearby.end());
    const auto middle = floor.begin() + std::ssize(floor) / 2;
    std::ranges::nth_element(floor, middle);
    return logOf(spectrum.extent(around(std::max(0.015 * hz, spectrum.step()))).high) - logOf(*middle);
}

} // namespace

QStringList statisticalFeatureNames() {
    QStringList names{"log_kurtosis",       "log_crest_factor",  "skewness",        "rectified_mean",
                      "log_impulse_factor", "log_margin_factor", "spectral_centre", "spectral_spread"};
    for (Index band = 1; names.size() < statisticalFeatureCount; ++band)
        names << "log_power_band" + toText(band);
    return names;
}

QStringList orderFeatureNames() {
    QStringList means;
    QStringList harmonics;
    QStringList leads;
    for (const QString fault : {"outer", "inner", "ball"}) {
        means << fault + "_height";
        harmonics << fault + "_height1" << fault + "_height2" << fault + "_height3";
        leads << fault + "_lead";
    }
    return means + harmonics + leads + QStringList{"order_log_kurtosis", "order_log_crest_factor"};
}

void statisticalFeatures(std::span<const float> window, std::span<float> features) {
    const Statistics shape = statistics(window);
    const auto count = double(window.size());
    double skewness = 0;
    double rectified = 1e-9;
    double roots = 1e-9;
    for (const float value : window) {
        skewness += value * value * value / count;
        rectified += std::abs(value) / count;
        roots += std::sqrt(std::abs(value)) / count;
    }
    constexpr Index bands = 16;
    const Spectrum found = spectrum(excerptFrom(window, 1), {.segment = 256});
    std::array<double, bands> bandPower{};
    double total = 1e-12;
    double centre = 0;
    double square = 0;
    for (Index bin = 0; bin < found.amplitudes.size(); ++bin) {
        const double power = std::pow(found.amplitudes.values()[bin], 2);
        bandPower[bin * bands / found.amplitudes.size()] += power;
        total += power;
        centre += power * found.amplitudes.position(bin);
        square += power * std::pow(found.amplitudes.position(bin), 2);
    }
    const std::array summary{logOf(shape.kurtosis),
                             logOf(shape.crestFactor),
                             float(skewness),
                             float(rectified),
                             logOf(shape.peak / rectified),
                             logOf(shape.peak / (roots * roots)),
                             float(centre / total),
                             float(std::sqrt(std::max(0.0, square / total - std::pow(centre / total, 2))))};
    static_assert(summary.size() + bands == statisticalFeatureCount);
    std::ranges::transform(bandPower, std::ranges::copy(summary, features.begin()).out, logOf);
}

void orderFeatures(std::span<const float> window, const Source& source, std::span<float> features) {
    const auto orders = concerning(source.file, [&] { return ordersOf(source.channel.bearing); });
    if (!orders || !source.rpm)
        fail("%1: Order features need the speed and the bearing. Give them in the manifest's rpm and bearing columns.",
             source.file);
    const Series envelope = envelopeSpectrum(excerptFrom(window, source.channel.rateHz->value)).spectrum.amplitudes;
    const auto height = [&](double order) { return heightAt(envelope, std::abs(order) * source.rpm->value / 60); };

    // Nothing here describes the resonance or the shaft: those tell one bearing from another, not one fault.
    std::vector<float> families;
    std::vector<float> harmonics;
    for (const double order : {orders->bpfo, orders->bpfi, 2 * orders->bsf}) {
        for (const double harmonic : {1, 2, 3})
            harmonics.push_back(height(harmonic * order));
        families.push_back(float(mean(std::span(harmonics).last(3))));
    }
    auto out = std::ranges::copy(harmonics, std::ranges::copy(families, features.begin()).out).out;
    for (std::size_t i = 0; i < families.size(); ++i)
        *out++ = families[i] - std::max(families[(i + 1) % 3], families[(i + 2) % 3]);
    const Statistics shape = statistics(window);
    *out++ = logOf(shape.kurtosis);
    *out = logOf(shape.crestFactor);
}

} // namespace raceway
