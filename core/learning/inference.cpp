#include "core/learning/inference.h"

#include "core/metrics/tsne.h"
#include "core/signal/statistics.h"

#include <cmath>

namespace raceway {
namespace {

Dataset withLabels(Dataset dataset, const QStringList& labels) {
    for (Source& source : dataset.sources) {
        const QString& label = dataset.labels.at(source.label);
        const auto same = [&](const QString& known) { return known.compare(label, Qt::CaseInsensitive) == 0; };
        source.label = std::ranges::find_if(labels, same) - labels.begin();
        if (source.label == labels.size())
            fail("The model does not know the label \"%1\" of %2. Its labels are: %3.", label, source.file,
                 labels.join(", "));
    }
    dataset.labels = labels;
    return dataset;
}

std::vector<Window> unseenWindows(const Dataset& dataset, const Model& model) {
    std::vector<Window> windows;
    for (Index i = 0; i < std::ssize(dataset.sources); ++i) {
        const Source& source = dataset.sources[i];
        const Index length = source.channel.samples.size();
        if (length < model.recipe.input.window)
            fail("%1 is shorter than the model's window of %2 samples at %3 Hz.", source.file,
                 model.recipe.input.window, model.rateHz);
        std::vector<Span> seen = model.seen.value(source.checksum);
        seen.push_back({length, 0});
        Index from = 0;
        for (const Span span : seen) {
            cutWindows(i, {from, std::min(span.first, length) - from}, model.recipe.input.window, 0.5, windows);
            from = std::max(from, span.end());
        }
    }
    if (windows.empty())
        fail("Every window of this dataset shares samples with the model's training data, so there is nothing to "
             "evaluate.");
    Random{model.seed, 3}.shuffle(windows);
    return windows;
}

QString explainEvaluation(const Dataset& dataset, const Model& model) {
    const auto known = std::ranges::count_if(
        dataset.sources, [&](const Source& source) { return model.seen.contains(source.checksum); });
    if (known == 0)
        return phrase("None of these recordings was used in training, so the score holds for new recordings, and for "
                      "other bearings only if these are other bearings.");
    return phrase("No window shares a sample with training, but %1 of the %2 recordings were trained on in part, so "
                  "the score does not show how the model does on another bearing.",
                  known, dataset.sources.size());
}

Series attentionOverTime(const Rows& attention, std::span<const Window> windows, Span span, Index window,
                         double rateHz) {
    const double stepSamples = double(window) / double(attention.width);
    std::vector<float> weights(std::size_t(double(span.count) / stepSamples) + 1);
    for (Index i = 0; i < attention.size(); ++i) {
        const Index first = std::min<Index>(std::llround(double(windows[i].first - span.first) / stepSamples),
                                            std::ssize(weights) - attention.width);
        std::ranges::transform(attention[i], weights.begin() + first,
                               [&](float weight) { return weight * float(attention.width); });
    }
    return {Samples(std::move(weights)), (double(span.first) + stepSamples / 2) / rateHz, stepSamples / rateHz};
}

} // namespace

Predictor::Predictor(const Model& model, DeviceChoice device, const WarningHandler& onWarning)
    : model_(model), inputs_(model.recipe.input), device_(chooseDevice(device, model.recipe.network, onWarning)),
      classifier_(makeClassifier(model.recipe.network, inputs_, model.run.labels.size(), device_, model.seed)) {
    classifier_->setWeights(model.weights);
    reportFallbacks(*classifier_, onWarning);
}

Assessment Predictor::assessWindows(const Dataset& dataset, std::vector<Window> windows, std::optional<Noise> noise,
                                    const Job& job, const std::function<void(const Readings&)>& afterBatch) {
    DataLoader loader(*classifier_, device_, inputs_, dataset, model_.recipe.schedule.batch);
    DataLoader::WindowSet set = loader.addSet(std::move(windows), {.noise = noise, .seed = model_.seed}, false);
    return assess(dataset, set.windows, model_.recipe.input.window, loader.classifySet(set, job, afterBatch));
}

Prediction Predictor::predict(const Recording& recording, Index channel, std::optional<Span> span, const Job& job) {
    Dataset dataset{.rateHz = model_.rateHz, .sources = {sourceOf(recording, channel)}};
    Source& source = dataset.sources.front();
    const Excerpt original = concerning(source.file, [&] { return excerptOf(source.channel, span); });
    if (statistics(original.view()).acRms == 0)
        fail("%1: The signal is constant, so there is nothing to classify.", source.file);
    resampleSource(source, model_.rateHz);
    const double scale = double(source.channel.samples.size()) / double(original.samples.size());
    const Span used{Index(double(original.span.first) * scale), Index(double(original.span.count) * scale)};
    const Index window = model_.recipe.input.window;
    if (used.count < window)
        fail("%1: %2 s is shorter than the model's window of %3 s.", source.file,
             number(double(used.count) / model_.rateHz, 3), number(double(window) / model_.rateHz, 3));

    std::vector<Window> windows(std::min(used.count / window, mostTsnePoints));
    for (Index i = 0; i < std::ssize(windows); ++i)
        windows[i] = {0, used.first + i * (used.count / window) / std::ssize(windows) * window, used};
    const Readings readings = assessWindows(dataset, windows, std::nullopt, job).readings;

    Prediction prediction{.probabilities = std::vector<double>(readings.probabilities.width),
                          .windows = std::ssize(windows),
                          .wasTrainedOn = model_.seen.contains(source.checksum)};
    for (Index i = 0; i < std::ssize(readings.probabilities.values); ++i)
        prediction.probabilities[i % readings.probabilities.width] +=
            readings.probabilities.values[i] / double(windows.size());
    const auto likeliest = std::ranges::max_element(prediction.probabilities);
    prediction.label = model_.run.labels[likeliest - prediction.probabilities.begin()];
    prediction.probability = std::min(*likeliest, 1.0);
    const bool usesShape = model_.recipe.input.sequence != SequenceInput::Orders;
    prediction.unfamiliar =
        whyUnfamiliar(model_.familiarity, usesShape ? std::optional(excerptOf(source.channel, used)) : std::nullopt,
                      readings.features, job.silent());
    if (prediction.unfamiliar.isEmpty() && prediction.probability < 0.5)
        prediction.unfamiliar = phrase("No class reaches a probability of one half.");
    if (readings.attention.width > 0)
        prediction.attention = attentionOverTime(readings.attention, windows, used, window, model_.rateHz);
    return prediction;
}

RunResult Predictor::evaluate(const Dataset& given, std::optional<Noise> noise, const RunControl& control) {
    const Dataset dataset = withLabels(given, model_.run.labels);
    const std::vector<Window> windows = unseenWindows(dataset, model_);
    RunResult run{.model = model_.run.model,
                  .dataset = dataset.name,
                  .simulated = dataset.simulated,
                  .labels = dataset.labels,
                  .splitKey = "evaluation",
                  .splitTitle = phrase("Windows not trained on"),
                  .caveat = withConditions(explainEvaluation(dataset, model_), dataset, noise),
                  .usedCuda = device_.gpu.has_value(),
                  .device = device_.name};
    ProgressMeter meter(control);
    const Job job = meter.jobFor(phrase("Evaluating"));
    constexpr double secondsBetweenSnapshots = 0.25;
    double nextSnapshot = 0;
    run.test = assessWindows(dataset, windows, noise, job, [&](const Readings& soFar) {
        if (!control.onSnapshot || meter.activeSeconds() < nextSnapshot)
            return;
        control.onSnapshot(run, assess(dataset, windows, model_.recipe.input.window, soFar));
        nextSnapshot = meter.activeSeconds() + secondsBetweenSnapshots;
    });
    run.test->layout = tsne(run.test->readings.features, job);
    run.seconds = meter.activeSeconds();
    return run;
}

QString withConditions(QString caveat, const Dataset& dataset, std::optional<Noise> noise) {
    if (noise)
        caveat +=
            ' ' + phrase("%1 noise was added at %2 dB.", phrase(nameOf(noiseNames, noise->kind).title), noise->snrDb);
    if (dataset.simulated)
        caveat += ' ' + phrase("The data is simulated.");
    return caveat;
}

} // namespace raceway
