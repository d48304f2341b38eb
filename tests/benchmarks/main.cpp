#include "app/gui/appearance.h"
#include "core/base/parallel.h"
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

using namespace raceway;
using namespace raceway::bench;

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Times Raceway beside its peers, and prints a Markdown table.");
    parser.addHelpOption();
    parser.addPositionalArgument("pattern", "Time only the work whose name matches this regular expression.");
    parser.addOptions({{"long", "Add inputs of up to 100 million samples, and the slowest peer."},
                       {"threads", "Threads for Raceway and for each peer.", "N"},
                       {"dataset", "Train on these recordings, not on simulated ones.", "DATASET"},
                       {"python", "A Python that has the peers. Without it they are left out.", "PROGRAM"}});
    for (QCommandLineOption own : {QCommandLineOption("first-plot", {}, "FILE"), QCommandLineOption("frames")}) {
        own.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(own);
    }
    parser.process(application);
    setThreadCount(parser.value("threads").toInt());
    applyUserAppearance();

    if (parser.isSet("first-plot")) {
        showFirstPlot(parser.value("first-plot"));
    } else if (parser.isSet("frames")) {
        timeFrames();
    } else {
        Bench bench(parser.positionalArguments().join('|'), parser.value("python"), parser.isSet("long"));
        std::cout << "Threads: " << threadCount() << "\n\n";
        printHeader();
        timeTransforms(bench);
        timeReading(bench);
        timeProcessing(bench);
        timeWindow(bench);
        timeLearning(bench, parser.value("dataset"));
    }
} catch (const std::exception& failure) {
    std::cerr << describe(failure).toStdString() << '\n';
    return 1;
}
