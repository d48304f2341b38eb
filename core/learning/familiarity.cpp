#include "core/learning/familiarity.h"

#include "core/base/parallel.h"
#include "core/dsp/spectrum.h"
#include "core/signal/statistics.h"

#include <cmath>
#include <map>

namespace raceway {
namespace {

constexpr Index shapeSegment = 128;
constexpr double leastCorrelation = 0.5;
/// New recordings of a known machine lie further out than validation windows do, so they get this much more room.
constexpr double distanceAllowance = 2;
/// Below this ratio of spread to mean a spectrum is flat, and its shape is only chance.
constexpr double leastRelief = 0.2;

/// The power in 65 bands, less its mean and scaled to unit RMS. Added white noise leaves it unchanged.
std::vector<float> spectrumShape(const Excerpt& excerpt, const Job& job) {
    Excerpt standard = excerpt;
    std::vector<float> samples(excerpt.view().begin(), excerpt.view().end());
    standardise(samples);
    standard.samples = Samples(std::move(samples));
    standard.span.first = 0;
    const Spectrum found = spectrum(standard, {.segment = shapeSegment}, job);
    std::vector<float> shape(shapeSegment / 2 + 1);
    for (Index bin = 0; bin < std::ssize(shape); ++bin)
        shape[bin] = std::pow(
            found.amplitudes.values()[found.amplitudes.nearest(excerpt.rateHz * double(bin) / shapeSegment)], 2.0F);
    const Statistics relief = statistics(shape);
    if (relief.acRms < leastRelief * relief.mean)
        std::ranges::fill(shape, 0.0F);
    standardise(shape);
    return shape;
}

double cosine(std::span<const float> a, std::span<const float> b) {
    return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b) + 1e-30);
}

double bestCosine(const Rows& known, std::span<const float> row) {
    double best = -1;
    for (Index i = 0; i < known.size(); ++i)
        best = std::max(best, cosine(known[i], row));
    return best;
}

double likenessQuantile(const Rows& centres, const Rows& features, double share) {
    std::vector<double> likeness(features.size());
    for (Index i = 0; i < features.size(); ++i)
        likeness[i] = bestCosine(centres, features[i]);
    std::ranges::sort(likeness);
    return likeness[Index(share * double(likeness.size()))];
}

} // namespace

Familiarity learnFamiliarity(const Dataset& dataset, const Split& split, const Rows& features,
                             std::span<const Index> labels, const Job& job) {
    constexpr Index longestStretch = 1 << 18;
    std::map<Index, Span> stretchOf;
    for (const Window& window : split.training) {
        Span& stretch = stretchOf[window.source];
        stretch = window.room.count > stretch.count ? window.room : stretch;
    }
    Familiarity familiarity{.spectra = {.width = shapeSegment / 2 + 1}, .centres = {.width = features.width}};
    for (const auto& [source, stretch] : stretchOf) {
        const Span measured{stretch.first, std::min(stretch.count, longestStretch)};
        familiarity.spectra.append(spectrumShape(excerptOf(dataset.sources[source].channel, measured), job));
    }
    familiarity.centres.values.resize(dataset.labels.size() * features.width);
    for (Index i = 0; i < features.size(); ++i) {
        float* centre = &familiarity.centres.values[labels[i] * features.width];
        std::transform(centre, centre + features.width, features[i].begin(), centre, std::plus());
    }
    familiarity.leastLikeness = 1 - distanceAllowance * (1 - likenessQuantile(familiarity.centres, features, 0.01));
    return familiarity;
}

QString whyUnfamiliar(const Familiarity& familiarity, const std::optional<Excerpt>& excerpt, const Rows& features,
                      const Job& job) {
    if (excerpt) {
        const std::vector<float> shape = spectrumShape(*excerpt, job);
        const auto isFlat = [](std::span<const float> one) { return dot(one, one) == 0; };
        bool knowsFlat = false;
        for (Index i = 0; i < familiarity.spectra.size(); ++i)
            knowsFlat = knowsFlat || isFlat(familiarity.spectra[i]);
        if (isFlat(shape) ? !knowsFlat : bestCosine(familiarity.spectra, shape) < leastCorrelation)
            return phrase("Its spectrum is unlike that of any recording the model was trained on.");
    }
    if (likenessQuantile(familiarity.centres, features, 0.5) < familiarity.leastLikeness)
        return phrase("The model's features for it lie far from those of every class.");
    return {};
}

} // namespace raceway
