#include "core/diagnosis/pose.h"

#include <cmath>
#include <numbers>

namespace raceway {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// The count of impacts so far, rising evenly from one to the next.
std::optional<double> phaseOf(const std::vector<double>& times, double seconds) {
    if (times.size() < 2)
        return std::nullopt;
    const Index next =
        std::clamp<Index>(std::ranges::upper_bound(times, seconds) - times.begin(), 1, std::ssize(times) - 1);
    return double(next) - (times[next] - seconds) / (times[next] - times[next - 1]);
}

} // namespace

Pose poseAt(const Simulation& simulation, const Mechanics& mechanics, double seconds) {
    const FaultOrders orders = ordersOf(simulation.bearing).value();
    const double pitch = fullTurn / std::round(orders.bpfo + orders.bpfi);
    const auto phase = [&](Fault fault) { return phaseOf(mechanics.impacts.at(std::size_t(fault)), seconds); };
    Pose pose{.shaft = mechanics.startAngle + shaftAngleAt(simulation, seconds)};
    pose.cage = pose.shaft * orders.ftf;
    const auto inner = phase(Fault::Inner);
    if (phase(Fault::Outer) || phase(Fault::Cage)) {
        pose.cage = phase(Fault::Outer) ? pitch * *phase(Fault::Outer) : fullTurn * *phase(Fault::Cage);
        pose.shaft = inner ? pose.cage + pitch * *inner : pose.shaft;
    } else if (inner) {
        pose.cage = pose.shaft - pitch * *inner;
    }
    pose.spin = -(phase(Fault::Ball) ? std::numbers::pi * *phase(Fault::Ball) : pose.shaft * orders.bsf);
    return pose;
}

} // namespace raceway
