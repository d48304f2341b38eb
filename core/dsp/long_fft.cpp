#include "core/dsp/long_fft.h"

#include "core/base/parallel.h"
#include "core/dsp/phasor.h"

#include <cstring>
#include <numbers>

namespace raceway {
namespace {

using std::numbers::pi;

/// The most rows, up to the root of `length`, that fill whole lanes if any do.
Index rowsFor(Index length) {
    const Index step = length % (laneCount * laneCount) == 0 ? laneCount : 1;
    Index rows = Index(std::sqrt(double(length))) / step * step;
    while (length % (rows * step) != 0)
        rows -= step;
    return rows;
}

/// Takes the first `width` columns of a table whose rows lie `stride` apart.
RACEWAY_SIMD void readColumns(const Complex* table, Index rows, Index stride, Index width, ComplexLanes* columns) {
    for (Index row = 0; row < rows; ++row, table += stride) {
        if (width < laneCount) {
            columns[row] = {};
            for (Index lane = 0; lane < width; ++lane)
                put(columns[row], lane, at(table, lane));
            continue;
        }
        __builtin_prefetch(table + 8 * stride);
        __builtin_prefetch(table + 8 * stride + laneCount / 2);
#pragma omp simd
        for (Index lane = 0; lane < laneCount; ++lane)
            put(columns[row], lane, at(table, lane));
    }
}

RACEWAY_SIMD void writeColumns(const ComplexLanes* columns, std::span<const int> places, Index stride, Index width,
                               Complex* table) {
    for (const int place : places) {
        if (width < laneCount) {
            for (Index lane = 0; lane < width; ++lane)
                put(table, lane, at(columns[place], lane));
        } else {
#pragma omp simd
            for (Index lane = 0; lane < laneCount; ++lane)
                put(table, lane, at(columns[place], lane));
        }
        table += stride;
    }
}

/// Turns each row of the transformed `group` of columns by its twiddles, and leaves it in order in `turned`.
RACEWAY_SIMD void turnColumns(const ComplexLanes* columns, std::span<const int> places, const ComplexLanes* laneTurns,
                              const Complex* groupTurns, Index group, Complex* turned) {
    for (Index row = 0; row < std::ssize(places); ++row, turned += laneCount) {
        const Phasor turn = at(groupTurns, row * group);
        const ComplexLanes& values = columns[places[row]];
#pragma omp simd
        for (Index lane = 0; lane < laneCount; ++lane)
            put(turned, lane, at(values, lane) * (at(laneTurns[row], lane) * turn));
    }
}

/// Bins k and half − k of a real signal, and those of its even and odd samples packed as one complex signal, follow
/// from each other by one and the same step. With `Forward`, the packed ones come from an inverse transform.
template <bool Forward>
RACEWAY_INLINE void untanglePair(Complex* lows, Complex* highs, const Complex* turns, Index i) {
    const Phasor even = at(lows, i) + conjugate(at(highs, i));
    const Phasor odd = timesI((at(lows, i) - conjugate(at(highs, i))) * at(turns, i));
    put(lows, i, Forward ? conjugate(even - odd) * 0.5F : even + odd);
    put(highs, i, Forward ? (even + odd) * 0.5F : conjugate(even - odd));
}

RACEWAY_INLINE void copyReversed(const Complex* from, Index count, Complex* to) {
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        std::memcpy(to + i, from + count - 1 - i, sizeof(Complex));
}

template <bool Forward>
RACEWAY_SIMD void untangle(Complex* bins, Index half, const Complex* turns) {
    // The high bins are turned round first, since the compiler will not vectorise pairs that run backward.
    std::array<Complex, 128> highs;
    for (Index first = 0; first <= half / 2; first += std::ssize(highs)) {
        const Index count = std::min(std::ssize(highs), half / 2 + 1 - first);
        Complex* const mirror = bins + half - first - count + 1;
        copyReversed(mirror, count, highs.data());
#pragma omp simd
        for (Index i = 0; i < count; ++i)
            untanglePair<Forward>(bins + first, highs.data(), turns + first, i);
        copyReversed(highs.data(), count, mirror);
    }
}

} // namespace

bool LongFft::takes(Index length) {
    constexpr Index shortest = 2048;
    return length >= shortest && hasSmallFactors(length) && length % 7 != 0;
}

LongFft::LongFft(Index length)
    : down_(rowsFor(length)), across_(length / down_.length()), laneTurns_(down_.length()),
      groupTurns_(turnsOf(2 * pi * laneCount / double(length), length / laneCount + 1)) {
    for (Index lane = 0; lane < laneCount; ++lane) {
        const std::vector<Complex> turns = turnsOf(2 * pi * double(lane) / double(length), down_.length());
        for (Index row = 0; row < down_.length(); ++row)
            put(laneTurns_[row], lane, at(turns.data(), row));
    }
}

void LongFft::invert(const Complex* input, Complex* output) const {
    const Index rows = down_.length();
    const Index columns = across_.length();
    const auto lanes = std::make_unique_for_overwrite<ComplexLanes[]>(std::max(2 * rows, columns));
    auto* const turned = reinterpret_cast<Complex*>(lanes.get() + rows);
    for (Index first = 0; first < columns; first += laneCount) {
        const Index width = std::min(laneCount, columns - first);
        readColumns(input + first, rows, columns, width, lanes.get());
        down_.invert(lanes.get());
        turnColumns(lanes.get(), down_.places(), laneTurns_.data(), groupTurns_.data(), first / laneCount, turned);
        transposeLanes(turned, rows, width, output + first * rows);
    }
    for (Index first = 0; first < rows; first += laneCount) {
        const Index width = std::min(laneCount, rows - first);
        readColumns(output + first, columns, rows, width, lanes.get());
        across_.invert(lanes.get());
        writeColumns(lanes.get(), across_.places(), rows, width, output + first);
    }
}

LongRealFft::LongRealFft(Index length)
    : half_(length / 2), complex_(half_), turns_(turnsOf(2 * pi / double(length), half_ / 2 + 1)) {}

void LongRealFft::forward(const float* input, Complex* bins) const {
    complex_.invert(reinterpret_cast<const Complex*>(input), bins);
    bins[half_] = bins[0];
    untangle<true>(bins, half_, turns_.data());
}

void LongRealFft::invert(Complex* bins, float* output) const {
    bins[0].imag(0);
    bins[half_].imag(0);
    untangle<false>(bins, half_, turns_.data());
    complex_.invert(bins, reinterpret_cast<Complex*>(output));
}

} // namespace raceway
