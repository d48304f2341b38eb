#include "app/cli/options.h"
#include "app/cli/printing.h"
#include "core/diagnosis/simulator.h"

namespace raceway::cli {
namespace {

Answer simulateFault(const Arguments& arguments) {
    const QString out = arguments.output(recordingExtensions());
    if (out.isEmpty())
        throw UsageError(phrase("Name the file to write with --out."));
    const Overrides machine = overridesOf(arguments);
    Simulation simulation;
    simulation.fault = arguments.choice("fault", faultNames).value_or(simulation.fault);
    simulation.snrDb = arguments.number("snr", -100, 200).value_or(simulation.snrDb);
    simulation.seconds = arguments.number("seconds", 1e-3, 1e6).value_or(simulation.seconds);
    simulation.seed = std::uint64_t(arguments.integer("seed", 0, 4'000'000'000).value_or(1));
    simulation.rateHz = machine.rateHz.value_or(simulation.rateHz);
    simulation.rpm = machine.rpm.value_or(simulation.rpm);
    simulation.bearing = machine.bearing.value_or(simulation.bearing);
    simulation.secondFault = arguments.choice("second-fault", faultNames).value_or(Fault::None);
    simulation.endRpm = arguments.number("end-rpm", 1e-3, 1e7).value_or(0);
    checkOutputPath(out, {});

    Recording recording = simulate(simulation);
    const Excerpt excerpt = excerptOf(recording.channels.front());
    if (extensionOf(out) == "csv")
        recording.channels.front().name = "simulated";
    writeRecording(out, recording);
    const double faultHz = impactOrder(*ordersOf(simulation.bearing), simulation.fault) * simulation.rpm / 60;
    return {{{"file", out},
             {"fault", nameOf(faultNames, simulation.fault).key},
             {"fault_hz", faultHz > 0 ? QJsonValue(faultHz) : QJsonValue()},
             {"samples", qint64(excerpt.span.count)},
             {"rate_hz", simulation.rateHz},
             {"rpm", simulation.rpm},
             {"bearing", simulation.bearing.name}},
            phrase("Wrote %1: %2, %3 samples at %4 Hz, %5 rpm, bearing %6", out, recording.name, excerpt.span.count,
                   simulation.rateHz, simulation.rpm, simulation.bearing.name)};
}

} // namespace

Command simulateCommand() {
    return {"simulate", "", phrase("Write a simulated recording."),
            Options{{"out", phrase("The file to write (.csv, .mat, .h5 or .wav)."), "FILE"},
                    choiceOption("fault", phrase("The fault, outer by default"), faultNames),
                    choiceOption("second-fault", phrase("Another fault"), faultNames),
                    {"end-rpm", phrase("Run up or down to this speed, and add a tachometer channel."), "N"},
                    {"snr", phrase("The machine's vibration over the sensor's noise. Default: 10."), "DB"},
                    {"seconds", phrase("Length. Default: 5."), "S"},
                    {"seed", phrase("Default: 1."), "N"}} +
                machineOptions(),
            simulateFault};
}

} // namespace raceway::cli
