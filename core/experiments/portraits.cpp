#include "core/experiments/portraits.h"

#include "core/metrics/tsne.h"
#include "core/signal/statistics.h"

namespace raceway {
namespace {

using Format = ExperimentColumn::Format;

ExperimentResult startResult(Experiment experiment, const QStringList& subtitle,
                             std::vector<ExperimentColumn> columns) {
    return {.title = phrase(nameOf(experimentNames, experiment).title),
            .subtitle = subtitle.join(" · "),
            .columns = std::move(columns)};
}

/// The share of points whose nearest neighbour is of their own class.
double neighbourAgreement(const Embedding& embedding) {
    double agreeing = 0;
    for (std::size_t i = 0; i < embedding.layout.size(); ++i) {
        const auto distance = [&, own = &embedding.layout[i]](const Point& other) {
            return &other == own ? HUGE_VAL : std::hypot(other.x - own->x, other.y - own->y);
        };
        const auto nearest = std::ranges::min_element(embedding.layout, {}, distance) - embedding.layout.begin();
        agreeing += embedding.labels[nearest] == embedding.labels[i] ? 1 : 0;
    }
    return agreeing / double(embedding.layout.size());
}

} // namespace

ExperimentResult branchEmbeddings(const Dataset& dataset, const TrainRequest& request, const RunControl& control) {
    const Model model = train(dataset, request, control);
    const Job job{control.cancel};
    job.throwIfStopped();
    const Assessment& test = model.run.test.value();
    const InputSpec& input = model.recipe.input;
    const InputMaker inputs(input);
    Rows raw{.width = input.window};
    for (const Window& window : std::span(test.windows).first(test.readings.features.size()))
        raw.append(inputs.samplesOf(dataset, window, {.noise = request.noise, .seed = request.seed}));

    ExperimentResult result =
        startResult(Experiment::Tsne, {model.run.model, dataset.name, model.run.splitTitle},
                    {{"name", phrase("Features"), Format::Text},
                     {"dimensions", phrase("Dimensions"), Format::Count},
                     {"neighbour_agreement", phrase("Nearest point in the same class"), Format::Percent}});
    result.caveat = model.run.caveat;
    result.labels = dataset.labels;
    const auto add = [&](const QString& title, const Rows& features) {
        if (features.size() == 0)
            return;
        result.embeddings.push_back({title, tsne(features, job), test.truth});
        result.rows << QVariantMap{{"name", title},
                                   {"dimensions", qint64(features.width)},
                                   {"neighbour_agreement", neighbourAgreement(result.embeddings.back())}};
    };
    add(phrase("Raw signal"), raw);
    add(input.sequence == SequenceInput::Modes ? phrase("VMD branch") : phrase("Time branch"),
        test.readings.sequenceFeatures);
    add(input.image == ImageInput::Cwt ? phrase("CWT branch") : phrase("STFT branch"), test.readings.imageFeatures);
    if (result.embeddings.size() == 3)
        add(phrase("Fused"), test.readings.features);
    return result;
}

ExperimentResult classGallery(const Dataset& dataset, const TrainRequest& request) {
    const InputSpec input = resolveRecipe(dataset, request).input;
    ExperimentResult result =
        startResult(Experiment::Gallery,
                    {dataset.name, phrase("%1 samples at %2 Hz", input.window, dataset.rateHz), input.wavelet.name()},
                    {{"name", phrase("Class"), Format::Text},
                     {"recording", phrase("Recording"), Format::Text},
                     {"rms", phrase("RMS")},
                     {"kurtosis", phrase("Kurtosis")}});
    result.galleryWavelet = input.wavelet;
    for (Index label = 0; label < dataset.labels.size(); ++label) {
        const Source& source = *std::ranges::find(dataset.sources, label, &Source::label);
        const Span middle{std::max<Index>(0, source.channel.samples.size() - input.window) / 2, input.window};
        result.gallery.push_back(
            {dataset.labels[label], concerning(source.file, [&] { return excerptOf(source.channel, middle); })});
        const Statistics found = statistics(result.gallery.back().window.view());
        result.rows << QVariantMap{{"name", dataset.labels[label]},
                                   {"recording", source.name},
                                   {"rms", found.rms},
                                   {"kurtosis", found.kurtosis}};
    }
    return result;
}

ExperimentResult moduleCosts(const Dataset& dataset, const TrainRequest& request, const WarningHandler& onWarning) {
    const Recipe recipe = resolveRecipe(dataset, request);
    const Device device = chooseDevice(request.device, recipe.network, onWarning);
    std::vector<ModuleCost> costs =
        makeClassifier(recipe.network, InputMaker(recipe.input), dataset.labels.size(), device, request.seed)
            ->measureCosts();
    ModuleCost total{.name = "Total"};
    for (const ModuleCost& cost : costs)
        total = {total.name, total.parameters + cost.parameters, total.flops + cost.flops,
                 total.peakBytes + cost.peakBytes, total.seconds + cost.seconds};
    costs.push_back(total);

    ExperimentResult result = startResult(
        Experiment::Costs, {titleOf(recipe), phrase("one window of %1 samples", recipe.input.window), device.name},
        {{"name", phrase("Module"), Format::Text},
         {"parameters", phrase("Parameters"), Format::Count},
         {"mflops", phrase("MFLOPs")},
         {"memory_mb", phrase("Memory (MB)")},
         {"milliseconds", phrase("Inference (ms)")}});
    result.caveat =
        phrase("FLOPs count two for each multiply-add of matrix products, convolutions and FFTs. Memory is a "
               "module's weights plus the most tensor memory it held while it ran; time is the median of nine runs.");
    result.chartKey = "milliseconds";
    for (const ModuleCost& cost : costs)
        result.rows << QVariantMap{{"name", QString::fromStdString(cost.name)},
                                   {"parameters", qint64(cost.parameters)},
                                   {"mflops", cost.flops / 1e6},
                                   {"memory_mb", cost.peakBytes / 1e6},
                                   {"milliseconds", cost.seconds * 1e3}};
    return result;
}

} // namespace raceway
