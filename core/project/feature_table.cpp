#include "core/project/feature_table.h"

#include "core/base/parallel.h"
#include "core/datasets/features.h"
#include "core/datasets/noise.h"

namespace raceway {

Recording featuresOf(const Subject& subject, Index window, const Job& job) {
    const Excerpt excerpt = subject.excerpt();
    constexpr Index shortest = 256;
    const double usual = excerpt.rateHz * (subject.rpm() ? 1800 / *subject.rpm() : 1);
    window = window > 0 ? window : std::max(shortest, Index(std::min(usual, double(excerpt.span.count))));
    if (window > excerpt.span.count || window < shortest)
        fail("A window has from %1 samples to the span's %2, not %3.", shortest, excerpt.span.count, window);
    const bool withOrders = subject.rpm() && ordersOf(subject.channel().bearing);
    const QStringList names =
        QStringList{"rms", "peak"} + statisticalFeatureNames() + (withOrders ? orderFeatureNames() : QStringList());
    const Source source{.file = subject.recording.name, .channel = subject.channel(), .rpm = subject.recording.rpm};

    const Index windows = excerpt.span.count / window;
    std::vector<std::vector<float>> columns(names.size(), std::vector<float>(windows));
    parallelFor(windows, job, [&](Index i) {
        const auto view = excerpt.view().subspan(i * window, window);
        std::vector<float> samples(view.begin(), view.end());
        std::vector<float> row{float(statistics(view).acRms), float(statistics(view).peak)};
        row.resize(names.size());
        standardise(samples);
        statisticalFeatures(samples, std::span(row).subspan(2, statisticalFeatureCount));
        if (withOrders)
            orderFeatures(samples, source, std::span(row).last(orderFeatureCount));
        for (std::size_t column = 0; column < row.size(); ++column)
            columns[column][i] = row[column];
    });
    Recording features;
    for (qsizetype i = 0; i < names.size(); ++i)
        features.channels.push_back({.name = names[i],
                                     .samples = Samples(std::move(columns[i])),
                                     .unit = i < 2 ? excerpt.unit : QString(),
                                     .rateHz = Sourced{excerpt.rateHz / double(window), {}}});
    return features;
}

} // namespace raceway
