#include "core/dsp/order_tracking.h"

#include "core/base/parallel.h"
#include "core/dsp/interpolation.h"
#include "core/io/units.h"

#include <cmath>
#include <numeric>

namespace raceway {
namespace {

/// The times at which the trace rises through the middle of its range, having been in its lowest third since.
std::vector<double> pulseTimes(const Excerpt& tachometer) {
    const auto values = tachometer.view();
    const auto [low, high] = std::ranges::minmax(values);
    const float middle = (low + high) / 2;
    std::vector<double> times;
    bool armed = false;
    for (Index i = 0; i < std::ssize(values); ++i) {
        if (armed && values[i] > middle)
            times.push_back((double(i) - (values[i] - middle) / (values[i] - values[i - 1])) / tachometer.rateHz);
        armed = values[i] < low + (high - low) / 3 || (armed && values[i] <= middle);
    }
    return times;
}

/// The times at which a trace of the speed has added up to one more turn.
std::vector<double> turnTimes(const Excerpt& rpm) {
    std::vector<double> times;
    double turns = 0;
    const auto values = rpm.view();
    for (Index i = 1; i < std::ssize(values); ++i) {
        const double step = std::abs(values[i - 1] + values[i]) / 120 / rpm.rateHz;
        if (step > 1e3)
            fail("A speed of %1 rpm cannot be right.", values[i]);
        turns += step;
        while (turns >= 1) {
            turns -= 1;
            times.push_back((double(i) - turns / step) / rpm.rateHz);
        }
    }
    return times;
}

/// Keeps the pulses that lie within the signal and are not from a crawling start or end.
void trimAndCheck(std::vector<double>& times, double firstSeconds, double lastSeconds) {
    std::erase_if(times, [&](double time) { return time < firstSeconds || time > lastSeconds; });
    std::vector<double> periods(times.size());
    std::adjacent_difference(times.begin(), times.end(), periods.begin());
    constexpr Index fewest = 4;
    if (std::ssize(times) < fewest)
        fail("The tachometer has %1 pulses; at least %2 are needed.", times.size(), fewest);
    constexpr double widestRange = 8;
    const double slowest = widestRange * *std::min_element(periods.begin() + 1, periods.end());
    const auto isFast = [&](double period) { return period <= slowest; };
    const Index first = std::find_if(periods.begin() + 1, periods.end(), isFast) - periods.begin();
    const Index end = periods.rend() - std::find_if(periods.rbegin(), periods.rend() - 1, isFast);
    for (Index i = first; i < end; ++i) {
        const bool jumps = i > first && std::abs(std::log(periods[i] / periods[i - 1])) > std::log(1.6);
        if (jumps || !isFast(periods[i]) || end - first < fewest - 1)
            fail("The tachometer's pulses are uneven near %1 s: one is missing or doubled, or the shaft stops.",
                 number(times[i - 1], 4));
    }
    times = {times.begin() + first - 1, times.begin() + end};
}

/// The time at `share` of the way from pulse `i` to the next, on a cubic through its neighbours.
double timeBetween(const std::vector<double>& times, Index i, double share) {
    const Index first = std::clamp<Index>(i - 1, 0, std::ssize(times) - 4);
    const double x = double(i - first) + share;
    const double* t = &times[first];
    const double second = t[2] - 2 * t[1] + t[0];
    const double third = t[3] - 3 * t[2] + 3 * t[1] - t[0];
    return t[0] + x * (t[1] - t[0] + (x - 1) / 2 * (second + (x - 2) / 3 * third));
}

} // namespace

Tracked trackOrders(const Samples& samples, double rateHz, const Excerpt& tachometer, double pulsesPerRevolution,
                    const Job& job) {
    const bool isSpeed = canonicalUnit(tachometer.unit) == "rpm";
    std::vector<double> times = isSpeed ? turnTimes(tachometer) : pulseTimes(tachometer);
    trimAndCheck(times, double(interpolationTaps) / rateHz, double(samples.size() - interpolationTaps) / rateHz);
    const Index pulses = std::ssize(times) - 1;
    double longest = 0;
    for (Index i = 0; i < pulses; ++i)
        longest = std::max(longest, times[i + 1] - times[i]);
    // As dense as the signal is where the shaft is slowest, so that nothing aliases.
    const auto points = Index(std::ceil(longest * rateHz));

    std::vector<float> tracked(pulses * points);
    constexpr double delay = 0.5 * interpolationTaps - 1;
    parallelFor(pulses, job, [&](Index pulse) {
        for (Index i = 0; i < points; ++i) {
            const double time =
                std::clamp(timeBetween(times, pulse, double(i) / double(points)), times.front(), times.back());
            tracked[pulse * points + i] = interpolate(samples.all(), time * rateHz - delay);
        }
    });
    const double pulseHz = double(pulses) / (times.back() - times.front());
    return {Samples(std::move(tracked)), pulseHz * double(points), 60 * pulseHz / (isSpeed ? 1 : pulsesPerRevolution)};
}

} // namespace raceway
