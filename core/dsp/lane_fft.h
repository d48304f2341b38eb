#pragma once

#include "core/dsp/fft.h"

#include <array>

namespace raceway {

constexpr Index laneCount = 16;

/// One value of each of 16 signals, which SIMD registers hold side by side.
struct alignas(64) Lanes : std::array<float, laneCount> {};

struct ComplexLanes {
    Lanes real;
    Lanes imaginary;
};

/// Turns `count` runs of 16 values into one row of `count` for each of the first `width` lanes.
void transposeLanes(const Lanes* columns, Index count, Index width, float* rows);
void transposeLanes(const Complex* columns, Index count, Index width, Complex* rows);

/// The unnormalised inverse transforms of 16 signals at once. No value ever changes lane, which makes this several
/// times as fast as 16 calls of FFTW, and lets the caller treat the results side by side too.
class LaneFft {
public:
    /// `length` is 2 or more, with no prime factor above 5.
    explicit LaneFft(Index length);

    Index length() const { return std::ssize(places_); }
    /// In place, from `length()` bins in their natural order. Sample `i` ends at `places()[i]`.
    void invert(ComplexLanes* values) const;
    std::span<const int> places() const { return places_; }

private:
    /// Splits each run of `length` values into `radix` shorter transforms (decimation in frequency).
    struct Pass {
        int radix;
        Index length;
    };

    std::vector<Pass> passes_;
    std::vector<Complex> roots_; ///< exp(2πi·k / length)
    std::vector<int> places_;
};

} // namespace raceway
