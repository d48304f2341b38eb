#pragma once

#include "core/base/names.h"

#include <vector>

namespace raceway {

enum class PaperSize { A4, Letter };

constexpr Names<PaperSize, 2> paperNames{{{PaperSize::A4, "a4", "A4"}, {PaperSize::Letter, "letter", "Letter"}}};

/// The views below the waveform.
enum class View { Spectrum, Envelope, Scalogram, Spectrogram, Modes, Kurtogram, Cepstrum, Coherence };

constexpr Names<View, 8> viewNames{{{View::Spectrum, "spectrum", "Spectrum"},
                                    {View::Envelope, "envelope", "Envelope"},
                                    {View::Scalogram, "scalogram", "Scalogram"},
                                    {View::Spectrogram, "spectrogram", "Spectrogram"},
                                    {View::Modes, "vmd", "VMD"},
                                    {View::Kurtogram, "kurtogram", "Kurtogram"},
                                    {View::Cepstrum, "cepstrum", "Cepstrum"},
                                    {View::Coherence, "coherence", "Coherence"}}};

/// The analyst's own words in place of the diagnosis. An empty one keeps Raceway's.
struct Wording {
    QString subject; ///< The key of the subject that they are about; empty for whichever is reported.
    QString verdict;
    QString severity;
    QString evidence; ///< One piece on each line.
    QString action;

    static constexpr std::array parts{&Wording::verdict, &Wording::severity, &Wording::evidence, &Wording::action};

    /// With each part that `other` has in place of its own.
    Wording replacedBy(const Wording& other) const {
        Wording merged = *this;
        for (const auto part : parts)
            merged.*part = (other.*part).isEmpty() ? this->*part : other.*part;
        return merged;
    }

    bool operator==(const Wording&) const = default;
};

enum class ReportScope { Shown, Open, Survey };

constexpr Names<ReportScope, 3> scopeNames{{{ReportScope::Shown, "shown", "The recording on view"},
                                            {ReportScope::Open, "open", "All open recordings"},
                                            {ReportScope::Survey, "survey", "The survey"}}};

struct ReportOptions {
    QString machine;
    QString point;
    QString date; ///< Empty: today.
    QString analyst;
    QString logo; ///< The path of a picture.
    Wording wording;
    PaperSize paper = PaperSize::A4;
    std::vector<View> views{View::Spectrum, View::Envelope, View::Scalogram, View::Modes};
    ReportScope scope = ReportScope::Shown;
    bool withTrend = true;
    bool withTraining = true;
};

} // namespace raceway
