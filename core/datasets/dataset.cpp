#include "core/datasets/dataset.h"

#include "core/base/parallel.h"
#include "core/datasets/demo.h"
#include "core/dsp/resample.h"
#include "core/signal/statistics.h"

#include <QCryptographicHash>
#include <QDir>

namespace raceway {
namespace {

/// The position of `text` in `known`, whatever its case. Adds it if it is new.
Index spellingIn(QStringList& known, const QString& text) {
    const auto found = std::ranges::find_if(
        known, [&](const QString& other) { return other.compare(text, Qt::CaseInsensitive) == 0; });
    const Index position = found - known.begin();
    if (position == known.size())
        known << text;
    return position;
}

/// A copy on both sides of a split would be a leak that no split can see.
void dropCopies(Dataset& dataset) {
    std::vector<Source> kept;
    for (Source& source : dataset.sources) {
        const auto twin = std::ranges::find(kept, source.checksum, &Source::checksum);
        if (twin == kept.end())
            kept.push_back(std::move(source));
        else if (twin->label != source.label)
            fail("%1 and %2 hold the same samples under different labels.", twin->file, source.file);
        else
            dataset.notes << phrase("%1 was left out: it holds the same samples as %2.", source.file, twin->file);
    }
    dataset.sources = std::move(kept);
}

Dataset readDataset(const QString& path, const Overrides& fallback, const Job& job) {
    const QFileInfo info(path);
    const std::vector<Entry> entries = info.isDir() ? entriesOf(path) : readManifest(path);
    Dataset dataset{.name = QDir(info.absoluteFilePath()).dirName(), .files = {path}};
    for (const Entry& entry : entries) {
        if (entry.label.isEmpty())
            fail("%1 has no label. A dataset is a manifest with the columns file and label, or a folder with one "
                 "sub-folder for each label.",
                 entry.path);
        dataset.files << entry.path;
    }
    dataset.sources.resize(entries.size());
    parallelFor(std::ssize(entries), job, [&](Index i) {
        const auto [recording, channel] = openEntry(entries[i], fallback, job.silent());
        dataset.sources[i] = sourceOf(recording, channel);
        if (statistics(dataset.sources[i].channel.samples.all()).acRms == 0)
            fail("%1: \"%2\" is constant, so there is nothing to learn from it.", entries[i].path,
                 recording.channels[channel].name);
    });
    QStringList groups;
    QStringList conditions;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Source& source = dataset.sources[i];
        source.label = spellingIn(dataset.labels, entries[i].label);
        source.group = groups.value(spellingIn(groups, entries[i].group));
        source.condition = conditions.value(spellingIn(conditions, entries[i].condition));
    }
    dropCopies(dataset);
    return dataset;
}

} // namespace

Source sourceOf(const Recording& recording, Index channel) {
    const Channel& chosen = recording.channels[channel];
    const QString file = recording.path.isEmpty() ? recording.name : QFileInfo(recording.path).canonicalFilePath();
    const auto values = std::as_bytes(concerning(file, [&] { return excerptOf(chosen); }).view());
    const auto hash =
        QCryptographicHash::hash(QByteArrayView(values.data(), std::ssize(values)), QCryptographicHash::Sha256);
    return {.name = recording.name, .file = file, .channel = chosen, .rpm = recording.rpm, .checksum = hash.toHex()};
}

void resampleSource(Source& source, double rateHz) {
    const double from = source.channel.rateHz->value;
    constexpr double mostUpsampling = 64;
    if (rateHz > mostUpsampling * from)
        fail("%1 is sampled at %2 Hz, far too slowly for a model made at %3 Hz.", source.file, from, rateHz);
    if (sameRate(from, rateHz))
        return;
    source.channel.samples = resample(source.channel.samples, from, rateHz);
    source.channel.rateHz = Sourced{rateHz, phrase("resampling from %1 Hz", from)};
}

Dataset loadDataset(const QString& name, const Overrides& fallback, std::optional<double> rateHz, const Job& job) {
    Dataset dataset = name == "demo" ? demoDataset(job) : readDataset(name, fallback, job);
    const auto rateOf = [](const Source& source) { return source.channel.rateHz->value; };
    dataset.rateHz = rateHz.value_or(rateOf(*std::ranges::min_element(dataset.sources, {}, rateOf)));
    parallelFor(std::ssize(dataset.sources), job.silent(),
                [&](Index i) { resampleSource(dataset.sources[i], dataset.rateHz); });
    return dataset;
}

Recording recordingOf(const Source& source) {
    return {.path = QFileInfo(source.file).isAbsolute() ? source.file : QString(),
            .name = source.name,
            .channels = {source.channel},
            .rpm = source.rpm,
            .isWorkingCopy = true};
}

} // namespace raceway
