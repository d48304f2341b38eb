#pragma once

#include "core/base/names.h"
#include "core/datasets/dataset.h"

namespace raceway {

enum class SplitKind { Auto, Group, Condition, Recording, Time, Random };

constexpr Names<SplitKind, 6> splitNames{{{SplitKind::Auto, "auto", "Strictest possible"},
                                          {SplitKind::Group, "group", "Unseen bearings"},
                                          {SplitKind::Condition, "condition", "Unseen condition"},
                                          {SplitKind::Recording, "recording", "Unseen recordings"},
                                          {SplitKind::Time, "time", "Time split"},
                                          {SplitKind::Random, "random", "Shuffled (optimistic)"}}};

/// The papers' window counts. Each implies the random split.
enum class Protocol { None, Scbm, FewShot, Imbalanced, Tf };

constexpr Names<Protocol, 5> protocolNames{{{Protocol::None, "none", "All windows"},
                                            {Protocol::Scbm, "scbm", "SCBM-Net paper (140/60)"},
                                            {Protocol::FewShot, "few-shot", "Few-shot (60/140)"},
                                            {Protocol::Imbalanced, "imbalanced", "Imbalanced"},
                                            {Protocol::Tf, "tf", "TF paper (400/100)"}}};

struct Window {
    Index source = 0;
    Index first = 0;
    Span room; ///< The stretch of the source within which augmentation may move the window.
};

struct SplitRequest {
    SplitKind kind = SplitKind::Auto;
    Protocol protocol = Protocol::None;
    double overlap = 0.5;
    Index trainPerClass = 0; ///< Most windows of a class on the training side, validation included. 0: all.
    Index folds = 0;         ///< For cross-validation. 0 holds out about 30%.
    Index fold = 0;
    QString testCondition; ///< For the condition split. Empty: drawn by the seed.
};

struct Split {
    SplitKind kind = SplitKind::Time;
    Index window = 0;
    std::vector<Window> training;
    std::vector<Window> validation; ///< Out of the training side, by the same rule where the data allows, else by time.
    std::vector<Window> test;       ///< Shuffled, like `validation`, so that any first part is a fair sample.
};

/// The splits that `dataset` allows, strictest first.
std::vector<SplitKind> allowedSplits(const Dataset& dataset);

/// The most folds that `kind` allows: the fewest bearings, conditions or recordings of any class.
Index mostFolds(const Dataset& dataset, SplitKind kind);

/// The split that `request` comes to. Throws Error when the dataset does not allow it.
SplitKind resolveSplit(const Dataset& dataset, const SplitRequest& request);

/// Throws Error, naming the class or file, when a side would be left without windows.
Split makeSplit(const Dataset& dataset, const SplitRequest& request, Index window, std::uint64_t seed);

/// One sentence on what a score under `kind` does and does not show.
QString explainSplit(SplitKind kind);

/// Windows at even steps through `stretch` of a source.
void cutWindows(Index source, Span stretch, Index window, double overlap, std::vector<Window>& windows);

} // namespace raceway
