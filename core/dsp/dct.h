#pragma once

#include "core/dsp/fft.h"

namespace raceway {

/// The DCT-II, X[k] = Σ x[n]·cos(πk(2n + 1)/2N), and its exact inverse, in place and for any length. One object may
/// run on many threads at once.
class Dct {
public:
    virtual ~Dct() = default;

    virtual void forward(std::span<float> values) const = 0;
    virtual void inverse(std::span<float> values) const = 0;
};

std::shared_ptr<const Dct> makeDct(Index length);

} // namespace raceway
