#pragma once

// What a project keeps of an evaluation and of an experiment: enough to show and report them again.

#include "core/experiments/experiment.h"
#include "core/project/view_fields.h"

namespace raceway {

void fields(auto& visit, Point& point) {
    visit("x", point.x);
    visit("y", point.y);
}

void fields(auto& visit, Assessment& test) {
    visit("truth", test.truth, notNegative);
    visit("classes", test.readings.probabilities.width, notNegative);
    visit("probabilities", test.readings.probabilities.values, Limits{0, 1.001});
    visit("layout", test.layout);
}

template <typename Visit>
void fields(Visit& visit, RunResult& run) {
    visit("model", run.model);
    visit("dataset", run.dataset);
    visit("simulated", run.simulated);
    visit("labels", run.labels);
    visit("split", run.splitKey);
    visit("split_title", run.splitTitle);
    visit("caveat", run.caveat);
    visit("cuda", run.usedCuda);
    visit("device", run.device);
    visit("seconds", run.seconds, notNegative);
    visit("test", run.test);
    if (!isReading<Visit> || !run.test)
        return;
    Assessment& test = *run.test;
    const Rows& probabilities = test.readings.probabilities;
    if (test.truth.empty() || probabilities.width != run.labels.size() ||
        std::ranges::max(test.truth) >= probabilities.width || probabilities.size() != std::ssize(test.truth) ||
        test.layout.size() > test.truth.size())
        fail("Its results do not fit its classes.");
    test.scores = score(test.truth, probabilities);
}

void fields(auto& visit, ExperimentColumn& column) {
    using enum ExperimentColumn::Format;
    constexpr Names<ExperimentColumn::Format, 4> formats{
        {{Text, "text", ""}, {Count, "count", ""}, {Percent, "percent", ""}, {Number, "number", ""}}};
    visit("key", column.key);
    visit("title", column.title);
    visit("format", column.format, formats);
    visit("deviation_key", column.deviationKey);
}

void fields(auto& visit, Embedding& embedding) {
    visit("title", embedding.title);
    visit("layout", embedding.layout);
    visit("labels", embedding.labels, notNegative);
}

void fields(auto& visit, GalleryItem& item) {
    std::vector<float> samples(item.window.view().begin(), item.window.view().end());
    visit("label", item.label);
    visit("rate_hz", item.window.rateHz, positive);
    visit("unit", item.window.unit);
    visit("samples", samples);
    if (std::ssize(samples) < shortestExcerpt || item.window.rateHz <= 0)
        fail("It lacks its samples.");
    item.window.span = {0, std::ssize(samples)};
    item.window.samples = Samples(std::move(samples));
}

void fields(auto& visit, ExperimentResult& result) {
    visit("title", result.title);
    visit("subtitle", result.subtitle);
    visit("caveat", result.caveat);
    visit("columns", result.columns);
    visit("rows", result.rows);
    visit("chart", result.chartKey);
    visit("complete", result.complete);
    visit("labels", result.labels);
    visit("embeddings", result.embeddings);
    visit("gallery", result.gallery);
    visitWavelet(visit, result.galleryWavelet);
    const auto fits = [&](const Embedding& embedding) {
        return embedding.layout.size() <= embedding.labels.size() &&
               std::ranges::all_of(embedding.labels, [&](Index label) { return label < result.labels.size(); });
    };
    if (result.columns.empty() || !std::ranges::all_of(result.embeddings, fits))
        fail("Its results do not fit its classes.");
}

} // namespace raceway
