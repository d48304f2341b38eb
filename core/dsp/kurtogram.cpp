#include "core/dsp/kurtogram.h"

#include "core/base/parallel.h"
#include "core/dsp/subbands.h"

namespace raceway {

Kurtogram kurtogram(const Excerpt& excerpt, const Job& job) {
    // The kurtosis of fewer points than this is mostly chance.
    constexpr Index fewestPoints = 128;
    constexpr Index mostBands = 96;
    const std::vector<Span> stretches = stretchesOf(excerpt.span, Index(1) << 18);
    const Index finest = std::min(mostBands, stretches.front().count / 2 / fewestPoints);
    if (finest < 2)
        fail("A kurtogram needs at least %1 samples, not %2.", 4 * fewestPoints, excerpt.span.count);

    Kurtogram result;
    std::vector<Kurtogram::Cell*> cells;
    for (Index bands = 1; bands <= finest; bands = bands == 1 ? 2 : bands % 3 == 0 ? bands / 3 * 4 : bands / 2 * 3) {
        const double widthHz = excerpt.rateHz / 2 / double(bands);
        auto& level = result.levels.emplace_back(bands);
        for (Index i = 0; i < bands; ++i) {
            level[i].band = {double(i) * widthHz, double(i + 1) * widthHz};
            cells.push_back(&level[i]);
        }
    }
    for (Index i = 0; i < std::ssize(stretches); ++i) {
        job.advance(double(i) / double(stretches.size()));
        const Subbands subbands(excerpt.samples.view(stretches[i]), excerpt.rateHz);
        parallelFor(std::ssize(cells), job.silent(), [&](Index cell) {
            const double kurtosis = subbands.squaredEnvelope(cells[cell]->band, 0).kurtosis;
            cells[cell]->kurtosis += kurtosis > 0 ? (kurtosis - 2) / double(stretches.size()) : 0;
        });
    }
    result.highest = *std::ranges::max(cells, {}, &Kurtogram::Cell::kurtosis);
    return result;
}

} // namespace raceway
