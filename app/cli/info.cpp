#include "app/cli/options.h"
#include "app/cli/printing.h"

namespace raceway::cli {
namespace {

Answer info(const Arguments& arguments) {
    const Subject subject = openSubject({.path = arguments.operands().front()}, arguments);
    const Recording& recording = subject.recording;
    QJsonArray channels;
    QList<QStringList> rows{{phrase("Channel"), phrase("Samples"), phrase("Seconds"), phrase("RMS"),
                             phrase("Rate (Hz)"), phrase("Rate from")}};
    for (const Channel& channel : recording.channels) {
        if (arguments.has("channel") && &channel != &subject.channel())
            continue;
        const Span whole{0, channel.samples.size()};
        const Span span = spanOf(arguments, whole.count).value_or(whole);
        if (span.count < 1 || span.end() > whole.count)
            fail("%1: \"%2\" has only %3 samples.", recording.name, channel.name, whole.count);
        const double rms = statistics(channel.samples.view(span)).rms;
        const auto& rate = channel.rateHz;
        channels.append(QJsonObject{{"name", channel.name},
                                    {"samples", qint64(span.count)},
                                    {"rate_hz", orNull(rate)},
                                    {"rate_source", rate ? QJsonValue(rate->source) : QJsonValue()},
                                    {"unit", channel.unit},
                                    {"rms", rms}});
        rows << QStringList{channel.name,
                            toText(span.count),
                            rate ? number(double(span.count) / rate->value, 4) : "?",
                            quantity(rms, channel.unit),
                            rate ? number(rate->value) : "?",
                            rate ? rate->source : phrase("not stated: pass --rate")};
    }
    const auto& rpm = recording.rpm;
    return {{{"channels", channels},
             {"notes", QJsonArray::fromStringList(recording.notes)},
             {"rpm", orNull(rpm)},
             {"rpm_source", rpm ? QJsonValue(rpm->source) : QJsonValue()}},
            aligned(rows) + "\n\n" +
                (rpm ? phrase("Shaft speed: %1 rpm, from %2", rpm->value, rpm->source)
                     : phrase("Shaft speed: not stated"))};
}

} // namespace

Command infoCommand() {
    return {"info", "FILE", phrase("List a recording's channels, rate and speed."), recordingOptions(), info};
}

} // namespace raceway::cli
