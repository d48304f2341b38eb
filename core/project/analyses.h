#pragma once

// The results behind each view, ready to be drawn. The window, the command line and the report all come here.

#include "core/diagnosis/diagnose.h"
#include "core/dsp/cepstrum.h"
#include "core/dsp/coherence.h"
#include "core/dsp/envelope.h"
#include "core/dsp/kurtogram.h"
#include "core/dsp/stft.h"
#include "core/dsp/vmd.h"
#include "core/signal/statistics.h"

namespace raceway {

/// What is being looked at.
struct Subject {
    Recording recording;
    Index channelIndex = 0;
    std::optional<Span> span; ///< Nothing: the whole channel.

    const Channel& channel() const { return recording.channels[channelIndex]; }
    /// Throws Error, naming the recording, when the rate is unknown or the span does not fit.
    Excerpt excerpt() const;
    std::optional<double> rpm() const { return recording.rpm ? std::optional(recording.rpm->value) : std::nullopt; }
    std::vector<FaultLine> lines() const { return faultLines(channel().bearing, recording.rpm, recording.machine); }
    /// Tells it from any other open channel.
    QString key() const { return recording.name + '\n' + recording.fingerprint + '\n' + channel().name; }
    QString title() const { return recording.name + " · " + channel().name; }
};

enum class AmplitudeScale { Linear, Log, Decibels };

constexpr Names<AmplitudeScale, 3> scaleNames{{{AmplitudeScale::Linear, "linear", "Linear"},
                                               {AmplitudeScale::Log, "log", "Logarithmic"},
                                               {AmplitudeScale::Decibels, "db", "Decibels"}}};

enum class FrequencyUnit { Hertz, Cpm, Orders };

constexpr Names<FrequencyUnit, 3> frequencyUnitNames{{{FrequencyUnit::Hertz, "hz", "Hz"},
                                                      {FrequencyUnit::Cpm, "cpm", "CPM"},
                                                      {FrequencyUnit::Orders, "orders", "orders"}}};

/// How frequencies, which results always hold in Hz, are shown.
struct FrequencyAxis {
    FrequencyUnit unit = FrequencyUnit::Hertz;
    double perHz = 1;

    QString unitName() const { return phrase(nameOf(frequencyUnitNames, unit).title); }
};

/// Throws Error for orders without a speed.
FrequencyAxis frequencyAxis(FrequencyUnit unit, std::optional<double> rpm);

struct ViewSettings {
    SpectrumSettings spectrum;
    FrequencyUnit frequencyUnit = FrequencyUnit::Hertz;
    QString spectrumUnit; ///< Empty: as recorded.
    Scaling scaling = Scaling::Peak;
    AmplitudeScale spectrumScale = AmplitudeScale::Linear;
    CwtSettings cwt;
    StftSettings stft;
    double rangeDb = 40; ///< Between the ends of the colour bar.
    VmdSettings vmd;
    std::optional<Band> envelopeBand;
    bool prewhiten = false; ///< Before the envelope is taken.
    Index harmonics = 3;
    QString overlay; ///< The `key` of the subject to draw behind the spectra.
};

struct Waveform {
    Series series; ///< The whole channel, over seconds.
    Span span;
    Statistics statistics; ///< Of `span`.
    QString unit;
};

/// Pass the channel's `series` from an earlier result to save building it again.
Waveform waveformOf(const Excerpt& excerpt, std::optional<Series> series = std::nullopt);

/// Another recording's spectrum, taken in the same way. On an axis of orders it is stretched to the subject's speed.
struct Overlay {
    QString name;
    Series amplitudes;
};

/// A spectrum with all that is drawn on it.
struct SpectrumAnalysis {
    Spectrum spectrum;
    FrequencyAxis axis;
    std::vector<FaultLine> lines;
    std::optional<Overlay> overlay;
};

struct EnvelopeAnalysis : SpectrumAnalysis {
    Band band;
    bool prewhitened = false;
    Spectrum carrier; ///< The signal's own spectrum, on which the band is chosen.
};

/// Both throw Error when the `baseline` cannot be put in the subject's unit.
SpectrumAnalysis analyseSpectrum(const Subject& subject, const ViewSettings& settings,
                                 const std::optional<Subject>& baseline = {}, const Job& job = {});
/// Leaves `carrier` empty, since only a plot needs it.
EnvelopeAnalysis analyseEnvelope(const Subject& subject, const ViewSettings& settings,
                                 const std::optional<Subject>& baseline = {}, const Job& job = {});
EnvelopeAnalysis withCarrier(EnvelopeAnalysis analysis, const Subject& subject, const Job& job = {});

struct CoherenceAnalysis {
    Coherence coherence;
    FrequencyAxis axis;
    std::vector<FaultLine> lines;
};

CoherenceAnalysis analyseCoherence(const Subject& subject, const ViewSettings& settings, const Job& job = {});

/// A little past the last harmonic of the fastest fault, or 500 Hz without one.
double faultReachHz(std::span<const FaultLine> lines, Index harmonics);

Diagnosis diagnose(const Subject& subject, const Job& job = {});

/// The name of the fault harmonic within 1.5% of `hz`, such as "BPFI" or "2 × BPFO"; empty when there is none.
QString nearestFaultLine(std::span<const FaultLine> lines, double hz);

struct ModeAnalysis {
    struct Part {
        Series signal;
        Spectrum spectrum;
        Spectrum envelope;
        double centreHz = 0;
    };

    std::vector<Part> modes;
    Series original, reconstruction, residual;
    Modes summary; ///< Without its signals, which the parts hold.
    VmdSettings settings;
    std::vector<FaultLine> lines;
    QString unit;
};

/// Takes the spectra of `modes`, which were found in the subject's span.
ModeAnalysis analyseModes(const Subject& subject, const VmdSettings& settings, Modes modes, const Job& job = {});
ModeAnalysis analyseModes(const Subject& subject, const VmdSettings& settings, const Job& job = {});

/// One class of a gallery.
struct Specimen {
    QString label;
    Series waveform;
    Spectrum spectrum;
    Scalogram scalogram;
};

Specimen specimenOf(const QString& label, const Excerpt& excerpt, Wavelet wavelet);

} // namespace raceway
