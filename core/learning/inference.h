#pragma once

#include "core/learning/model.h"
#include "core/signal/series.h"

namespace raceway {

struct Prediction {
    QString label; ///< The likeliest class. It means nothing when the recording is unfamiliar.
    double probability = 0;
    std::vector<double> probabilities; ///< Of each class, averaged over the windows.
    Index windows = 0;
    QString unfamiliar; ///< Why the recording is unlike the training data; empty when it is like it.
    bool wasTrainedOn = false;
    std::optional<Series> attention; ///< Over time in seconds, if the model pools by attention. Even weights are 1.
};

/// A model made ready to run. `model` must outlive it.
class Predictor {
public:
    Predictor(const Model& model, DeviceChoice device, const WarningHandler& onWarning = {});

    /// Classifies a channel, or `span` of it, from up to 1,000 windows spread over it.
    Prediction predict(const Recording& recording, Index channel, std::optional<Span> span = std::nullopt,
                       const Job& job = {});

    /// Scores every window of `dataset` that shares no sample with the model's training or validation data.
    /// The dataset must be at the model's rate.
    RunResult evaluate(const Dataset& dataset, std::optional<Noise> noise = std::nullopt,
                       const RunControl& control = {});

    /// Scores the given windows of a dataset that has the model's own labels.
    Assessment assessWindows(const Dataset& dataset, std::vector<Window> windows, std::optional<Noise> noise,
                             const Job& job, const std::function<void(const Readings&)>& afterBatch = {});

private:
    const Model& model_;
    InputMaker inputs_;
    Device device_;
    std::unique_ptr<Classifier> classifier_;
};

/// `caveat` followed by what else a reader of the score must know: added noise, simulated data.
QString withConditions(QString caveat, const Dataset& dataset, std::optional<Noise> noise);

} // namespace raceway
