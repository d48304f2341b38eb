#include "core/signal/series.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace raceway {
namespace {

constexpr Index leafSize = 128;

Extent merge(Extent a, Extent b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

/// Folds the last `Lanes` values and every run of as many before them, which may overlap: no value needs a turn of
/// its own. `count` is at least `Lanes`.
template <int Lanes>
RACEWAY_INLINE Extent scanInLanes(const float* values, Index count) {
    std::array<float, Lanes> lows{};
    std::copy_n(values + count - Lanes, Lanes, lows.begin());
    std::array highs = lows;
    for (const float* run = values; run + Lanes < values + count; run += Lanes) {
#pragma omp simd
        for (int lane = 0; lane < Lanes; ++lane) {
            lows[lane] = run[lane] < lows[lane] ? run[lane] : lows[lane];
            highs[lane] = run[lane] > highs[lane] ? run[lane] : highs[lane];
        }
    }
    float low = Extent().low;
    float high = Extent().high;
#pragma omp simd reduction(min : low) reduction(max : high)
    for (int lane = 0; lane < Lanes; ++lane) {
        low = lows[lane] < low ? lows[lane] : low;
        high = highs[lane] > high ? highs[lane] : high;
    }
    return {low, high};
}

RACEWAY_SIMD Extent scan(const float* values, Index count) {
    constexpr int lanes = 16;
    return count >= lanes ? scanInLanes<lanes>(values, count) : count > 0 ? scanInLanes<1>(values, count) : Extent();
}

} // namespace

Series::Series(Samples values, double origin, double step) : values_(std::move(values)), origin_(origin), step_(step) {
    std::vector<std::vector<Extent>> levels(1);
    levels[0].resize(size() / leafSize);
    for (Index leaf = 0; leaf < std::ssize(levels[0]); ++leaf)
        levels[0][leaf] = scan(values_.all().data() + leaf * leafSize, leafSize);
    while (levels.back().size() > 1) {
        std::vector<Extent> level(levels.back().size() / 2);
        for (Index i = 0; i < std::ssize(level); ++i)
            level[i] = merge(levels.back()[2 * i], levels.back()[2 * i + 1]);
        levels.push_back(std::move(level));
    }
    levels_ = std::make_shared<const std::vector<std::vector<Extent>>>(std::move(levels));
}

Index Series::nearest(double position) const {
    return std::llround(std::clamp((position - origin_) / step_, 0.0, double(std::max<Index>(size() - 1, 0))));
}

Extent Series::extent(Span span) const {
    const float* data = values_.all().data();
    Index first = ceilDivide(span.first, leafSize);
    Index end = span.end() / leafSize;
    if (first >= end)
        return scan(data + span.first, span.count);
    Extent result;
    if (span.first < first * leafSize)
        result = scan(data + span.first, first * leafSize - span.first);
    if (end * leafSize < span.end())
        result = merge(result, scan(data + end * leafSize, span.end() - end * leafSize));
    for (auto level = levels_->begin(); first < end; ++level, first /= 2, end /= 2) {
        if (first % 2 == 1)
            result = merge(result, (*level)[first++]);
        if (end % 2 == 1)
            result = merge(result, (*level)[--end]);
    }
    return result;
}

std::vector<Extent> Series::columns(double from, double to, Index count) const {
    const double start = (from - origin_) / step_;
    const double width = (to - from) / step_ / double(count);
    const auto grain = Index(std::bit_floor(std::uint64_t(width / 8)));
    const bool snaps = grain >= leafSize;
    const Index last = nearest(to);
    std::vector<Extent> extents(count);
    Index first = nearest(from);
    for (Index column = 0; column < count; ++column) {
        const auto edge = Index(start + double(column + 1) * width + (snaps ? double(grain) : 1) / 2);
        const Index next = column + 1 == count ? last : std::clamp(snaps ? edge & -grain : edge, first, last);
        // Narrow columns share the value on their edge. Wide ones would wait for memory to fetch it.
        const bool sharesEdge = !snaps || next == last;
        Extent& own = extents[column] = extent({first, next - first + Index(sharesEdge)});
        if (column > 0)
            own = {std::min(own.low, extents[column - 1].high), std::max(own.high, extents[column - 1].low)};
        first = next;
    }
    return extents;
}

} // namespace raceway
