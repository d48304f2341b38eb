#include "core/dsp/phasor.h"

#include "core/base/memory.h"

namespace raceway {

std::vector<Complex> turnsOf(double step, Index count, double bend) {
    // A recurrence saves a sine and a cosine for each value. It is started afresh before its errors add up.
    constexpr Index run = 1024;
    using Exact = std::complex<double>;
    const auto times = [](Exact a, Exact b) {
        return Exact(a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real());
    };
    const Exact change = std::polar(1.0, 2 * bend);
    auto turns = zeros<Complex>(count);
    for (Index first = 0; first < count; first += run) {
        const auto k = double(first);
        Exact value = std::polar(1.0, (step + bend * k) * k);
        Exact ratio = std::polar(1.0, step + bend * (2 * k + 1));
        for (Index i = first; i < std::min(count, first + run); ++i) {
            turns[i] = Complex(value);
            value = times(value, ratio);
            ratio = times(ratio, change);
        }
    }
    return turns;
}

} // namespace raceway
