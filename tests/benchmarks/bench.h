#pragma once

#include "core/signal/recording.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace raceway::bench {

using Work = std::function<void()>;

/// What a peer took for the same work. Seconds, or 0 where it has no such figure.
struct Peer {
    QString name;
    double warm = 0;   ///< The computation alone.
    double script = 0; ///< A whole script: starting, imports, reading the file and one computation.
    double drawn = 0;  ///< The computation and a Matplotlib picture of its result.
    QString note;
};

struct Row {
    QString work;
    QString through; ///< "core", "command" or "window".
    double seconds = 0;
    QString peer;
    double peerSeconds = 0;
    double target = 0; ///< The least ratio of the peer's time to ours that counts as met.
    QString note;
};

/// One run of the benchmarks: which of them are wanted, their files, and their table.
class Bench {
public:
    /// Only work whose name matches `pattern` is timed. Without `python`, its peers are left out.
    Bench(const QString& pattern, QString python, bool isLong);

    bool wants(const QString& work) const;
    /// Whether to take on the largest inputs and the slowest peers too.
    bool isLong() const { return isLong_; }
    QString path(const QString& name) const { return folder_.filePath(name); }
    /// A MAT file of `recordingOf(length)`. Only the latest is kept.
    QString fileOf(Index length);
    /// Runs a function of peers/peer.py with our thread count.
    Peer python(const QString& function, const QStringList& arguments) const;

private:
    QRegularExpression pattern_;
    QString python_;
    bool isLong_;
    QTemporaryDir folder_;
    QString latestFile_;
};

/// A simulated inner-race fault at 12 kHz.
Recording recordingOf(Index length);
/// "1,024", "120,000" or "10 M".
QString countText(Index count);

/// The median of as many runs as fit in a second and at least three, after some to warm up.
double medianSeconds(const Work& work, int warmUps = 1);
double median(std::vector<double> values);

struct Finished {
    QByteArray output;
    double seconds = 0;
};

/// Runs a program to its end, with `NAME=VALUE` settings added to its environment. Throws Error when it fails.
Finished runProgram(const QString& program, const QStringList& arguments, const QStringList& environment = {});
Finished runCommand(const QStringList& arguments);

/// The most megabytes that this process holds during `work`, above what it held before.
double peakMegabytes(const Work& work);

void printHeader();
void print(const Row& row);

// Each times one group of features.
void timeTransforms(Bench& bench);
void timeReading(Bench& bench);
void timeProcessing(Bench& bench);
void timeLearning(Bench& bench, const QString& dataset);
void timeWindow(Bench& bench);

} // namespace raceway::bench
