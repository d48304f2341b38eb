#pragma once

#include "core/dsp/lane_fft.h"

namespace raceway {

/// Bailey's four steps: a transform as a table, whose columns and then rows go through LaneFft. It needs no planning,
/// which costs FFTW several times as much as the transform whenever the length is new.
class LongFft {
public:
    /// Whether `length` complex values are many enough, and have no prime factor above 5.
    static bool takes(Index length);
    explicit LongFft(Index length);

    /// The unnormalised inverse transform. The buffers must not overlap.
    void invert(const Complex* input, Complex* output) const;

private:
    LaneFft down_;
    LaneFft across_;
    std::vector<ComplexLanes> laneTurns_; ///< exp(2πi·row·lane / length)
    std::vector<Complex> groupTurns_;     ///< exp(2πi·16k / length)
};

/// The real transforms of twice the length that LongFft takes, as Fft::Kind describes them.
class LongRealFft {
public:
    explicit LongRealFft(Index length);

    void forward(const float* input, Complex* bins) const;
    void invert(Complex* bins, float* output) const;

private:
    Index half_;
    LongFft complex_;
    std::vector<Complex> turns_; ///< exp(2πi·k / length), up to a quarter turn.
};

} // namespace raceway
