#include "core/dsp/coherence.h"

#include "core/base/parallel.h"
#include "core/dsp/subbands.h"

#include <cmath>
#include <numeric>

namespace raceway {
namespace {

constexpr Index rows = 32;
constexpr Index mostColumns = 360;

/// |Σ X(f + α)·X*(f)| over the bins `band`, divided by the root of the two energies, for α of 0 to `shifts` bins.
/// The sums for all α are one cross-correlation.
std::vector<float> coherenceOf(const Subbands& subbands, Span band, Index shifts) {
    const auto bins = subbands.bins();
    const Span reach{band.first, std::min(band.count + shifts, std::ssize(bins) - band.first)};
    const Fft inverse(Fft::Kind::ComplexInverse, fastLength(band.count + shifts));
    Aligned<Complex> product = subbands.analytic(band, inverse);
    Aligned<Complex> sums = subbands.analytic(reach, inverse);
    for (Index i = 0; i < inverse.length(); ++i)
        product[i] *= std::conj(sums[i]);
    inverse.run(product, sums);

    std::vector<double> energyBelow(reach.count + 1);
    for (Index i = 0; i < reach.count; ++i)
        energyBelow[i + 1] = energyBelow[i] + power(bins[reach.first + i]);
    std::vector<float> coherence(shifts);
    for (Index shift = 0; shift < std::min(shifts, reach.count); ++shift) {
        const Index count = std::min(band.count, reach.count - shift);
        const double energies = energyBelow[count] * (energyBelow[shift + count] - energyBelow[shift]);
        // Towards half the sample rate too few pairs of bins are left to average over.
        if (energies > 0 && 2 * count > band.count)
            coherence[shift] =
                float(std::min(1.0, std::abs(sums[shift]) / double(inverse.length()) / std::sqrt(energies)));
    }
    return coherence;
}

} // namespace

Coherence cyclicCoherence(const Excerpt& excerpt, double highestHz, const Job& job) {
    constexpr Index shortest = 64 * rows;
    if (excerpt.span.count < shortest)
        fail("Cyclic coherence needs at least %1 samples, not %2.", shortest, excerpt.span.count);
    highestHz = std::min(highestHz, excerpt.rateHz / 4);
    const std::vector<Span> stretches = stretchesOf(excerpt.span, Index(1) << 18);
    const double resolutionHz = excerpt.rateHz / double(stretches.front().count);
    highestHz = std::max(highestHz, 8 * resolutionHz);
    const Index columns = std::min(mostColumns, Index(highestHz / resolutionHz));
    const double rowHz = excerpt.rateHz / 2 / rows;

    std::vector<float> values(rows * columns);
    for (Index i = 0; i < std::ssize(stretches); ++i) {
        job.advance(double(i) / double(stretches.size()));
        // Padding puts a bin near every cyclic frequency.
        const Subbands subbands(excerpt.samples.view(stretches[i]), excerpt.rateHz, 2);
        const auto shifts = Index(highestHz / subbands.binHz());
        // Every signal is coherent with itself at no shift.
        const auto firstShift = Index(4 * resolutionHz / subbands.binHz());
        parallelFor(rows, job.silent(), [&](Index row) {
            const std::vector<float> fine =
                coherenceOf(subbands, subbands.binsOf({double(row) * rowHz, double(row + 1) * rowHz}), shifts);
            std::vector<float> pooled(columns);
            for (Index shift = firstShift; shift < shifts; ++shift) {
                float& cell = pooled[Index(double(shift) * subbands.binHz() / highestHz * double(columns))];
                cell = std::max(cell, fine[shift]);
            }
            for (Index column = 0; column < columns; ++column)
                values[row * columns + column] += pooled[column] / float(stretches.size());
        });
    }
    return {{Samples(std::move(values)), columns, highestHz, excerpt.rateHz / 2}, resolutionHz};
}

} // namespace raceway
