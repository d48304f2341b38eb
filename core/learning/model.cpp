#include "core/learning/model.h"

#include "core/learning/catalogue.h"
#include "core/learning/tensor_file.h"

#include <QJsonArray>

namespace raceway {
namespace {

constexpr int formatVersion = 1;

/// Tensors of Raceway's own, beside the classifier's.
constexpr std::string_view ownPrefix = "raceway.";

NamedTensor toTensor(const char* name, const Rows& rows) {
    const auto* bytes = reinterpret_cast<const char*>(rows.values.data());
    return {std::string(ownPrefix) + name,
            "F32",
            {rows.size(), rows.width},
            {bytes, bytes + std::span(rows.values).size_bytes()}};
}

Rows toRows(const Weights& tensors, const char* name) {
    const auto found = std::ranges::find(tensors, std::string(ownPrefix) + name, &NamedTensor::name);
    if (found == tensors.end() || found->type != "F32" || found->shape.size() != 2)
        fail("The model file is damaged: it lacks \"%1\".", QString(name));
    Rows rows{found->shape[1], std::vector<float>(found->bytes.size() / sizeof(float))};
    std::ranges::copy(found->bytes, reinterpret_cast<char*>(rows.values.data()));
    return rows;
}

QJsonObject describeRun(const RunResult& run) {
    QJsonArray history;
    for (const Check& check : run.history)
        history.append(QJsonArray{check.epoch, check.trainingLoss, check.trainingAccuracy, check.validationLoss,
                                  check.validationAccuracy});
    return {{"dataset", run.dataset},
            {"simulated", run.simulated},
            {"split", run.splitKey},
            {"caveat", run.caveat},
            {"cuda", run.usedCuda},
            {"device", run.device},
            {"training_windows", qint64(run.trainingWindows)},
            {"validation_windows", qint64(run.validationWindows)},
            {"history", history},
            {"best_epoch", run.bestEpoch},
            {"stopped", run.stopped},
            {"seconds", run.seconds}};
}

RunResult readRun(const QJsonObject& json) {
    const auto split = valueOf(splitNames, json["split"].toString());
    if (!split)
        fail("The model file is damaged: it names no split.");
    RunResult run{.dataset = json["dataset"].toString(),
                  .simulated = json["simulated"].toBool(),
                  .splitKey = json["split"].toString(),
                  .splitTitle = phrase(nameOf(splitNames, *split).title),
                  .caveat = json["caveat"].toString(),
                  .usedCuda = json["cuda"].toBool(),
                  .device = json["device"].toString(),
                  .trainingWindows = json["training_windows"].toInteger(),
                  .validationWindows = json["validation_windows"].toInteger(),
                  .bestEpoch = json["best_epoch"].toDouble(),
                  .stopped = json["stopped"].toBool(),
                  .seconds = json["seconds"].toDouble()};
    for (const auto& entry : json["history"].toArray()) {
        const QJsonArray check = entry.toArray();
        run.history.push_back(
            {check[0].toDouble(), check[1].toDouble(), check[2].toDouble(), check[3].toDouble(), check[4].toDouble()});
    }
    return run;
}

std::optional<Assessment> readTest(const Weights& tensors, Index classes) {
    const Rows truth = toRows(tensors, "test_truth");
    const Rows layout = toRows(tensors, "test_layout");
    Assessment test{.readings = {.probabilities = toRows(tensors, "test_probabilities")}};
    if (truth.values.empty())
        return std::nullopt;
    const auto isClass = [&](float label) { return label >= 0 && label < float(classes); };
    const auto isProbability = [](float value) { return value >= 0 && value <= 1; };
    const Rows& probabilities = test.readings.probabilities;
    if (!std::ranges::all_of(truth.values, isClass) || !std::ranges::all_of(probabilities.values, isProbability) ||
        probabilities.width != classes || probabilities.size() != std::ssize(truth.values) || layout.width != 2 ||
        layout.size() > truth.size())
        fail("The model file is damaged: its test results do not fit its classes.");
    std::ranges::transform(truth.values, std::back_inserter(test.truth), [](float label) { return Index(label); });
    for (Index i = 0; i < layout.size(); ++i)
        test.layout.push_back({layout[i][0], layout[i][1]});
    test.scores = score(test.truth, probabilities);
    return test;
}

Model readModel(TensorFile file) {
    const QJsonObject& json = file.description;
    if (json["version"].toInt() > formatVersion)
        fail("The model was saved by a newer Raceway (format %1; this one reads up to %2).", json["version"].toInt(),
             formatVersion);
    Model model{.recipe = {.model = modelKind(json["model"].toString()).key,
                           .preset = valueOf(presetNames, json["preset"].toString()).value_or(Preset::Compact)},
                .rateHz = json["rate_hz"].toDouble(),
                .seed = std::uint64_t(json["seed"].toInteger()),
                .familiarity = {toRows(file.tensors, "spectra"), toRows(file.tensors, "centres"),
                                json["least_likeness"].toDouble()},
                .run = readRun(json["run"].toObject())};
    const QJsonObject settings = json["settings"].toObject();
    for (auto setting = settings.begin(); setting != settings.end(); ++setting)
        applySetting(model.recipe, setting.key(), setting->toString());
    checkRecipe(model.recipe);
    const QJsonObject seen = json["seen"].toObject();
    for (auto source = seen.begin(); source != seen.end(); ++source) {
        for (const auto& span : source->toArray())
            model.seen[source.key()].push_back({span.toArray()[0].toInteger(), span.toArray()[1].toInteger()});
    }
    model.run.model = titleOf(model.recipe);
    model.run.labels = json["labels"].toVariant().toStringList();
    if (model.rateHz <= 0 || model.run.labels.size() < 2)
        fail("The model file is damaged: it lacks its sample rate or its labels.");
    model.run.test = readTest(file.tensors, model.run.labels.size());
    std::erase_if(file.tensors, [](const NamedTensor& tensor) { return tensor.name.starts_with(ownPrefix); });
    model.weights = std::move(file.tensors);
    return model;
}

} // namespace

void saveModel(const QString& path, const Model& model) {
    QJsonObject settings;
    for (const auto& [key, value] : settingsOf(model.recipe).toStdMap())
        settings[key] = value;
    QJsonObject seen;
    for (const auto& [checksum, spans] : model.seen.toStdMap()) {
        QJsonArray list;
        for (const Span span : spans)
            list.append(QJsonArray{qint64(span.first), qint64(span.count)});
        seen[checksum] = list;
    }
    const Assessment test = model.run.test.value_or(Assessment());
    Rows truth{.width = 1};
    Rows layout{.width = 2};
    std::ranges::transform(test.truth, std::back_inserter(truth.values), [](Index label) { return float(label); });
    for (const Point point : test.layout)
        layout.append(std::array{float(point.x), float(point.y)});
    const Weights own{toTensor("spectra", model.familiarity.spectra), toTensor("centres", model.familiarity.centres),
                      toTensor("test_truth", truth), toTensor("test_layout", layout),
                      toTensor("test_probabilities", test.readings.probabilities)};
    std::vector<const NamedTensor*> tensors;
    for (const Weights* part : {&own, &model.weights})
        std::ranges::transform(*part, std::back_inserter(tensors), [](const NamedTensor& tensor) { return &tensor; });
    writeTensorFile(path,
                    {{"version", formatVersion},
                     {"model", model.recipe.model},
                     {"preset", nameOf(presetNames, model.recipe.preset).key},
                     {"settings", settings},
                     {"labels", QJsonArray::fromStringList(model.run.labels)},
                     {"rate_hz", model.rateHz},
                     {"seed", qint64(model.seed)},
                     {"seen", seen},
                     {"least_likeness", model.familiarity.leastLikeness},
                     {"run", describeRun(model.run)}},
                    tensors);
}

Model loadModel(const QString& path) {
    return concerning(path, [&] { return readModel(readTensorFile(path)); });
}

} // namespace raceway
