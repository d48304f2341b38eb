#include "core/io/write_recording.h"

#include "core/io/files.h"
#include "core/io/hdf5_file.h"
#include "core/io/mat_file.h"
#include "core/io/units.h"
#include "core/io/wav_file.h"

namespace raceway {

QStringList recordingExtensions() {
    return {"csv", "mat", "h5", "hdf5", "wav"};
}

Table tableOf(const Recording& recording, double startSeconds) {
    const Excerpt first = commonExcerpt(recording);
    QStringList header{"time (s)"};
    for (const Channel& channel : recording.channels)
        header << (channel.unit.isEmpty() || unitInName(channel.name) == channel.unit
                       ? channel.name
                       : channel.name + " (" + channel.unit + ')');
    return {.header = header,
            .rows = first.span.count,
            .cell =
                [channels = recording.channels, startSeconds, rateHz = first.rateHz](Index row, Index column) {
                    return column == 0 ? QVariant(startSeconds + double(row) / rateHz)
                                       : QVariant(channels[column - 1].samples[row]);
                },
            .recording = [recording] { return recording; }};
}

void writeRecording(const QString& path, const Recording& recording, const Job& job) {
    const QString extension = extensionOf(path);
    if (extension == "mat")
        return writeMat(path, recording);
    if (extension == "wav")
        return writeWav(path, recording, job);
    if (extension != "csv")
        return writeHdf5(path, recording);
    Table table = tableOf(recording);
    if (!recording.demo.isEmpty())
        table.comments << "Simulated by Raceway";
    if (recording.rpm)
        table.comments << "rpm: " + QString::number(recording.rpm->value, 'f', 4);
    writeCsv(path, table, job);
}

void writeTable(const QString& path, const Table& table, const Job& job) {
    if (extensionOf(path) == "csv")
        return writeCsv(path, table, job);
    if (!table.recording)
        fail("%1 was not written: this table holds no signals, so it goes to CSV only.", path);
    writeRecording(path, table.recording(), job);
}

} // namespace raceway
