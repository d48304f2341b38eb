#pragma once

#include "core/dsp/fft.h"
#include "core/dsp/taper.h"
#include "core/signal/recording.h"
#include "core/signal/series.h"

namespace raceway {

enum class Averaging { Rms, PeakHold, None };

constexpr Names<Averaging, 3> averagingNames{{{Averaging::Rms, "rms", "RMS"},
                                              {Averaging::PeakHold, "peak-hold", "Peak hold"},
                                              {Averaging::None, "none", "None"}}};

constexpr Index longestSegment = Index(1) << 25;

struct SpectrumSettings {
    Taper taper = Taper::Hann;
    Averaging averaging = Averaging::Rms;
    /// Samples in each averaged segment. 0 picks the least power of two that resolves 1 Hz. Without averaging the
    /// whole span is one segment.
    Index segment = 0;
};

/// A tone's frequency and height, corrected for where it falls between two bins.
struct Peak {
    double hz = 0;
    double amplitude = 0;
};

enum class Scaling { Peak, Rms, PeakToPeak, Density };

constexpr Names<Scaling, 4> scalingNames{{{Scaling::Peak, "peak", "peak"},
                                          {Scaling::Rms, "rms", "RMS"},
                                          {Scaling::PeakToPeak, "peak-to-peak", "peak-to-peak"},
                                          {Scaling::Density, "psd", "PSD"}}};

/// How a spectrum's values follow from the peak amplitudes that were measured.
struct Conversion {
    Scaling scaling = Scaling::Peak;
    double factor = 1;
    int integrations = 0; ///< Negative to differentiate.

    double apply(double hz, double amplitude) const;
    double undo(double hz, double value) const;
};

/// Amplitudes from 0 Hz up. Until it is converted, a sine of amplitude A reads A. Each segment's mean is removed.
struct Spectrum {
    Series amplitudes;
    QString unit;
    SpectrumSettings settings;
    Index averages = 0;
    double resolutionHz = 0; ///< One over a segment's duration; zero padding can space the bins more finely.
    std::vector<Peak> peaks; ///< Highest first.
    Conversion conversion;
};

Spectrum spectrum(const Excerpt& excerpt, const SpectrumSettings& settings = {}, const Job& job = {});

/// What is done to each segment before its spectrum is taken: envelope analysis demodulates it.
struct SegmentTransform {
    Index outputLength = 0;
    double outputRateHz = 0;
    double highestHz = 0; ///< Bins above this are dropped.
    /// Makes a worker, which owns its scratch, takes a segment and returns `outputLength` samples.
    std::function<std::function<std::span<const float>(std::span<const float>)>()> makeWorker;
};

/// Samples in one segment of `excerpt` under `settings`. Throws Error past `longestSegment`.
Index segmentLength(const Excerpt& excerpt, const SpectrumSettings& settings);

/// Welch's method over segments that overlap by at least half and cover the whole span.
Spectrum averagedSpectrum(const Excerpt& excerpt, const SpectrumSettings& settings, const SegmentTransform& transform,
                          const Job& job);

} // namespace raceway
