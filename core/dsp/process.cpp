#include "core/dsp/process.h"

#include "core/dsp/cepstrum.h"
#include "core/dsp/filter.h"
#include "core/dsp/motion.h"
#include "core/dsp/order_tracking.h"
#include "core/io/units.h"

namespace raceway {
namespace {

QString describe(const Filter& filter) {
    const QString corners = filter.kind == FilterKind::LowPass ? toText(filter.band.highHz)
                            : filter.kind == FilterKind::HighPass
                                ? toText(filter.band.lowHz)
                                : phrase("%1–%2", filter.band.lowHz, filter.band.highHz);
    return phrase("%1 %2 Hz", phrase(nameOf(filterNames, filter.kind).title).toLower(), corners);
}

void calibrate(Channel& channel, const Processing& processing) {
    const QString unit = canonicalUnit(channel.unit);
    if (unit != "V" && unit != "mV")
        fail("A sensitivity applies to samples in V or mV, and the unit of \"%1\" is %2.", channel.name,
             channel.unit.isEmpty() ? phrase("not known") : channel.unit);
    channel.samples = channel.samples.times((unit == "V" ? 1000 : 1) / processing.sensitivity);
    channel.unit = processing.sensedUnit;
}

} // namespace

void addDerivedChannel(Recording& recording, const Derivation& derivation, const Job& job) {
    const Processing& processing = derivation.processing;
    Channel channel = recording.channels.at(derivation.channel);
    const double rateHz = excerptOf(channel).rateHz;
    QStringList steps{channel.name};
    if (processing.sensitivity > 0) {
        calibrate(channel, processing);
        steps << phrase("%1 mV/%2", processing.sensitivity, processing.sensedUnit);
    }
    if (!processing.unit.isEmpty()) {
        channel.samples = converted(channel.samples, rateHz, channel.unit, processing.unit, job);
        channel.unit = canonicalUnit(processing.unit);
        steps << phrase("in %1", channel.unit);
    }
    if (processing.filter.kind != FilterKind::None) {
        channel.samples = filtered(channel.samples, rateHz, processing.filter, job);
        steps << describe(processing.filter);
    }
    if (processing.prewhiten) {
        channel.samples = prewhitened(excerptOf(channel), job).samples;
        channel.unit.clear();
        steps << phrase("prewhitened");
    }
    if (!processing.tachometer.isEmpty()) {
        const Channel& tachometer = recording.channels[findChannel(recording, processing.tachometer)];
        const Tracked tracked =
            trackOrders(channel.samples, rateHz, excerptOf(tachometer), processing.pulsesPerRevolution, job);
        channel.samples = tracked.samples;
        channel.rateHz = Sourced{tracked.rateHz, phrase("order tracking")};
        recording.rpm = Sourced{tracked.rpm, phrase("the mean of \"%1\"", tachometer.name)};
        steps << phrase("order-tracked");
    }
    if (steps.size() == 1)
        fail("No step was chosen.");
    channel.name = steps.join(", ");
    channel.derivation = derivation;
    channel.marks.clear();
    recording.channels.push_back(std::move(channel));
}

void remakeDerivedChannels(Recording& recording, const Job& job) {
    Recording remade = recording;
    std::erase_if(remade.channels, [](const Channel& channel) { return channel.derivation.has_value(); });
    for (const Channel& old : recording.channels) {
        if (!old.derivation)
            continue;
        addDerivedChannel(remade, *old.derivation, job);
        remade.channels.back().bearing = old.bearing;
        remade.channels.back().marks = old.marks;
    }
    recording = std::move(remade);
}

} // namespace raceway
