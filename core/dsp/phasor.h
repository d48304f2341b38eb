#pragma once

#include "core/base/parallel.h"
#include "core/dsp/lane_fft.h"

namespace raceway {

/// A complex number for SIMD loops. std::complex checks each product for NaN, which keeps a loop from being vectorised.
/// Its operands go by value, since OpenMP keeps in memory whatever has its address taken in such a loop.
struct Phasor {
    float x, y;
};

RACEWAY_INLINE Phasor operator+(Phasor a, Phasor b) {
    return {a.x + b.x, a.y + b.y};
}

RACEWAY_INLINE Phasor operator-(Phasor a, Phasor b) {
    return {a.x - b.x, a.y - b.y};
}

RACEWAY_INLINE Phasor operator*(Phasor a, float factor) {
    return {a.x * factor, a.y * factor};
}

RACEWAY_INLINE Phasor operator*(Phasor a, Phasor b) {
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

RACEWAY_INLINE Phasor timesI(Phasor a) {
    return {-a.y, a.x};
}

RACEWAY_INLINE Phasor conjugate(Phasor a) {
    return {a.x, -a.y};
}

RACEWAY_INLINE Phasor at(const Complex* values, Index i) {
    const auto* parts = reinterpret_cast<const float*>(values);
    return {parts[2 * i], parts[2 * i + 1]};
}

RACEWAY_INLINE void put(Complex* values, Index i, Phasor value) {
    auto* parts = reinterpret_cast<float*>(values);
    parts[2 * i] = value.x;
    parts[2 * i + 1] = value.y;
}

RACEWAY_INLINE Phasor at(const ComplexLanes& values, Index lane) {
    return {values.real[lane], values.imaginary[lane]};
}

RACEWAY_INLINE void put(ComplexLanes& values, Index lane, Phasor value) {
    values.real[lane] = value.x;
    values.imaginary[lane] = value.y;
}

/// exp(i·(step·k + bend·k²)) for k from 0 to `count` − 1, each right to the last place or so.
std::vector<Complex> turnsOf(double step, Index count, double bend = 0);

} // namespace raceway
