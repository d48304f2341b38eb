#pragma once

#include "core/learning/trainer.h"

#include <QVariant>

namespace raceway {

enum class Experiment {
    Ablation,
    Fusion,
    Models,
    KFold,
    FewShot,
    Imbalanced,
    Noise,
    Robustness,
    Loads,
    Grid,
    Leakage,
    Tsne,
    Gallery,
    Costs
};

constexpr Names<Experiment, 14> experimentNames{{{Experiment::Ablation, "ablation", "Ablation"},
                                                 {Experiment::Fusion, "fusion", "Fusion methods"},
                                                 {Experiment::Models, "models", "Model comparison"},
                                                 {Experiment::KFold, "kfold", "Cross-validation"},
                                                 {Experiment::FewShot, "few-shot", "Few-shot"},
                                                 {Experiment::Imbalanced, "imbalanced", "Imbalanced classes"},
                                                 {Experiment::Noise, "noise", "Noise in training and test"},
                                                 {Experiment::Robustness, "robustness", "Noise in test only"},
                                                 {Experiment::Loads, "loads", "Across loads"},
                                                 {Experiment::Grid, "grid", "Grid over settings"},
                                                 {Experiment::Leakage, "leakage", "Leakage by split"},
                                                 {Experiment::Tsne, "tsne", "t-SNE of each branch"},
                                                 {Experiment::Gallery, "gallery", "Class gallery"},
                                                 {Experiment::Costs, "costs", "Parameters and FLOPs"}}};

struct ExperimentRequest {
    Experiment experiment = Experiment::Leakage;
    TrainRequest base; ///< Its seed is the first of `repeats` in a row.
    QString settings;  ///< The user's "key=value" pairs, already in `base`, to be laid over other models too.
    Index repeats = 3;
    Index folds = 5;
    QStringList grid; ///< One "key=value,value,..." for each axis.
    Index shard = 0;  ///< This process runs the trials whose position modulo `shards` is `shard`.
    Index shards = 1;
    QString folder; ///< Where finished trials are kept. Empty: the user's cache folder.
    /// One worker process for each entry, which becomes its CUDA_VISIBLE_DEVICES. Unset: one for each GPU, if the
    /// machine has several and the request may use them.
    std::optional<QStringList> workerGpus;
};

/// A figure that may be missing or repeated, such as the accuracy of each seed.
struct Spread {
    std::vector<double> values;

    std::optional<double> mean() const;
    /// The sample standard deviation; nothing for fewer than two values.
    std::optional<double> deviation() const;
};

struct ExperimentColumn {
    enum class Format { Text, Count, Percent, Number };

    QString key;
    QString title;
    Format format = Format::Number;
    QString deviationKey; ///< Set for a mean: the key of its standard deviation in each row.
};

struct Embedding {
    QString title;
    std::vector<Point> layout;
    std::vector<Index> labels;
};

struct GalleryItem {
    QString label;
    Excerpt window;
};

/// A table, with a chart of one of its columns or with pictures. A row lacks the keys that it has no figure for.
struct ExperimentResult {
    QString title;
    QString subtitle; ///< Model, dataset, seeds and device.
    QString caveat;
    std::vector<ExperimentColumn> columns; ///< The first names the row.
    QList<QVariantMap> rows;
    QString chartKey;
    bool complete = true;
    QStringList labels;
    std::vector<Embedding> embeddings;
    std::vector<GalleryItem> gallery;
    Wavelet galleryWavelet;
};

/// Runs the trials that are not yet kept in the request's folder, calling `onUpdate` with the table after each.
/// `control.finishEarly` is ignored: a trial is either whole or dropped.
ExperimentResult runExperiment(const Dataset& dataset, const ExperimentRequest& request, const RunControl& control = {},
                               const std::function<void(const ExperimentResult&)>& onUpdate = {});

/// How long the trials that are not yet kept would take.
Estimate estimateExperiment(const Dataset& dataset, const ExperimentRequest& request, const Job& job);

/// A cell as people read it, such as "99.31% ± 0.12".
QString cellText(const QVariantMap& row, const ExperimentColumn& column);

} // namespace raceway
