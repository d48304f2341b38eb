#include "core/project/lessons.h"

#include "core/learning/trainer.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace raceway {
namespace {

QString translated(const QJsonValue& text) {
    return phrase(text.toString().toUtf8().constData());
}

void change(Scene& scene, const QJsonObject& changes) {
    for (const Knob& knob : knobs())
        scene.*knob.field = changes[knob.key].toDouble(scene.*knob.field);
    scene.fault = valueOf(faultNames, changes["fault"].toString()).value_or(scene.fault);
    scene.secondFault = valueOf(faultNames, changes["second-fault"].toString()).value_or(scene.secondFault);
    scene.band = {changes["band"][0].toDouble(scene.band.lowHz), changes["band"][1].toDouble(scene.band.highHz)};
}

} // namespace

std::vector<Lesson> lessons() {
    QFile file(":/lessons.json");
    file.open(QIODevice::ReadOnly);
    std::vector<Lesson> all;
    for (const auto& entry : QJsonDocument::fromJson(file.readAll()).array()) {
        Lesson& lesson = all.emplace_back(Lesson{translated(entry.toObject().value("title"))});
        Scene scene;
        for (const auto& item : entry.toObject().value("steps").toArray()) {
            const QJsonObject step = item.toObject();
            change(scene, step["set"].toObject());
            lesson.steps.push_back(
                {translated(step["text"]), scene, step["focus"].toString(), step["leakage"].toBool()});
        }
    }
    return all;
}

Leakage demonstrateLeakage(const Job& job) {
    constexpr Index machines = 40;
    Dataset dataset{.simulated = true, .labels = {"A", "B"}, .rateHz = Simulation().rateHz};
    for (Index i = 0; i < machines; ++i) {
        Simulation machine = noisyHealthyMachine(std::uint64_t(i));
        machine.rateHz = dataset.rateHz;
        machine.resonanceHz = std::min(machine.resonanceHz, 0.4 * machine.rateHz);
        machine.seconds = 1.5;
        Source& source = dataset.sources.emplace_back(sourceOf(simulate(machine, job.silent()), 0));
        source.label = i % 2;
        source.file = source.group = toText(i);
    }
    const auto accuracyUnder = [&](SplitKind split) {
        TrainRequest request{.recipe = recipeFor("mlp"), .split = {.kind = split}, .device = DeviceChoice::Cpu};
        applySettings(request.recipe, "samples=1024 augment=off steps=600");
        const Model model = train(dataset, request, {.cancel = job.stop});
        job.throwIfStopped();
        return model.run.test.value().scores.accuracy;
    };
    return {accuracyUnder(SplitKind::Random), accuracyUnder(SplitKind::Group)};
}

} // namespace raceway
