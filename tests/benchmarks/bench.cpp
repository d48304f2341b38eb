#include "tests/benchmarks/bench.h"

#include "core/base/parallel.h"
#include "core/diagnosis/simulator.h"
#include "core/io/write_recording.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QProcess>

#include <iostream>
#include <malloc.h>

namespace raceway::bench {
namespace {

QString timeText(double seconds) {
    return seconds <= 0 ? QString() : seconds < 1 ? number(1e3 * seconds, 3) + " ms" : number(seconds, 3) + " s";
}

void printCells(const QStringList& cells) {
    constexpr std::array widths{50, 7, 10, 14, 10, 7, 13, 0};
    QString line = "|";
    for (int i = 0; i < cells.size(); ++i)
        line += ' ' + cells[i].leftJustified(widths.at(i)) + " |";
    std::cout << line.toStdString() << '\n' << std::flush;
}

double megabytes(const QString& field) {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll()).section(field + ':', 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

} // namespace

Bench::Bench(const QString& pattern, QString python, bool isLong)
    : pattern_(pattern, QRegularExpression::CaseInsensitiveOption), python_(std::move(python)), isLong_(isLong) {
    if (!pattern_.isValid())
        throw Error("The pattern is no regular expression: " + pattern_.errorString());
}

bool Bench::wants(const QString& work) const {
    return work.contains(pattern_);
}

QString Bench::fileOf(Index length) {
    if (const QString file = path(toText(length) + ".mat"); file != latestFile_) {
        QDir().remove(latestFile_.isEmpty() ? file : latestFile_);
        writeRecording(latestFile_ = file, recordingOf(length));
    }
    return latestFile_;
}

Peer Bench::python(const QString& function, const QStringList& arguments) const {
    if (python_.isEmpty())
        return {};
    QStringList environment{"PYTHONDONTWRITEBYTECODE=1", "STARTED_MS=" + toText(QDateTime::currentMSecsSinceEpoch())};
    for (const QString library : {"OMP_NUM", "MKL_NUM", "OPENBLAS_NUM", "POLARS_MAX"})
        environment << library + "_THREADS=" + toText(threadCount());
    const QJsonObject found =
        QJsonDocument::fromJson(
            runProgram(python_, QStringList{RACEWAY_PEERS "/peer.py", function} + arguments, environment).output)
            .object();
    return {found["name"].toString(), found["warm"].toDouble(), found["script"].toDouble(), found["drawn"].toDouble(),
            found["note"].toString()};
}

Recording recordingOf(Index length) {
    return simulate({.fault = Fault::Inner, .seconds = double(length) / 12000});
}

QString countText(Index count) {
    constexpr Index million = 1'000'000;
    return count % million == 0 ? toText(count / million) + " M" : QLocale(QLocale::English).toString(qint64(count));
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double medianSeconds(const Work& work, int warmUps) {
    for (int i = 0; i < warmUps; ++i)
        work();
    std::vector<double> seconds;
    for (const Stopwatch total; seconds.size() < 3 || total.seconds() < 1;) {
        const Stopwatch clock;
        work();
        seconds.push_back(clock.seconds());
    }
    return median(seconds);
}

Finished runProgram(const QString& program, const QStringList& arguments, const QStringList& environment) {
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() + environment);
    const Stopwatch clock;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(program + ' ' + arguments.join(' ') + " failed.\n" + process.readAllStandardError());
    return {process.readAllStandardOutput(), clock.seconds()};
}

Finished runCommand(const QStringList& arguments) {
    return runProgram(QCoreApplication::applicationDirPath() + "/raceway-cli",
                      arguments + QStringList{"--json", "--threads", toText(threadCount())});
}

double peakMegabytes(const Work& work) {
    malloc_trim(0);
    // Writing 5 makes Linux start its high-water mark afresh.
    QFile reset("/proc/self/clear_refs");
    reset.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    reset.write("5");
    const double before = megabytes("VmRSS");
    work();
    return megabytes("VmHWM") - before;
}

void printHeader() {
    printCells({"Work", "Through", "Raceway", "Peer", "Its time", "Ratio", "Target", "Notes"});
    printCells(QStringList(8, "---"));
}

void print(const Row& row) {
    const double ratio = row.peerSeconds / row.seconds;
    const bool isJudged = ratio > 0 && row.target > 0;
    const auto times = [](double factor) { return (factor < 100 ? number(factor, 3) : toText(Index(factor))) + "×"; };
    printCells({row.work, row.through, timeText(row.seconds), ratio > 0 ? row.peer : QString(),
                timeText(row.peerSeconds), ratio > 0 ? times(ratio) : QString(),
                isJudged ? times(row.target) + (ratio >= row.target ? " met" : " MISSED") : QString(), row.note});
}

} // namespace raceway::bench
