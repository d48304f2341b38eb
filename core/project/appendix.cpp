#include "core/project/appendix.h"

#include "core/project/view_fields.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

namespace raceway {
namespace {

void flatten(const QJsonValue& value, const QString& key, QStringList& pairs) {
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        flatten(*member, key.isEmpty() ? member.key() : key + '.' + member.key(), pairs);
    for (const auto& item : value.toArray())
        flatten(item, key, pairs);
    if (const QString text = value.toVariant().toString(); !text.isEmpty() && text != "auto" && text != "unknown")
        pairs << key + '=' + (value.isDouble() ? number(value.toDouble(), 9) : text);
}

/// The fields of `value` as the project file names them.
QString spelt(auto value) {
    JsonWriter writer;
    fields(writer, value);
    QStringList pairs;
    flatten(writer.json, {}, pairs);
    return pairs.join("  ");
}

QString checksumOf(const QString& path, const Job& job) {
    constexpr std::size_t block = 1 << 23;
    const MappedFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (std::size_t at = 0; at < file.bytes().size(); at += block) {
        job.throwIfStopped();
        hash.addData(file.bytes().substr(at, block));
        file.release(file.bytes().substr(at, block));
    }
    return hash.result().toHex();
}

} // namespace

Appendix startAppendix(const ViewSettings& settings) {
    ViewSettings shown = settings;
    shown.overlay = settings.overlay.section('\n', 0, 0);
    return {{{phrase("Program and views"),
              {{phrase("Version"), "Raceway " RACEWAY_VERSION}, {phrase("Settings"), spelt(shown)}}}}};
}

void addToAppendix(Appendix& appendix, const Subject& subject, const Job& job) {
    const Recording& recording = subject.recording;
    const Channel& channel = subject.channel();
    const auto orders = ordersOf(channel.bearing);
    const QString checksum =
        recording.path.isEmpty() ? phrase("None: it is simulated.")
        : concerning(recording.path, [&] { return MappedFile(recording.path).fingerprint(); }) == recording.fingerprint
            ? checksumOf(recording.path, job)
            : phrase("None: the file is no longer what was analysed.");
    Facts facts{{"SHA-256", checksum},
                {phrase("Settings"),
                 spelt(Overrides{channel.name, subject.excerpt().rateHz, subject.rpm(), channel.unit,
                                 BearingChoice{channel.bearing.name, orders}, recording.machine, recording.import})},
                {phrase("Span"), spelt(subject.excerpt().span)}};
    for (auto step = channel.derivation; step; step = recording.channels[step->channel].derivation)
        facts.append({phrase("Processing"), spelt(*step)});
    appendix.groups.append({recording.name, facts});
}

void addToAppendix(Appendix& appendix, const BatchRequest& request, const Trend& trend, const Job& job) {
    Facts facts{{phrase("Settings"), (spelt(request.overrides) + "  baseline=" + toText(trend.learntFrom)).trimmed()}};
    for (const TrendPoint& point : trend.points)
        facts.append({QFileInfo(point.path).fileName(), checksumOf(point.path, job)});
    appendix.groups.append({phrase("Trend, with each file's SHA-256"), facts});
    appendix.omissions += trend.unread;
}

void addToAppendix(Appendix& appendix, const Model& model) {
    QStringList pairs;
    for (const auto& [key, value] : settingsOf(model.recipe).toStdMap())
        pairs << key + '=' + value;
    // The demo's recordings are numbered, since they are made afresh.
    const QStringList checksums = model.seen.keys().filter(QRegularExpression("^(?!demo-)"));
    appendix.groups.append({model.run.model,
                            {{phrase("Seed"), toText(model.seed)},
                             {phrase("Split"), model.run.splitKey},
                             {phrase("Settings"), pairs.join("  ")},
                             {phrase("Checksums of the training samples"), checksums.join("  ")}}});
}

} // namespace raceway
