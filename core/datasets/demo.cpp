#include "core/datasets/demo.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/diagnosis/simulator.h"

namespace raceway {

Dataset demoDataset(const Job& job) {
    constexpr std::array faults{Fault::None, Fault::Outer, Fault::Inner, Fault::Ball};
    constexpr Index bearings = 15;
    struct Load {
        const char* name;
        double share;
        double rpm;
    };
    constexpr std::array<Load, 3> loads{{{"light load", 0.7, 1797}, {"half load", 1, 1772}, {"full load", 1.3, 1730}}};

    Dataset dataset{.name = phrase("demo (simulated)"), .simulated = true};
    for (const Fault fault : faults)
        dataset.labels << nameOf(faultNames, fault).title;
    dataset.sources.resize(faults.size() * bearings * loads.size());
    parallelFor(std::ssize(dataset.sources), job, [&](Index i) {
        const Index bearing = i / std::ssize(loads);
        const Index label = bearing / bearings;
        const Load& load = loads[i % loads.size()];
        // Every class draws its housings from the same range, so only the impacts tell the classes apart.
        Random housing{std::uint64_t(bearing)};
        Recording recording = simulate({.fault = faults[label],
                                        .seconds = 1.1,
                                        .rpm = load.rpm,
                                        .load = load.share,
                                        .impactG = housing.uniform(0.4, 1.2),
                                        .resonanceHz = housing.uniform(2400, 3600),
                                        .damping = housing.uniform(0.04, 0.07),
                                        .imbalanceG = housing.uniform(0.02, 0.08),
                                        .snrDb = housing.uniform(3, 12),
                                        .seed = std::uint64_t(1000 + i)});
        const QString group = QString("%1 %2").arg(dataset.labels.at(label), toText(bearing % bearings + 1));
        recording.name = phrase("%1, %2 (simulated)", group, QString(load.name));
        Source& source = dataset.sources[i] = sourceOf(recording, 0);
        source.label = label;
        source.group = group;
        source.condition = load.name;
        // The last bit of a simulated sample can differ between processors, and must not make it a new recording.
        source.checksum = "demo-" + toText(i);
    });
    return dataset;
}

} // namespace raceway
