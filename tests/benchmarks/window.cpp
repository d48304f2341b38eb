// What only the window does: starting, panning and zooming, following sliders, and exporting.

#include "tests/benchmarks/window.h"

#include "tests/benchmarks/timed_window.h"

#include <QDateTime>

#include <iostream>

namespace raceway::bench {
namespace {

/// The mean time of a frame while zooming in 64-fold, panning there, and zooming out.
double frameSeconds(QCustomPlot& plot, double length, const std::function<void(QCPRange)>& show) {
    plot.resize(1200, 400);
    plot.show();
    if (!QTest::qWaitForWindowExposed(&plot))
        throw Error("The plot did not appear.");
    constexpr std::array<std::pair<double, double>, 8> views{
        {{0, 1}, {0.2, 0.5}, {0.3, 0.25}, {0.4, 0.0625}, {0.41, 0.0156}, {0.42, 0.0156}, {0.5, 0.25}, {0.25, 0.75}}};
    return medianSeconds([&] {
               for (const auto& [start, width] : views) {
                   show({start * length, (start + width) * length});
               }
           }) /
           double(views.size());
}

double ourFrameSeconds(const Excerpt& signal) {
    WaveformPlot plot;
    plot.setResult(waveformOf(signal));
    return frameSeconds(plot, signal.endSeconds(), [&](QCPRange range) {
        plot.pane().show(range);
        plot.redraw();
        plot.repaint();
    });
}

double plainFrameSeconds(const Excerpt& signal) {
    QCustomPlot plot;
    QList<QCPGraphData> points;
    for (Index i = 0; i < signal.span.count; ++i)
        points.append({double(i) / signal.rateHz, signal.samples[i]});
    plot.addGraph()->data()->set(points, true);
    plot.rescaleAxes();
    return frameSeconds(plot, signal.endSeconds(), [&](QCPRange range) {
        plot.xAxis->setRange(range);
        plot.replot(QCustomPlot::rpImmediateRefresh);
    });
}

/// Samples that repeat, which cost a plot the same as any others and are made sooner.
Excerpt repeating(Index length) {
    const Samples part = recordingOf(std::min<Index>(length, 1'000'003)).channels[0].samples;
    std::vector<float> samples(length);
    for (Index i = 0; i < length; ++i)
        samples[i] = part[i % part.size()];
    return test::excerptFrom(std::move(samples), 12000);
}

void timeTeach(const QString& work) {
    TimedWindow user;
    user.time([&] { user.selectTab("workspaces", 4); });
    auto& slider = user.find<QSlider>("teach.rpm");
    Index frames = 0;
    QObject::connect(&user.find<SignalPlot>("teachEnvelope"), &SignalPlot::drawn, &slider, [&] { ++frames; });
    QTimer hand;
    QObject::connect(&hand, &QTimer::timeout, [&, moves = 0]() mutable {
        slider.setValue(slider.minimum() + moves++ % 100 * (slider.maximum() - slider.minimum()) / 100);
    });
    hand.start(8);
    user.takeStall();
    const Stopwatch clock;
    user.wait([&] { return clock.seconds() > 3; });
    print({work, "window", clock.seconds() / double(frames), "30 a second", 1.0 / 30, 1, user.takeStall()});
    hand.stop();
    user.wait();
}

void timeReport(Bench& bench, const QString& work, Index length) {
    const QString file = bench.fileOf(length);
    const QString pdf = bench.path("report.pdf");
    print(
        {work, "command", medianSeconds([&] { runCommand({"report", file, "--bearing", "6205", "--out", pdf}); }, 0)});
    TimedWindow user;
    user.time([&] { user.drop({file}); });
    user.time([&] { user.choose("bearing", 1); });
    user.takeStall();
    const double previewSeconds = user.time([&] { user.click("exportReport"); });
    print({work + ", preview", "window", previewSeconds, {}, 0, 0, user.takeStall()});
    user.clickAndChoose("saveReport", pdf);
    user.takeStall();
    const double savingSeconds = user.time([] {});
    print({work + ", saving", "window", savingSeconds, {}, 0, 0, user.takeStall()});
}

} // namespace

void showFirstPlot(const QString& file) {
    TimedWindow user;
    user.window.open({file});
    user.wait([&] { return !user.find<WaveformPlot>("waveform").pane().traces.empty(); });
    std::cout << QDateTime::currentMSecsSinceEpoch();
}

void timeFrames() {
    const QString scale = ", " + percent(qApp->devicePixelRatio(), 0) + " scaling";
    const Excerpt large = repeating(10'000'000);
    print({"Pan and zoom, 10 M samples" + scale, "window", ourFrameSeconds(large), "QCustomPlot",
           plainFrameSeconds(large), 10});
    print({"Pan and zoom, 100 M samples" + scale, "window", ourFrameSeconds(repeating(100'000'000)), "ours, 100,000",
           ourFrameSeconds(repeating(100'000)), 1 / 1.5});
}

void timeWindow(Bench& bench) {
    const QString self = QCoreApplication::applicationFilePath();
    if (const QString work = "Launch to the first plot"; bench.wants(work)) {
        const QString file = bench.fileOf(120'000);
        std::vector<double> seconds(3);
        for (double& one : seconds) {
            const qint64 startMs = QDateTime::currentMSecsSinceEpoch();
            one = double(runProgram(self, {"--first-plot", file}).output.toLongLong() - startMs) / 1000;
        }
        print({work, "window", median(seconds), "the limit", 1, 1});
    }
    for (const QString factor : {"1", "1.25", "2"}) {
        if (bench.wants("Pan and zoom"))
            std::cout << runProgram(self, {"--frames"}, {"QT_SCALE_FACTOR=" + factor}).output.toStdString()
                      << std::flush;
    }
    if (const QString work = "Teach, a frame while a slider moves"; bench.wants(work))
        timeTeach(work);
    for (const Index length : {120'000, 10'000'000}) {
        if (const QString work = "Report, " + countText(length) + " samples"; bench.wants(work))
            timeReport(bench, work, length);
    }
}

} // namespace raceway::bench
