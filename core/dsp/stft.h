#pragma once

#include "core/dsp/cwt.h"

namespace raceway {

/// A short-time Fourier transform with Hann frames that overlap by half, centred on every hop, ends reflected.
class StftPlan {
public:
    /// `frameLength` is even. Throws Error unless it is less than `signalLength`.
    StftPlan(Index frameLength, Index signalLength);

    Index rows() const { return fft_.length() / 2 + 1; }
    Index frames() const { return signalLength_ / (fft_.length() / 2) + 1; }
    /// Fills rows × `columns` peak amplitudes of the signal less its mean, from 0 Hz up. With fewer columns than
    /// frames, each holds the highest of its frames.
    void run(std::span<const float> signal, Index columns, std::span<float> magnitudes, const Job& job = {}) const;

private:
    Fft fft_;
    Index signalLength_;
    std::vector<float> weights_;
};

struct StftSettings {
    Index frameLength = 256;
    Index columns = 1920; ///< No more are made than there are frames.
};

/// The STFT in the same form as a scalogram, without a cone of influence.
Scalogram spectrogram(const Excerpt& excerpt, const StftSettings& settings = {}, const Job& job = {});

} // namespace raceway
