#pragma once

// A report as plain values, made part by part so that a long one never holds all its recordings.

#include "core/project/captions.h"
#include "core/project/project.h"

#include <variant>

namespace raceway {

/// A view's result, or why there is none. One view that cannot be made does not cost the reader the others.
template <typename Result>
struct Attempt {
    std::optional<Result> result;
    QString problem;
};

using ViewResult =
    std::variant<SpectrumAnalysis, EnvelopeAnalysis, Scalogram, ModeAnalysis, Kurtogram, Cepstrum, CoherenceAnalysis>;

/// The head of page one. With several recordings it has their table, worst first.
struct Cover {
    ReportOptions options;
    QString subtitle;
    QString headline;
    QList<QStringList> summary;
};

struct RecordingSection {
    Subject subject;
    ViewSettings settings;
    Diagnosis diagnosis;
    Wording wording; ///< The diagnosis in words, or the analyst's in their place.
    bool followsCover = false;
    Waveform waveform;
    std::vector<std::pair<View, Attempt<ViewResult>>> views;
    std::optional<Attempt<Prediction>> prediction;
};

struct ExperimentSection {
    ExperimentResult result;
    std::vector<Specimen> specimens;
};

/// Enough to repeat every figure.
struct Appendix {
    QList<std::pair<QString, Facts>> groups;
    QStringList omissions;
};

using ReportPart = std::variant<Cover, RecordingSection, Trend, RunResult, ExperimentSection, Appendix>;

struct ReportRequest {
    ReportOptions options;
    ViewSettings settings;
    std::vector<Entry> entries;
    SubjectOpener open;
    std::optional<Entry> overlay;
    BatchRequest trend;
    std::shared_ptr<const Model> model;
    bool classifies = true; ///< Whether the model's answer for each recording is wanted.
    DeviceChoice device = DeviceChoice::Auto;
    WarningHandler onWarning;
    std::optional<RunResult> evaluation;
    std::optional<ExperimentResult> experiment;
};

/// What the project's report options ask for, but for the model. `fallback` is laid over each recording.
ReportRequest reportRequestOf(const Project& project, const Overrides& fallback = {});

/// Gives `take` each part in turn. Returns why files were left out. Throws Error when none can be read.
QStringList prepareReport(const ReportRequest& request, const std::function<void(ReportPart)>& take,
                          const Job& job = {});

/// A diagnosis in the words that a report starts from.
Wording wordingOf(const Diagnosis& diagnosis);

/// The pictures of a gallery experiment.
std::vector<Specimen> specimensOf(const ExperimentResult& result);

} // namespace raceway
