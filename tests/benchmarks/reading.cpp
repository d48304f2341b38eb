// Opening files through the core, the command line and the window.

#include "core/io/open_recording.h"
#include "core/io/write_recording.h"
#include "tests/benchmarks/timed_window.h"

#include <matio.h>

#include <array>

namespace raceway::bench {
namespace {

/// Time and two signals, as a logger prints them with `format`.
void writeLog(const QString& path, Index rows, const char* format) {
    const Samples samples = recordingOf(rows).channels[0].samples;
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write("time,drive,fan\n");
    std::array<char, 128> line{};
    for (Index i = 0; i < rows; ++i)
        file.write(line.data(), std::snprintf(line.data(), line.size(), format, double(i) / 12000, samples[i] * 1.01,
                                              samples[rows - 1 - i] * 0.3));
}

/// Doubles as MATLAB saves them by default, with a variable for each channel.
void writeCompressedMat(const QString& path, Index length, Index channels) {
    const Samples samples = recordingOf(length * channels).channels[0].samples;
    mat_t* const file = Mat_CreateVer(qPrintable(path), nullptr, MAT_FT_MAT5);
    const auto write = [&](const QString& name, std::vector<double> values) {
        std::array<std::size_t, 2> sides{values.size(), 1};
        matvar_t* const variable =
            Mat_VarCreate(qPrintable(name), MAT_C_DOUBLE, MAT_T_DOUBLE, 2, sides.data(), values.data(), 0);
        Mat_VarWrite(file, variable, MAT_COMPRESSION_ZLIB);
        Mat_VarFree(variable);
    };
    write("fs", {12000});
    std::vector<double> values(length);
    for (Index i = 0; i < channels; ++i) {
        std::ranges::transform(samples.view({i * length, length}), values.begin(), [](float x) { return x * 1.01; });
        write('x' + toText(i), values);
    }
    Mat_Close(file);
}

void timeOpening(Bench& bench, const QString& work, const QString& file, const QString& function) {
    const Work open = [&] { openRecording(file); };
    const QString memory = number(peakMegabytes(open), 3) + " MB";
    const double seconds = medianSeconds(open, 0);
    const Peer peer = bench.python(function, {file});
    print({work, "core", seconds, peer.name, peer.warm, 2,
           memory + " for a file of " + number(double(QFileInfo(file).size()) / 1e6, 3) + " MB"});
    print({work, "command", medianSeconds([&] { runCommand({"info", file}); }, 0), peer.name, peer.script, 2});
    TimedWindow user;
    const Stopwatch clock;
    user.drop({file});
    user.wait([&] { return !user.find<WaveformPlot>("waveform").pane().traces.empty(); });
    const double shownSeconds = clock.seconds();
    user.wait();
    print({work, "window", shownSeconds, peer.name, peer.drawn, 2, user.takeStall()});
}

} // namespace

void timeReading(Bench& bench) {
    struct Log {
        const char* style;
        Index rows;
        const char* format;
    };
    const char* const fixed = "%.8f,%.8f,%.8f\n";
    std::vector<Log> logs{{"8 decimals", 120'000, fixed},
                          {"8 decimals", 4'900'000, fixed},
                          {"exponents", 4'000'000, "%.9e,%.6e,%.6e\r\n"},
                          {"17 digits", 3'000'000, "%.17g,%.17g,%.17g\n"}};
    if (bench.isLong())
        logs.push_back({"8 decimals", 49'000'000, fixed});
    for (const Log& log : logs) {
        if (const QString work = "Open CSV, " + countText(log.rows) + " rows, " + log.style; bench.wants(work)) {
            writeLog(bench.path("log.csv"), log.rows, log.format);
            timeOpening(bench, work, bench.path("log.csv"), "read_csv");
        }
    }
    for (const Index length : {120'000, 10'000'000, 100'000'000}) {
        const QString work = "Open MAT, " + countText(length) + " samples";
        if (bench.wants(work) && (bench.isLong() || length <= 10'000'000))
            timeOpening(bench, work, bench.fileOf(length), "read_mat");
    }
    for (const auto& [channels, length] : {std::pair<Index, Index>(3, 120'000), {1, 10'000'000}, {4, 2'500'000}}) {
        const QString work = "Open compressed MAT, " + toText(channels) + " × " + countText(length) + " doubles";
        if (bench.wants(work)) {
            writeCompressedMat(bench.path("compressed.mat"), length, channels);
            timeOpening(bench, work, bench.path("compressed.mat"), "read_mat");
        }
    }
}

} // namespace raceway::bench
