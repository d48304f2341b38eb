#include "core/experiments/trial_store.h"

#include "core/io/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

namespace raceway {
namespace {

QString spell(const std::optional<Noise>& noise) {
    return noise ? toText(noise->snrDb) + nameOf(noiseNames, noise->kind).key : QString();
}

} // namespace

TrialStore::TrialStore(const QString& folder, const Dataset& dataset)
    : folder_((folder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/raceway"
                                : folder) +
              "/runs"),
      dataFacts_{RACEWAY_VERSION, toText(dataset.rateHz)} {
    for (const Source& source : dataset.sources) {
        const FaultOrders orders = source.channel.bearing.orders.value_or(FaultOrders());
        const auto sameFile = std::ranges::find(dataset.sources, source.file, &Source::file) - dataset.sources.begin();
        dataFacts_ << source.checksum << toText(source.channel.samples.size()) << dataset.labels[source.label]
                   << source.group << source.condition << toText(sameFile)
                   << toText(source.rpm.value_or(Sourced()).value) << source.channel.bearing.name << toText(orders.bpfo)
                   << toText(orders.bpfi) << toText(orders.bsf) << toText(orders.ftf);
    }
}

QString TrialStore::pathOf(const Trial& trial) const {
    const TrainRequest& request = trial.request;
    const SplitRequest& split = request.split;
    QStringList facts = dataFacts_ + settingsOf(request.recipe).values();
    facts << toText(int(split.kind)) << toText(int(split.protocol)) << toText(split.overlap)
          << toText(split.trainPerClass) << toText(split.folds) << toText(split.fold) << split.testCondition
          << spell(request.noise) << toText(request.seed) << nameOf(deviceNames, request.device).key;
    for (const Probe& probe : trial.probes)
        facts << spell(probe.noise);
    return folder_ + '/' +
           QCryptographicHash::hash(facts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(32) + ".json";
}

std::optional<QJsonObject> TrialStore::find(const Trial& trial) const {
    QFile file(pathOf(trial));
    const QJsonObject outcome =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    return outcome.isEmpty() ? std::nullopt : std::optional(outcome);
}

void TrialStore::keep(const Trial& trial, const QJsonObject& outcome) const {
    QDir().mkpath(folder_);
    writeAtomically(pathOf(trial), [&](QIODevice& file) { file.write(QJsonDocument(outcome).toJson()); });
}

} // namespace raceway
