#include "core/dsp/vmd.h"

#include "core/base/parallel.h"
#include "core/signal/statistics.h"

#include <cmath>
#include <numeric>

// Mirroring both ends makes the signal even, so its spectrum is the real DCT-II: bin k lies at k / 2N cycles per
// sample and the whole iteration runs in place on real numbers.

namespace raceway {
namespace {

/// Bins taken through all modes at once, few enough to stay in the first-level cache.
constexpr Index blockBins = 1024;
/// Bins in one parallel task. Fixed, so that the sums round alike whatever the thread count.
constexpr Index taskBins = 32 * blockBins;

struct ModeSums {
    double power = 0;
    double moment = 0; ///< Power times distance from the centre.
    double change = 0;
};

/// Filters (residual + mode) into the mode. `offset` is the first bin's distance from the mode's centre.
RACEWAY_SIMD void updateBlock(float* mode, float* residual, int count, float offset, float binWidth, float alpha,
                              ModeSums& sums) {
    float power = 0;
    float moment = 0;
    float change = 0;
#pragma omp simd reduction(+ : power, moment, change)
    for (int i = 0; i < count; ++i) {
        const float distance = offset + float(i) * binWidth;
        const float available = residual[i] + mode[i];
        const float updated = available / (1 + alpha * distance * distance);
        change += (updated - mode[i]) * (updated - mode[i]);
        power += updated * updated;
        moment += updated * updated * distance;
        residual[i] = available - updated;
        mode[i] = updated;
    }
    sums.power += power;
    sums.moment += moment;
    sums.change += change;
}

RACEWAY_SIMD void scaleBy(std::span<float> values, double factor) {
#pragma omp simd
    for (Index i = 0; i < std::ssize(values); ++i)
        values[i] = float(values[i] * factor);
}

/// One sweep over all modes, whose spectra and residual `state` holds. Returns the relative change.
double iterate(Modes& state, float alpha, const Job& job) {
    const Index length = std::ssize(state.residual);
    const Index modeCount = std::ssize(state.modes);
    const double binWidth = 0.5 / double(length);
    const Index tasks = ceilDivide(length, taskBins);
    std::vector<std::array<ModeSums, mostModes>> sums(tasks);
    const auto sweep = [&](Index task) {
        for (Index bin = task * taskBins; bin < std::min(length, (task + 1) * taskBins); bin += blockBins) {
            for (Index k = 0; k < modeCount; ++k)
                updateBlock(&state.modes[k][bin], &state.residual[bin], int(std::min(blockBins, length - bin)),
                            float(double(bin) * binWidth - state.centres[k]), float(binWidth), alpha, sums[task][k]);
        }
    };
    if (tasks == 1)
        sweep(0);
    else
        parallelFor(tasks, job.silent(), sweep);

    double change = 0;
    for (Index k = 0; k < modeCount; ++k) {
        ModeSums total;
        for (const auto& task : sums)
            total = {total.power + task[k].power, total.moment + task[k].moment, total.change + task[k].change};
        if (total.power > 0) {
            state.centres[k] += total.moment / total.power;
            change += total.change / total.power;
        }
    }
    return change;
}

void sortByCentre(Modes& result) {
    for (auto first = result.centres.begin(); first != result.centres.end(); ++first) {
        const auto lowest = std::min_element(first, result.centres.end());
        std::swap(result.modes[first - result.centres.begin()], result.modes[lowest - result.centres.begin()]);
        std::iter_swap(first, lowest);
    }
}

Index checkedLength(const VmdSettings& settings, Index length) {
    if (settings.modes < 1 || settings.modes > mostModes)
        fail("VMD takes 1 to %1 modes, not %2.", mostModes, settings.modes);
    if (settings.alpha <= 0 || settings.alpha > 1e9 || settings.tolerance < 0)
        fail("VMD needs an alpha above 0 and up to 1e9, and a tolerance of 0 or more.");
    if (length > longestVmdSpan)
        fail("VMD takes at most %1 samples, not %2. Choose a shorter span.", longestVmdSpan, length);
    return length;
}

} // namespace

VmdPlan::VmdPlan(const VmdSettings& settings, Index length)
    : settings_(settings), dct_(makeDct(checkedLength(settings, length))) {}

Modes VmdPlan::run(std::span<const float> signal, const Job& job) const {
    Modes result;
    for (Index k = 0; k < settings_.modes; ++k) {
        result.modes.push_back(zeros<float>(signal.size()));
        result.centres.push_back(0.5 * double(k) / double(settings_.modes));
    }
    reserveLarge(result.residual, signal.size());
    result.residual.assign(signal.begin(), signal.end());
    const double energy = dot(signal, signal);
    result.converged = energy == 0;
    if (result.converged)
        return result;

    // Working at unit energy keeps float squares in range in any unit.
    scaleBy(result.residual, 1 / std::sqrt(energy));
    dct_->forward(result.residual);
    while (!result.converged && result.iterations < settings_.maxIterations) {
        job.advance(double(result.iterations++) / double(settings_.maxIterations));
        result.converged = iterate(result, float(settings_.alpha), job) < settings_.tolerance;
    }
    const auto toTime = [&](Index k) {
        dct_->inverse(result.modes[k]);
        scaleBy(result.modes[k], std::sqrt(energy));
    };
    if (std::ssize(signal) > 4 * blockBins) {
        parallelFor(settings_.modes, job.silent(), toTime);
    } else {
        for (Index k = 0; k < settings_.modes; ++k)
            toTime(k);
    }
    sortByCentre(result);

    std::ranges::copy(signal, result.residual.begin());
    for (Index k = 0; k < settings_.modes; ++k) {
        std::ranges::transform(result.residual, result.modes[k], result.residual.begin(), std::minus());
        for (Index other = 0; other < k; ++other)
            result.orthogonalityIndex += 2 * std::abs(dot(result.modes[k], result.modes[other])) / energy;
    }
    result.reconstructionError = std::sqrt(dot(result.residual, result.residual) / energy);
    return result;
}

} // namespace raceway
