#include "core/project/scene.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/io/files.h"
#include "core/io/write_recording.h"

#include <QDir>

namespace raceway {

std::vector<Knob> knobs() {
    return {{"size", &Scene::size, phrase("Fault size"), "g", 0.05, 3, 0,
             phrase("The height of an impact in the middle of the load zone.")},
            {"rpm", &Scene::rpm, phrase("Speed"), "rpm", 600, 3600, 2,
             phrase("Every fault frequency is a fixed multiple of it.")},
            {"run-up", &Scene::runUp, phrase("Run-up"), "%", 0, 50, 0.5,
             phrase("How much the speed rises during the recording, which smears every line.")},
            {"load", &Scene::load, phrase("Load"), "×", 0.2, 2, 0.02,
             phrase("More load makes harder impacts, in a narrower zone.")},
            {"slip", &Scene::slip, phrase("Slip"), "%", 0, 5, 0.1,
             phrase("The balls skid a little, so impacts are not quite evenly spaced.")},
            {"resonance", &Scene::resonance, phrase("Resonance"), "Hz", 1000, 5000, 20,
             phrase("The frequency at which each impact rings the housing.")},
            {"snr", &Scene::snr, phrase("Signal to noise"), "dB", -20, 40, 1,
             phrase("The machine's vibration over the sensor's noise.")},
            {"imbalance", &Scene::imbalance, phrase("Imbalance"), "g", 0, 2, 0.01,
             phrase("A tone at shaft speed, with falling harmonics.")},
            {"misalignment", &Scene::misalignment, phrase("Misalignment"), "g", 0, 2, 0.01,
             phrase("Tones at two and four times shaft speed.")},
            {"cycles",
             &Scene::cycles,
             phrase("Wavelet length"),
             {},
             0.5,
             160,
             0,
             phrase("B of cmorB-1. A short wavelet shows when; a long one shows at what frequency.")},
            {"modes",
             &Scene::modes,
             phrase("Modes (K)"),
             {},
             1,
             8,
             1,
             phrase("How many bands VMD splits the signal into.")},
            {"alpha",
             &Scene::alpha,
             phrase("Penalty (α)"),
             {},
             20,
             50000,
             0,
             phrase("A higher penalty makes each mode narrower.")}};
}

Simulation simulationOf(const Scene& scene, double seconds) {
    return {.fault = scene.fault,
            .seconds = seconds,
            .rpm = scene.rpm,
            .load = scene.load,
            .impactG = scene.size,
            .resonanceHz = scene.resonance,
            .slip = scene.slip / 100,
            .imbalanceG = scene.imbalance,
            .snrDb = scene.snr,
            .seed = scene.seed,
            .secondFault = scene.secondFault == scene.fault ? Fault::None : scene.secondFault,
            .endRpm = scene.runUp > 0 ? scene.rpm * (1 + scene.runUp / 100) : 0,
            .misalignmentG = scene.misalignment};
}

SceneViews viewsOf(const Scene& scene, const Job& job) {
    SceneViews views{.simulation = simulationOf(scene)};
    views.subject = {simulate(views.simulation, job, &views.mechanics)};
    const Excerpt whole = views.subject.excerpt();
    const auto first = [&](Index count) { return Excerpt{whole.samples, {0, count}, whole.rateHz, whole.unit}; };
    parallelFor(3, job, [&](Index part) {
        if (part == 0) {
            const Excerpt some = first(8192);
            for (std::vector<float>& mode :
                 VmdPlan({Index(scene.modes), scene.alpha, 1e-6, 200}, some.span.count).run(some.view()).modes)
                views.modes.push_back(
                    spectrum({Samples(std::move(mode)), some.span, some.rateHz, some.unit}, {.segment = 1024}));
        } else if (part == 1) {
            views.scalogram = scalogram(first(Index(SceneViews::shownSeconds * whole.rateHz)),
                                        {.wavelet = {.bandwidth = scene.cycles}, .rows = 128, .columns = 600});
        } else {
            views.waveform = waveformOf(whole);
            views.spectrum = analyseSpectrum(views.subject, {.spectrum = {.segment = 4096}});
            views.envelope = analyseEnvelope(views.subject, {.envelopeBand = scene.band});
        }
    });
    return views;
}

Scene puzzle(std::uint64_t seed) {
    Random random{seed, 6};
    const double resonance = 100 * double(random.integer(20, 42));
    return {.fault = Fault(random.integer(0, 4)),
            .size = random.uniform(0.8, 2),
            .rpm = 10 * double(random.integer(120, 300)),
            .resonance = resonance,
            .snr = double(random.integer(6, 16)),
            .imbalance = random.uniform(0.05, 0.3),
            .misalignment = random.uniform(0, 0.15),
            .band = {resonance - 900, resonance + 900},
            .seed = seed};
}

void writeExercises(const QString& folder, const QString& keyPath, Index count, std::uint64_t seed, const Job& job) {
    const QDir directory(folder);
    if (QFileInfo(keyPath).absoluteFilePath().startsWith(directory.absolutePath() + '/'))
        fail("The answer key would be handed out with the exercises. Put it outside %1.", folder);
    QStringList paths;
    for (Index i = 1; i <= count; ++i)
        paths << directory.filePath("exercise-" + toText(i).rightJustified(toText(count).size(), '0') + ".csv");
    for (const QString& path : paths + QStringList{keyPath}) {
        if (QFileInfo::exists(path))
            fail("%1 exists already. Choose another folder, so that no earlier set is lost.", path);
    }
    directory.mkpath(".");
    checkOutputPath(keyPath, {});

    // Each fault comes up equally often, in an order that gives nothing away.
    std::vector<Fault> faults(count);
    for (Index i = 0; i < count; ++i)
        faults[i] = Fault(i % std::ssize(faultNames));
    Random{seed, 8}.shuffle(faults);
    QList<QVariantList> answers;
    for (Index i = 0; i < count; ++i) {
        job.advance(double(i) / double(count));
        Scene scene = puzzle(seed * 100'003 + std::uint64_t(i));
        scene.fault = faults[i];
        const Simulation simulation = simulationOf(scene, 4);
        Table table = tableOf(simulate(simulation));
        table.comments = {"Simulated by Raceway", "rpm: " + toText(scene.rpm), "bearing " + simulation.bearing.name};
        writeCsv(paths[i], table);
        answers.append({QFileInfo(paths[i]).fileName(), QString(nameOf(faultNames, scene.fault).key), scene.rpm,
                        impactOrder(*ordersOf(simulation.bearing), scene.fault) * scene.rpm / 60, scene.resonance});
    }
    writeCsv(keyPath, Table::of({"exercise", "fault", "rpm", "fault_hz", "resonance_hz"}, answers));
}

} // namespace raceway
