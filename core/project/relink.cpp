#include "core/project/relink.h"

#include "core/base/parallel.h"
#include "core/diagnosis/simulator.h"
#include "core/dsp/process.h"
#include "core/io/open_recording.h"

#include <QDirIterator>

namespace raceway {

Recording reopen(const Recording& stored, const Job& job) {
    Recording recording = stored.demo.isEmpty()
                              ? openRecording(stored.path, stored.import, job)
                              : simulate({.fault = valueOf(faultNames, stored.demo).value_or(Fault::None)}, job);
    const bool changed = recording.fingerprint != stored.fingerprint;
    if (changed)
        recording.notes.prepend(
            phrase("This is not the file that the project was saved with. Check its rate, speed and notes."));
    recording.machine = stored.machine;
    recording.shownChannel = stored.shownChannel;
    const auto placeOf = [&](const Channel& channel) {
        const auto found = std::ranges::find(recording.channels, channel.name, &Channel::name);
        // Unnamed channels are named in the user's language, so in an unchanged file it is the place that counts.
        const Index place = changed ? found - recording.channels.begin() : &channel - stored.channels.data();
        if (place >= std::ssize(recording.channels))
            fail("%1 has no channel \"%2\", which the project expects.", stored.path, channel.name);
        return place;
    };
    for (const Channel& old : stored.channels) {
        if (old.derivation) {
            if (old.derivation->channel >= &old - stored.channels.data())
                fail("The channel \"%1\" is made from one that does not exist.", old.name);
            addDerivedChannel(recording,
                              {placeOf(stored.channels[old.derivation->channel]), old.derivation->processing}, job);
        }
        Channel& channel = old.derivation ? recording.channels.back() : recording.channels[placeOf(old)];
        channel.bearing = old.bearing;
        channel.marks = old.marks;
        if (!old.derivation && (!changed || !channel.rateHz))
            channel.rateHz = old.rateHz;
        if (!old.derivation && (!changed || channel.unit.isEmpty()))
            channel.unit = old.unit;
    }
    if (!changed || !recording.rpm)
        recording.rpm = stored.rpm;
    return recording;
}

QString locate(const Recording& stored, const QString& folder, const Job& job) {
    if (stored.path.isEmpty() || QFileInfo::exists(stored.path))
        return stored.path;
    constexpr Index mostSearched = 50'000;
    const qint64 size = stored.fingerprint.section('-', 0, 0).toLongLong();
    QDirIterator files(folder, QDir::Files | QDir::Readable, QDirIterator::Subdirectories);
    for (Index searched = 0; files.hasNext() && searched < mostSearched; ++searched) {
        job.throwIfStopped();
        const QFileInfo file = files.nextFileInfo();
        if (size > 0 && file.size() == size && MappedFile(file.filePath()).fingerprint() == stored.fingerprint)
            return file.absoluteFilePath();
    }
    return stored.path;
}

void reopenAll(std::vector<Recording>& recordings, const QString& folder, const Job& job) {
    parallelFor(std::ssize(recordings), job, [&](Index i) {
        Recording& recording = recordings[i];
        if (recording.channels.front().samples.size() > 0)
            return;
        try {
            Recording moved = recording;
            moved.path = locate(recording, folder, job.silent());
            recording = reopen(moved, job.silent());
        } catch (const Error& error) {
            recording.unreadable = describe(error);
        }
    });
}

Index shownChannelOf(const Recording& recording) {
    const auto found = std::ranges::find(recording.channels, recording.shownChannel, &Channel::name);
    return found == recording.channels.end() ? findChannel(recording) : found - recording.channels.begin();
}

} // namespace raceway
