#include "core/dsp/lane_fft.h"

#include "core/dsp/phasor.h"

#include <cstring>
#include <numbers>

namespace raceway {
namespace {

/// Runs of this many values stay in the first-level cache through all their remaining passes.
constexpr Index cachedLength = 256;

// The inverse transforms of two to five values.

RACEWAY_INLINE std::array<Phasor, 2> butterfly(Phasor a, Phasor b) {
    return {a + b, a - b};
}

RACEWAY_INLINE std::array<Phasor, 3> butterfly(Phasor a, Phasor b, Phasor c) {
    const Phasor even = a - (b + c) * 0.5F;
    const Phasor odd = timesI(b - c) * (std::numbers::sqrt3_v<float> / 2);
    return {a + b + c, even + odd, even - odd};
}

RACEWAY_INLINE std::array<Phasor, 4> butterfly(Phasor a, Phasor b, Phasor c, Phasor d) {
    const Phasor odd = timesI(b - d);
    return {(a + c) + (b + d), (a - c) + odd, (a + c) - (b + d), (a - c) - odd};
}

RACEWAY_INLINE std::array<Phasor, 5> butterfly(Phasor a, Phasor b, Phasor c, Phasor d, Phasor e) {
    constexpr Phasor fifth{0.309016994F, 0.951056516F};
    constexpr Phasor twoFifths{-0.809016994F, 0.587785252F};
    const Phasor firstEven = a + (b + e) * fifth.x + (c + d) * twoFifths.x;
    const Phasor secondEven = a + (b + e) * twoFifths.x + (c + d) * fifth.x;
    const Phasor firstOdd = timesI((b - e) * fifth.y + (c - d) * twoFifths.y);
    const Phasor secondOdd = timesI((b - e) * twoFifths.y - (c - d) * fifth.y);
    return {a + (b + e) + (c + d), firstEven + firstOdd, secondEven + secondOdd, secondEven - secondOdd,
            firstEven - firstOdd};
}

/// One butterfly in one lane, on values `gap` apart. With `turns`, result j is multiplied by `turns[j]`.
template <std::size_t... J>
RACEWAY_INLINE void combine(ComplexLanes* first, Index gap, Index lane, const Phasor* turns,
                            std::index_sequence<J...>) {
    const auto results = butterfly(at(first[J * gap], lane)...);
    const std::array turned{(J > 0 && turns ? results[J] * turns[J] : results[J])...};
    (put(first[J * gap], lane, turned[J]), ...);
}

/// One pass over `count` values in runs of `length`. `roots[k * rootStep]` is exp(2πi·k / length).
template <int Radix>
RACEWAY_INLINE void splitRuns(ComplexLanes* values, Index count, Index length, const Complex* roots, Index rootStep) {
    const Index gap = length / Radix;
    for (ComplexLanes* run = values; run < values + count; run += length) {
#pragma omp simd
        for (Index lane = 0; lane < laneCount; ++lane)
            combine(run, gap, lane, nullptr, std::make_index_sequence<Radix>());
    }
    for (Index k = 1; k < gap; ++k) {
        std::array<Phasor, Radix> turns{};
#pragma GCC unroll 5
        for (Index j = 1; j < Radix; ++j)
            turns[j] = at(roots, j * k * rootStep);
        for (ComplexLanes* run = values; run < values + count; run += length) {
#pragma omp simd
            for (Index lane = 0; lane < laneCount; ++lane)
                combine(run + k, gap, lane, turns.data(), std::make_index_sequence<Radix>());
        }
    }
}

RACEWAY_SIMD void runPass(int radix, ComplexLanes* values, Index count, Index length, std::span<const Complex> roots) {
    const Index rootStep = std::ssize(roots) / length;
    switch (radix) {
    case 2: return splitRuns<2>(values, count, length, roots.data(), rootStep);
    case 3: return splitRuns<3>(values, count, length, roots.data(), rootStep);
    case 4: return splitRuns<4>(values, count, length, roots.data(), rootStep);
    default: return splitRuns<5>(values, count, length, roots.data(), rootStep);
    }
}

template <typename Item>
RACEWAY_SIMD void transpose(const Item* __restrict columns, Index count, Index width, Item* __restrict rows) {
    for (Index lane = 0; lane < width && width < laneCount; ++lane) {
        for (Index i = 0; i < count; ++i)
            rows[lane * count + i] = columns[i * laneCount + lane];
    }
    const Index whole = width == laneCount ? count : 0;
#pragma omp simd
    for (Index i = 0; i < whole; ++i) {
#pragma GCC unroll 16
        for (Index lane = 0; lane < laneCount; ++lane)
            std::memcpy(rows + lane * count + i, columns + i * laneCount + lane, sizeof(Item));
    }
}

} // namespace

void transposeLanes(const Lanes* columns, Index count, Index width, float* rows) {
    transpose(columns->data(), count, width, rows);
}

void transposeLanes(const Complex* columns, Index count, Index width, Complex* rows) {
    transpose(columns, count, width, rows);
}

LaneFft::LaneFft(Index length) : roots_(turnsOf(2 * std::numbers::pi / double(length), length)), places_{0} {
    places_.reserve(length);
    for (Index rest = length; rest > 1; rest /= passes_.back().radix) {
        const int radix = rest % 5 == 0 ? 5 : rest % 3 == 0 ? 3 : rest % 4 == 0 ? 4 : 2;
        passes_.push_back({radix, rest});
        const Index known = std::ssize(places_);
        for (Index i = known; i < radix * known; ++i)
            places_.push_back(places_[i - known] + int(rest / radix));
    }
}

void LaneFft::invert(ComplexLanes* values) const {
    // Depth first: a longer pass is made when the first of its cached runs comes up.
    const Index cached = std::ranges::find_if(passes_, [](Pass pass) { return pass.length <= cachedLength; })->length;
    for (Index first = 0; first < length(); first += cached) {
        for (const Pass pass : passes_) {
            if (first % pass.length == 0)
                runPass(pass.radix, values + first, std::max(pass.length, cached), pass.length, roots_);
        }
    }
}

} // namespace raceway
