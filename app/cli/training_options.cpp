#include "app/cli/training_options.h"

#include "app/cli/printing.h"

namespace raceway::cli {

Options noiseOptions() {
    return {{"snr", phrase("Add noise to every window at this signal-to-noise ratio."), "DB"},
            choiceOption("noise", phrase("The kind of noise"), noiseNames)};
}

QCommandLineOption deviceOption() {
    return choiceOption("device", phrase("Where to run"), deviceNames);
}

Options trainingOptions() {
    QStringList models;
    for (const ModelKind& kind : modelCatalogue())
        models << kind.key;
    return Options{{"model", models.join(", ") + '.', "NAME"},
                   choiceOption("preset", phrase("The model's size"), presetNames),
                   choiceOption("split", phrase("What the test set holds"), splitNames),
                   choiceOption("protocol", phrase("A paper's window counts, with the random split"), protocolNames),
                   {"window", phrase("Samples in a window. Default: 2.5 revolutions."), "N"},
                   {"overlap", phrase("Share by which windows overlap. Default: 0.5."), "F"},
                   {"train-per-class", phrase("Most windows of a class for training and validation together."), "N"},
                   {"epochs", phrase("Train for this many epochs."), "N"},
                   {"set", phrase("Change any setting, such as modes=5. May be repeated."), "KEY=VALUE"},
                   {"seed", phrase("Fixes the split, the weights and the noise. Default: 1."), "N"},
                   deviceOption()} +
           noiseOptions() + sourceOptions();
}

Dataset openDataset(const QString& name, const Arguments& arguments, std::optional<double> rateHz) {
    if (isManifest(name))
        entriesOf({name}, arguments);
    Dataset dataset = loadDataset(name, overridesOf(arguments), rateHz);
    std::ranges::for_each(dataset.notes, warn);
    return dataset;
}

std::optional<Noise> noiseOf(const Arguments& arguments) {
    const auto snrDb = arguments.number("snr", -100, 200);
    const auto kind = arguments.choice("noise", noiseNames);
    if (kind && !snrDb)
        throw UsageError(phrase("--noise needs --snr to set its level."));
    return snrDb ? std::optional(Noise{*snrDb, kind.value_or(NoiseKind::Gaussian)}) : std::nullopt;
}

DeviceChoice deviceOf(const Arguments& arguments) {
    return arguments.choice("device", deviceNames).value_or(DeviceChoice::Auto);
}

QString settingsOf(const Arguments& arguments) {
    QStringList pairs = arguments.texts("set");
    if (const auto window = arguments.integer("window", 64, 1 << 18))
        pairs << "samples=" + toText(*window);
    if (arguments.has("epochs"))
        pairs << "epochs=" + arguments.text("epochs");
    return pairs.join(' ');
}

TrainRequest trainRequestOf(const Arguments& arguments) {
    TrainRequest request{.split = {.kind = arguments.choice("split", splitNames).value_or(SplitKind::Auto),
                                   .protocol = arguments.choice("protocol", protocolNames).value_or(Protocol::None),
                                   .overlap = arguments.number("overlap", 0, 0.99).value_or(SplitRequest().overlap),
                                   .trainPerClass = arguments.integer("train-per-class", 2, 1'000'000'000).value_or(0)},
                         .noise = noiseOf(arguments),
                         .seed = std::uint64_t(arguments.integer("seed", 0, 4'000'000'000).value_or(1)),
                         .device = deviceOf(arguments)};
    asUsage([&] {
        request.recipe = recipeFor(arguments.has("model") ? arguments.text("model") : request.recipe.model,
                                   arguments.choice("preset", presetNames).value_or(Preset::Compact));
        applySettings(request.recipe, settingsOf(arguments));
        checkRecipe(request.recipe);
    });
    return request;
}

} // namespace raceway::cli
