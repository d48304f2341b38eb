// Filtering, exporting, and work on many recordings, through the core and the command line.

#include "core/diagnosis/simulator.h"
#include "core/dsp/filter.h"
#include "core/io/write_recording.h"
#include "core/project/batch.h"
#include "core/project/feature_table.h"
#include "tests/benchmarks/bench.h"

#include <QDir>

namespace raceway::bench {
namespace {

void timeBesidePeer(const QString& work, const Work& core, const QStringList& command, const Peer& peer) {
    print({work, "core", medianSeconds(core), peer.name, peer.warm, 2});
    print({work, "command", medianSeconds([&] { runCommand(command); }), peer.name, peer.script, 2});
}

Peer realTime(double seconds) {
    return {"real time", seconds, seconds};
}

void timeOneRecording(Bench& bench, Index length) {
    const QString size = ", " + countText(length) + " samples";
    const QString csv = bench.path("export.csv");
    const QString wav = bench.path("export.wav");
    if (const QString work = "Export CSV" + size; bench.wants(work)) {
        const Recording recording = recordingOf(length);
        timeBesidePeer(
            work, [&] { writeRecording(csv, recording); }, {"export", bench.fileOf(length), "--out", csv},
            bench.python("write_csv", {bench.fileOf(length), csv}));
    }
    if (const QString work = "Low-pass filter" + size; bench.wants(work)) {
        const Samples samples = recordingOf(length).channels[0].samples;
        timeBesidePeer(
            work, [&] { filtered(samples, 12000, {FilterKind::LowPass, {0, 1000}}); },
            {"export", bench.fileOf(length), "--low-pass", "1000", "--out", wav},
            bench.python("low_pass", {bench.fileOf(length)}));
    }
    if (const QString work = "Features" + size; bench.wants(work)) {
        const Subject subject{recordingOf(length)};
        timeBesidePeer(
            work, [&] { featuresOf(subject, 0); },
            {"features", bench.fileOf(length), "--bearing", "6205", "--out", csv},
            realTime(subject.excerpt().endSeconds()));
    }
}

/// A hundred recordings of ten seconds, one a day.
QString writeSeries(const Bench& bench) {
    const QDir folder(bench.path("series"));
    folder.mkpath(".");
    for (int day = 0; day < 100; ++day)
        writeRecording(
            folder.filePath(QDate(2026, 1, 1).addDays(day).toString(Qt::ISODate) + ".mat"),
            simulate({.fault = day < 80 ? Fault::None : Fault::Inner, .seconds = 10, .seed = unsigned(day)}));
    return folder.path();
}

void timeManyRecordings(const Bench& bench) {
    const QString surveying = "Survey, 100 files of 10 s";
    const QString trending = "Trend, 100 files of 10 s";
    if (!bench.wants(surveying) && !bench.wants(trending))
        return;
    const SubjectOpener open = openerWith({.bearing = recordingOf(1024).channels[0].bearing});
    const QString folder = writeSeries(bench);
    if (bench.wants(surveying))
        timeBesidePeer(
            surveying, [&] { survey(entriesOf({folder}), open); }, {"diagnose", folder, "--bearing", "6205"},
            realTime(1000));
    if (bench.wants(trending))
        timeBesidePeer(
            trending, [&] { trendOf(entriesOf({folder}), open, 0); }, {"trend", folder, "--bearing", "6205"},
            realTime(1000));
}

} // namespace

void timeProcessing(Bench& bench) {
    for (const Index length : {120'000, 10'000'000})
        timeOneRecording(bench, length);
    timeManyRecordings(bench);
}

} // namespace raceway::bench
