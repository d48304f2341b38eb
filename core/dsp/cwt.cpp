#include "core/dsp/cwt.h"

#include "core/base/parallel.h"
#include "core/dsp/dwt.h"
#include "core/signal/statistics.h"

#include <cmath>
#include <mutex>
#include <numbers>

namespace raceway {
namespace {

using std::numbers::pi;

/// Gaussians are cut where they fall to a thousandth: this many standard deviations out.
constexpr double cutOff = 3.72;
/// Samples of a row for each bin of its band. The top of an impact is then missed by at most 4%.
constexpr double oversampling = 1.5;
constexpr Index usualFftLength = 4096;
constexpr Index longestReach = Index(1) << 20;

/// The wavelet's own width, widened where a tone midway between two rows would read under half its height.
double filterWidthHz(Wavelet wavelet, double hz, double rowSpacingHz) {
    const double own = hz * wavelet.relativeWidth();
    const double least = rowSpacingHz / 2 / std::sqrt(2 * std::numbers::ln2);
    return wavelet.family == Wavelet::Family::Morlet ? std::max(own, least) : own;
}

double timeWidthSeconds(double widthHz) {
    return 1 / (2 * pi * widthHz);
}

Band passedBand(Wavelet wavelet, CwtPlan::Row row) {
    return wavelet.family == Wavelet::Family::Morlet
               ? Band{row.hz - cutOff * row.widthHz, row.hz + cutOff * row.widthHz}
               : Band{0, row.hz * wavelet.highestRatio()};
}

/// Writes `scale` times the row's filter into one lane of `gains`, the first of which is at `firstHz`.
void fillGains(Wavelet wavelet, CwtPlan::Row row, double firstHz, double binHz, double scale, Index lane,
               std::span<Lanes> gains) {
    if (wavelet.family != Wavelet::Family::Morlet) {
        for (Index i = 0; i < std::ssize(gains); ++i)
            gains[i][lane] = float(scale * wavelet.response((firstHz + double(i) * binHz) / row.hz));
        return;
    }
    // A Gaussian's ratio of neighbours changes by a constant factor, which saves an exp() for each bin.
    const double step = binHz / row.widthHz;
    const double start = (firstHz - row.hz) / row.widthHz;
    const double ratioChange = std::exp(-step * step);
    double height = scale * std::exp(-start * start / 2);
    double ratio = std::exp(-start * step - step * step / 2);
    for (Lanes& gain : gains) {
        gain[lane] = float(height);
        height *= ratio;
        ratio *= ratioChange;
    }
}

/// Filters `bins` into `length` values. Bins beyond those wrap round, which is what sampling the rows at `length`
/// points does to their spectra.
RACEWAY_SIMD void applyGains(const Complex* bins, std::span<const Lanes> gains, ComplexLanes* filtered, Index length) {
    std::fill(filtered + std::min(length, std::ssize(gains)), filtered + length, ComplexLanes());
    for (Index i = 0, place = 0; i < std::ssize(gains); ++i, place = place + 1 == length ? 0 : place + 1) {
        const Complex bin = bins[i];
        ComplexLanes& sum = filtered[place];
        if (i < length)
            sum = {};
#pragma omp simd
        for (Index lane = 0; lane < laneCount; ++lane) {
            sum.real[lane] += bin.real() * gains[i][lane];
            sum.imaginary[lane] += bin.imag() * gains[i][lane];
        }
    }
}

RACEWAY_INLINE float powerIn(const ComplexLanes& values, Index lane) {
    return values.real[lane] * values.real[lane] + values.imaginary[lane] * values.imaginary[lane];
}

/// The highest magnitude of the rows in each column. `edges` are the columns' first samples, in samples of the signal,
/// each `scale` samples of a row long. The power at a column's first and last sample is interpolated.
RACEWAY_SIMD void poolMagnitudes(const ComplexLanes* rows, std::span<const int> places, std::span<const float> edges,
                                 float scale, Lanes* pooled) {
    const Index length = std::ssize(places);
    const auto sample = [&](Index i) { return rows + places[i < length ? i : 0]; };
    for (Index column = 0; column + 1 < std::ssize(edges); ++column) {
        Lanes highest{};
        const float from = edges[column] * scale;
        const float to = (edges[column + 1] - 1) * scale;
        for (const float edge : {from, to}) {
            const ComplexLanes& before = *sample(Index(edge));
            const ComplexLanes& after = *sample(Index(edge) + 1);
            const float share = edge - float(Index(edge));
#pragma omp simd
            for (Index lane = 0; lane < laneCount; ++lane) {
                const float power = powerIn(before, lane) + share * (powerIn(after, lane) - powerIn(before, lane));
                highest[lane] = power > highest[lane] ? power : highest[lane];
            }
        }
        for (Index i = Index(from) + 1; i <= Index(to); ++i) {
            const ComplexLanes& inside = *sample(i);
#pragma omp simd
            for (Index lane = 0; lane < laneCount; ++lane)
                highest[lane] = powerIn(inside, lane) > highest[lane] ? powerIn(inside, lane) : highest[lane];
        }
#pragma omp simd
        for (Index lane = 0; lane < laneCount; ++lane)
            pooled[column][lane] = std::sqrt(highest[lane]);
    }
}

} // namespace

CwtPlan::CwtPlan(const CwtSettings& settings, double rateHz, Index spanLength, Index margin)
    : wavelet_(settings.wavelet), rateHz_(rateHz), columns_(std::min(settings.columns, spanLength)),
      samplesInColumn_(double(spanLength) / double(columns_)) {
    const Band band = settings.band.value_or(Band{0, rateHz / 2});
    checkBand(band, rateHz);
    if (settings.rows < 2 || settings.rows > mostScalogramRows || columns_ < 1 ||
        columns_ > mostScalogramCells / settings.rows)
        fail("A scalogram has 2 to %1 rows and at most %2 cells, not %3 × %4.", mostScalogramRows, mostScalogramCells,
             settings.rows, columns_);
    const double spacingHz = band.widthHz() / double(settings.rows);
    const double longest =
        cutOff * rateHz * timeWidthSeconds(filterWidthHz(settings.wavelet, band.lowHz + spacingHz, spacingHz));
    if (longest > double(longestReach))
        fail("Rows %1 Hz apart are too close together at this sample rate. Use fewer rows or a wider band.", spacingHz);

    // Overlap-save: transforms short enough to stay in cache, whatever the span's length. Where there is no real
    // signal to take in, both ends share one stretch of padding.
    const auto padding = Index(longest) + 1;
    const Index blockFft = fastLength(std::max(usualFftLength, 6 * padding));
    const Index shortMargin = std::min(margin, padding);
    const Index wholeFft = fastLength(spanLength + shortMargin + padding);
    reach_ = wholeFft <= blockFft ? shortMargin : padding;
    blockLength_ = wholeFft <= blockFft ? spanLength : blockFft - 2 * padding;
    forward_.emplace(Fft::Kind::RealForward, std::min(wholeFft, blockFft));
    for (Index row = 1; row <= settings.rows; ++row) {
        const double hz = band.lowHz + double(row) * spacingHz;
        rows_.push_back({hz, filterWidthHz(wavelet_, hz, spacingHz)});
    }
    for (Index first = 0; first < settings.rows && wavelet_.family != Wavelet::Family::Dwt; first += laneCount)
        groups_.push_back(makeGroup(std::span(rows_).subspan(first, std::min(laneCount, settings.rows - first))));
}

CwtPlan::Group CwtPlan::makeGroup(std::span<const Row> rows) const {
    const Index length = forward_->length();
    const double binHz = rateHz_ / double(length);
    std::vector<Span> bins;
    for (const Row row : rows) {
        const Band passed = passedBand(wavelet_, row);
        const Index first = std::clamp<Index>(Index(std::ceil(passed.lowHz / binHz)), 1, length / 2);
        bins.push_back({first, std::clamp(Index(passed.highHz / binHz), first, length / 2) - first + 1});
    }
    Group group{std::ranges::min(bins, {}, &Span::first).first};
    group.gains.resize(bins.back().end() - group.firstBin);
    for (Index lane = 0; lane < std::ssize(rows); ++lane) {
        const auto gains = std::span(group.gains).subspan(bins[lane].first - group.firstBin, bins[lane].count);
        fillGains(wavelet_, rows[lane], double(bins[lane].first) * binHz, binHz, 2 / double(length), lane, gains);
        if (2 * (bins[lane].end() - 1) == length)
            gains.back()[lane] /= 2;
    }
    // Columns closer than the rows' samples would show the interpolation between them, so zooming in adds samples.
    const double bandBins = passedBand(wavelet_, rows.back()).widthHz() / binHz;
    const double wanted =
        std::clamp(3 * double(length) / samplesInColumn_, oversampling * bandBins, 4 * oversampling * bandBins);
    const Index samples = fastLength(std::min(length, Index(wanted) + 1));
    const bool isAsBefore = !groups_.empty() && groups_.back().inverse->length() == samples;
    group.inverse = isAsBefore ? groups_.back().inverse : std::make_shared<LaneFft>(samples);
    return group;
}

Span CwtPlan::columnsOf(Span block, Index spanLength) const {
    const auto columnOf = [&](Index sample) { return (2 * sample + 1) * columns_ / (2 * spanLength); };
    return {columnOf(block.first), columnOf(block.end() - 1) - columnOf(block.first) + 1};
}

void CwtPlan::transformBlock(std::span<const float> signal, Span span, Span block, float centre, float* pooled,
                             const Job& job) const {
    const Index length = forward_->length();
    const Index origin = span.first + block.first - reach_;
    Aligned<float> padded(length);
    const Index end = std::min(origin + block.count + 2 * reach_, std::ssize(signal));
    for (Index i = std::max<Index>(origin, 0); i < end; ++i)
        padded[i - origin] = signal[i] - centre;
    Aligned<Complex> bins(length / 2 + 1);
    forward_->run(padded, bins);

    const Span touched = columnsOf(block, span.count);
    std::vector<float> edges(touched.count + 1);
    for (Index i = 0; i <= touched.count; ++i) {
        const Index firstSample = ceilDivide(2 * span.count * (touched.first + i) - columns_, 2 * columns_);
        edges[i] = float(reach_ + std::clamp<Index>(firstSample - block.first, 0, block.count));
    }

    // Higher rows are never narrower, so the last group has the most samples.
    const auto rows = std::make_unique_for_overwrite<ComplexLanes[]>(groups_.back().inverse->length());
    std::vector<Lanes> columns(touched.count);
    Index rowsLeft = std::ssize(rows_);
    for (const Group& group : groups_) {
        job.throwIfStopped();
        const LaneFft& inverse = *group.inverse;
        applyGains(bins.data() + group.firstBin, group.gains, rows.get(), inverse.length());
        inverse.invert(rows.get());
        poolMagnitudes(rows.get(), inverse.places(), edges, float(inverse.length()) / float(length), columns.data());
        const Index width = std::min(laneCount, rowsLeft);
        transposeLanes(columns.data(), touched.count, width, pooled);
        pooled += width * touched.count;
        rowsLeft -= width;
    }
}

void CwtPlan::run(std::span<const float> signal, Span span, std::span<float> magnitudes, const Job& job) const {
    if (wavelet_.family == Wavelet::Family::Dwt) {
        std::vector<double> rowCycles(rows_.size());
        std::ranges::transform(rows_, rowCycles.begin(), [&](const Row& row) { return row.hz / rateHz_; });
        return dwtPicture(signal.subspan(span.first, span.count), rowCycles, columns_, magnitudes, job);
    }
    const auto centre = float(mean(signal.subspan(span.first, span.count)));
    const Index blocks = ceilDivide(span.count, blockLength_);
    if (blocks == 1)
        return transformBlock(signal, span, {0, span.count}, centre, magnitudes.data(), job);
    std::ranges::fill(magnitudes, 0.0F);
    std::mutex mergeMutex;
    parallelFor(blocks, job, [&](Index i) {
        const Span block{i * blockLength_, std::min(blockLength_, span.count - i * blockLength_)};
        const Span touched = columnsOf(block, span.count);
        const auto pooled = std::make_unique_for_overwrite<float[]>(rows_.size() * touched.count);
        transformBlock(signal, span, block, centre, pooled.get(), job);
        const std::scoped_lock lock(mergeMutex);
        for (Index row = 0; row < std::ssize(rows_); ++row) {
            float* cells = magnitudes.data() + row * columns_ + touched.first;
            const float* values = pooled.get() + row * touched.count;
            // Only a block's outer columns can be shared with another block.
            const Index last = touched.count - 1;
            const std::pair ends{std::max(cells[0], values[0]), std::max(cells[last], values[last])};
            std::copy_n(values, touched.count, cells);
            std::tie(cells[0], cells[last]) = ends;
        }
    });
}

Scalogram scalogram(const Excerpt& excerpt, const CwtSettings& settings, const Job& job) {
    const Index margin = std::max(excerpt.span.first, excerpt.samples.size() - excerpt.span.end());
    const CwtPlan plan(settings, excerpt.rateHz, excerpt.span.count, margin);
    std::vector<float> magnitudes(plan.rows().size() * plan.columns());
    plan.run(excerpt.samples.all(), excerpt.span, magnitudes, job);

    Scalogram result{.magnitudes = Samples(std::move(magnitudes)),
                     .columns = plan.columns(),
                     .startSeconds = excerpt.startSeconds(),
                     .endSeconds = excerpt.endSeconds(),
                     .recordingSeconds = double(excerpt.samples.size()) / excerpt.rateHz,
                     .method = phrase("Wavelet %1", settings.wavelet.name()),
                     .unit = excerpt.unit};
    for (const auto& row : plan.rows()) {
        result.rowHz.push_back(row.hz);
        // The e-folding time of the wavelet's envelope (Torrence and Compo, 1998).
        result.coneSeconds.push_back(std::numbers::sqrt2 * timeWidthSeconds(row.widthHz));
    }
    return result;
}

} // namespace raceway
