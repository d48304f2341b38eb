#include "core/diagnosis/simulator.h"

#include "core/base/random.h"
#include "core/signal/statistics.h"

#include <cmath>
#include <complex>
#include <numbers>

namespace raceway {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

double shaftHzAt(const Simulation& simulation, double seconds) {
    const double endRpm = simulation.endRpm > 0 ? simulation.endRpm : simulation.rpm;
    return std::lerp(simulation.rpm, endRpm, std::min(1.0, seconds / simulation.seconds)) / 60;
}

/// The force on the housing at each sample. An impact between two samples is held as the complex amplitude that
/// its ringing has reached by the next one, so that its timing is not rounded.
class Impacts {
public:
    Impacts(const Simulation& simulation, Fault fault, const FaultOrders& orders, Random& random)
        : simulation_(simulation), fault_(fault), orders_(orders), random_(random),
          startAngle_(random.uniform(0, fullTurn)), next_(random.uniform(0, 1) * periodAt(0)) {}

    /// The impacts up to `seconds` that were not yet taken, rung forward to it by the resonance `pole` (1/s).
    std::complex<double> takeUntil(double seconds, std::complex<double> pole) {
        std::complex<double> sum;
        while (fault_ != Fault::None && next_ <= seconds) {
            sum += height() * (1 + 0.1 * random_.normal()) * std::exp(pole * (seconds - next_));
            times_.push_back(next_);
            next_ += periodAt(next_ + periodAt(next_) / 2) * std::max(0.5, 1 + simulation_.slip * random_.normal());
        }
        return sum;
    }

    void addTo(Mechanics& mechanics) const {
        if (fault_ != Fault::None)
            mechanics.impacts.at(std::size_t(fault_)) = times_;
        if (fault_ == Fault::Inner || fault_ == Fault::Ball)
            mechanics.startAngle = startAngle_;
    }

private:
    double periodAt(double seconds) const {
        return 1 / (shaftHzAt(simulation_, seconds) * impactOrder(orders_, fault_));
    }

    double height() const {
        const double shaftAngle = startAngle_ + shaftAngleAt(simulation_, next_);
        const double full = simulation_.impactG * simulation_.load;
        if (fault_ == Fault::Inner)
            return full * loadShare(shaftAngle, simulation_.load);
        // A ball rides the cage through the load zone, and sounds fainter on the inner race, further from the sensor.
        if (fault_ == Fault::Ball)
            return full * loadShare(shaftAngle * orders_.ftf, simulation_.load) * (times_.size() % 2 == 0 ? 1 : -0.6);
        return full;
    }

    const Simulation& simulation_;
    Fault fault_;
    FaultOrders orders_;
    Random& random_;
    double startAngle_;
    double next_;
    std::vector<double> times_;
};

/// The tones of a healthy machine.
class Tones {
public:
    Tones(const Simulation& simulation, Random& random, Random& plant) : simulation_(simulation) {
        const auto add = [&](double order, double hz, double amplitude, Random& phases) {
            const double phase = phases.uniform(0, fullTurn);
            const double highestHz = hz + order * std::max(simulation.rpm, simulation.endRpm) / 60;
            if (amplitude > 0 && highestHz < simulation.rateHz / 2)
                tones_.push_back({order, hz, amplitude, phase});
        };
        for (const double harmonic : {1, 2, 3}) {
            add(harmonic, 0, simulation.imbalanceG / harmonic, random);
            for (const double side : {-2, -1, 0, 1, 2})
                add(harmonic * simulation.gearTeeth + side, 0,
                    simulation.gearMeshG / harmonic * std::pow(0.3, std::abs(side)), plant);
        }
        for (const double harmonic : {1, 2})
            add(2 * harmonic, 0, simulation.misalignmentG / harmonic, plant);
        for (const double harmonic : {1, 2, 3, 4, 5, 6, 7})
            add(0, harmonic * simulation.mainsHz, simulation.mainsG / harmonic, plant);
    }

    double at(double seconds) const {
        const double shaftAngle = shaftAngleAt(simulation_, seconds);
        double sum = 0;
        for (const Tone& tone : tones_)
            sum += tone.amplitude * std::sin(tone.order * shaftAngle + fullTurn * tone.hz * seconds + tone.phase);
        return sum;
    }

private:
    struct Tone {
        double order, hz, amplitude, phase;
    };

    const Simulation& simulation_;
    std::vector<Tone> tones_;
};

/// One smooth pulse in each revolution.
Channel tachometerOf(const Simulation& simulation, const Channel& signal) {
    std::vector<float> volts(signal.samples.size());
    for (std::size_t i = 0; i < volts.size(); ++i)
        volts[i] = float(5 * std::pow(std::sin(shaftAngleAt(simulation, double(i) / simulation.rateHz) / 2), 32));
    return {.name = "tacho",
            .samples = Samples(std::move(volts)),
            .unit = "V",
            .rateHz = signal.rateHz,
            .incidental = true};
}

} // namespace

double loadShare(double angle, double load) {
    const double zone = 0.8 / (0.6 + 0.4 * load);
    const double contact = std::max(0.0, 1 - (1 - std::cos(angle)) / (2 * zone));
    return 0.2 + 0.8 * std::pow(contact, 1.5);
}

double shaftAngleAt(const Simulation& simulation, double seconds) {
    return fullTurn * seconds * shaftHzAt(simulation, seconds / 2);
}

Simulation noisyHealthyMachine(std::uint64_t seed) {
    Random random{seed, 7};
    const auto level = [&](double low, double high) { return low * std::pow(high / low, random.uniform(0, 1)); };
    const auto oneOf = [&](const auto& items) { return items.at(random.integer(0, std::ssize(items) - 1)); };
    const double rateHz = oneOf(std::array{12000.0, 20480.0, 25600.0});
    const double rpm = random.uniform(600, 3600);
    return {.fault = Fault::None,
            .seconds = level(30, 200) * 60 / rpm,
            .rateHz = rateHz,
            .rpm = rpm,
            .bearing = {oneOf(std::array{"6205", "6203", "ZA-2115", "UER204", "MFPT rig", "FEMTO rig"})},
            .impactG = level(0.1, 3),
            .resonanceHz = rateHz * random.uniform(0.1, 0.35),
            .imbalanceG = level(0.01, 0.5),
            .snrDb = random.uniform(0, 40),
            .seed = seed,
            .misalignmentG = level(0.005, 0.3),
            .gearTeeth = int(random.integer(11, 80)),
            .gearMeshG = level(0.02, 1),
            .mainsHz = oneOf(std::array{50.0, 60.0}) + random.uniform(-0.04, 0.04),
            .mainsG = level(0.005, 0.3),
            .strayImpacts = level(0.2, 30)};
}

Recording simulate(const Simulation& simulation, const Job& job, Mechanics* mechanics) {
    constexpr double mostSimulated = 2e8;
    const double length = std::round(simulation.seconds * simulation.rateHz);
    if (length < shortestExcerpt || length > mostSimulated)
        fail("A simulation has %1 to %2 samples, not %3.", shortestExcerpt, mostSimulated, length);
    const FaultOrders orders = ordersOf(simulation.bearing).value();
    const double topRpm = std::max(simulation.rpm, simulation.endRpm);
    if (topRpm / 30 *
            std::max({impactOrder(orders, simulation.fault), impactOrder(orders, simulation.secondFault), 3.0}) >
        simulation.rateHz)
        fail("%1 rpm is too fast to simulate at %2 samples a second.", topRpm, simulation.rateHz);

    Random random{simulation.seed, std::uint64_t(simulation.fault)};
    // Its own stream, so that adding a gearbox or a second fault leaves the rest of the signal as it was.
    Random plant{simulation.seed, std::uint64_t(simulation.secondFault), 1};
    Impacts impacts(simulation, simulation.fault, orders, random);
    Impacts secondImpacts(simulation, simulation.secondFault, orders, plant);
    const double ringHz = simulation.resonanceHz > 0 ? simulation.resonanceHz : std::min(3000.0, simulation.rateHz / 4);
    const auto pole = fullTurn * ringHz * std::complex(-simulation.damping, 1.0);
    const auto decay = std::exp(pole / simulation.rateHz);
    // Surface roughness rings the housing in a healthy bearing too, at this RMS.
    constexpr double roughnessG = 0.03;
    const double roughness = roughnessG * std::sqrt(2 * (1 - std::norm(decay)));
    const Tones tones(simulation, random, plant);

    std::vector<float> samples(static_cast<std::size_t>(length));
    std::complex<double> ringing;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (i % 65536 == 0)
            job.advance(double(i) / length);
        const double seconds = double(i) / simulation.rateHz;
        ringing = ringing * decay + impacts.takeUntil(seconds, pole) + roughness * random.normal();
        ringing += secondImpacts.takeUntil(seconds, pole);
        if (simulation.strayImpacts > 0 && plant.uniform(0, simulation.rateHz) < simulation.strayImpacts)
            ringing += simulation.impactG * plant.normal();
        samples[i] = float(ringing.imag() + tones.at(seconds));
    }
    if (mechanics) {
        secondImpacts.addTo(*mechanics);
        impacts.addTo(*mechanics);
    }
    const double noise = statistics(samples).acRms * std::pow(10, -simulation.snrDb / 20);
    for (float& sample : samples)
        sample += float(noise * random.normal());

    const QString source = phrase("the simulator");
    Recording recording{.name = phrase("%1 (simulated)", phrase(nameOf(faultNames, simulation.fault).title)),
                        .channels = {{.name = "simulated_g",
                                      .samples = Samples(std::move(samples)),
                                      .unit = "g",
                                      .rateHz = Sourced{simulation.rateHz, source},
                                      .bearing = simulation.bearing}},
                        .rpm = Sourced{60 * shaftHzAt(simulation, simulation.seconds / 2), source},
                        .demo = nameOf(faultNames, simulation.fault).key};
    if (simulation.endRpm > 0)
        recording.channels.push_back(tachometerOf(simulation, recording.channels.front()));
    return recording;
}

} // namespace raceway
