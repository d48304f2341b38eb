#include "core/datasets/split.h"

#include "core/base/random.h"
#include "core/datasets/folds.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace raceway {
namespace {

constexpr double testShare = 0.3;
constexpr double validationShare = 1.0 / 7; ///< Of the training side.

std::vector<Index> allSources(const Dataset& dataset) {
    std::vector<Index> sources(dataset.sources.size());
    std::iota(sources.begin(), sources.end(), 0);
    return sources;
}

/// The part of `count` things that a request holds out for testing.
Span testPart(Index count, const SplitRequest& request) {
    if (request.folds == 0)
        return {count - Index(testShare * double(count)), Index(testShare * double(count))};
    const Index first = count * request.fold / request.folds;
    return {first, count * (request.fold + 1) / request.folds - first};
}

class Splitter {
public:
    Splitter(const Dataset& dataset, const SplitRequest& request, Index window, std::uint64_t seed)
        : dataset_(dataset), request_(request), random_{seed, 1},
          split_{.kind = resolveSplit(dataset, request), .window = window} {}

    Split make() {
        for (const Source& source : dataset_.sources) {
            if (source.channel.samples.size() < split_.window)
                fail("%1 has %2 samples at %3 Hz, fewer than one window of %4. Remove it or use a shorter window.",
                     source.file, source.channel.samples.size(), dataset_.rateHz, split_.window);
        }
        if (split_.kind == SplitKind::Random)
            shuffleWindows();
        else if (split_.kind == SplitKind::Time)
            cutByTime();
        else
            holdOutSources();
        for (auto* windows : {&split_.training, &split_.validation, &split_.test})
            random_.shuffle(*windows);
        limitTrainingSide();
        checkClasses();
        return std::move(split_);
    }

private:
    Index lengthOf(Index source) const { return dataset_.sources[source].channel.samples.size(); }
    Index labelOf(const Window& window) const { return dataset_.sources[window.source].label; }

    void cut(Index source, Span stretch, std::vector<Window>& windows) const {
        cutWindows(source, stretch, split_.window, request_.overlap, windows);
    }

    void cutTrainingAndValidation(Index source, Span stretch) {
        const Index wanted = std::max(split_.window, Index(validationShare * double(stretch.count)));
        const Index held = stretch.count >= 2 * wanted ? wanted : 0;
        cut(source, {stretch.first, stretch.count - held}, split_.training);
        cut(source, {stretch.end() - held, held}, split_.validation);
    }

    void cutByTime() {
        for (const Index source : allSources(dataset_)) {
            const Span test = testPart(lengthOf(source), request_);
            const Span before{0, test.first};
            const Span after{test.end(), lengthOf(source) - test.end()};
            cut(source, test, split_.test);
            cut(source, before.count < after.count ? before : after, split_.training);
            cutTrainingAndValidation(source, before.count < after.count ? after : before);
        }
    }

    void holdOutSources() {
        std::vector<Index> rest;
        std::vector<Index> test;
        if (split_.kind == SplitKind::Condition && !request_.testCondition.isEmpty()) {
            for (const Index source : allSources(dataset_))
                (dataset_.sources[source].condition == request_.testCondition ? test : rest).push_back(source);
        } else {
            const Index folds =
                request_.folds > 0 ? request_.folds : std::min<Index>(3, mostFolds(dataset_, split_.kind));
            std::tie(rest, test) = holdOut(dataset_, allSources(dataset_), split_.kind, request_.fold, folds, random_);
        }
        for (const Index source : test)
            cut(source, {0, lengthOf(source)}, split_.test);

        // With one bearing a class left to train on, a laxer rule has to pick the validation data.
        for (const SplitKind rule : {split_.kind, SplitKind::Recording}) {
            const Index units = fewestUnits(dataset_, rest, rule);
            if (units < (rule == split_.kind ? 2 : 3))
                continue;
            const auto [training, validation] = holdOut(dataset_, rest, rule, 0, std::min<Index>(units, 5), random_);
            for (const Index source : training)
                cut(source, {0, lengthOf(source)}, split_.training);
            for (const Index source : validation)
                cut(source, {0, lengthOf(source)}, split_.validation);
            return;
        }
        for (const Index source : rest)
            cutTrainingAndValidation(source, {0, lengthOf(source)});
    }

    /// Training-side and test windows that the protocol gives a class.
    std::pair<Index, Index> protocolCounts(Index label) const {
        static const QRegularExpression common("^(normal|health|none|ir|inner)",
                                               QRegularExpression::CaseInsensitiveOption);
        if (request_.protocol == Protocol::Tf)
            return {400, 100};
        if (request_.protocol == Protocol::FewShot)
            return {60, 140};
        if (request_.protocol == Protocol::Imbalanced && !dataset_.labels[label].contains(common))
            return {30, 15};
        return {140, 60};
    }

    /// The first `count` windows of a class, shared among its sources. They overlap more if they would not fit.
    std::vector<Window> protocolWindows(const std::vector<Index>& sources, Index count) const {
        std::vector<Window> windows;
        for (Index i = 0; i < std::ssize(sources); ++i) {
            const Index share = count * (i + 1) / std::ssize(sources) - count * i / std::ssize(sources);
            const Index hop = std::min(std::max<Index>(1, std::llround(double(split_.window) * (1 - request_.overlap))),
                                       (lengthOf(sources[i]) - split_.window) / std::max<Index>(share - 1, 1));
            if (hop == 0 && share > 1)
                fail("%1 is too short for the protocol's %2 windows.", dataset_.sources[sources[i]].file, share);
            for (Index k = 0; k < share; ++k)
                windows.push_back({sources[i], k * hop});
        }
        return windows;
    }

    void shuffleWindows() {
        for (Index label = 0; label < dataset_.labels.size(); ++label) {
            std::vector<Index> sources = allSources(dataset_);
            std::erase_if(sources, [&](Index source) { return dataset_.sources[source].label != label; });
            const auto [trainingCount, testCount] = protocolCounts(label);
            const bool published = request_.protocol != Protocol::None;
            std::vector<Window> windows;
            if (published)
                windows = protocolWindows(sources, trainingCount + testCount);
            for (const Index source : published ? std::vector<Index>() : sources)
                cut(source, {0, lengthOf(source)}, windows);
            random_.shuffle(windows);

            const Span test = published && request_.folds == 0 ? Span{trainingCount, testCount}
                                                               : testPart(std::ssize(windows), request_);
            auto validationLeft = Index(std::ceil(validationShare * double(std::ssize(windows) - test.count)));
            for (Index i = 0; i < std::ssize(windows); ++i) {
                windows[i].room = {windows[i].first, split_.window};
                auto& side = test.overlaps({i, 1})  ? split_.test
                             : validationLeft-- > 0 ? split_.validation
                                                    : split_.training;
                side.push_back(windows[i]);
            }
        }
    }

    /// A window that is kept may no longer move, or augmentation would bring the dropped data back.
    void limitTrainingSide() {
        if (request_.trainPerClass == 0)
            return;
        const auto limit = [&](std::vector<Window>& windows, Index most) {
            std::vector<Index> counts(dataset_.labels.size());
            std::vector<Window> kept;
            for (const Window& window : windows) {
                if (counts[labelOf(window)]++ < most)
                    kept.push_back({window.source, window.first, {window.first, split_.window}});
            }
            windows = std::move(kept);
        };
        const auto held = Index(std::ceil(validationShare * double(request_.trainPerClass)));
        limit(split_.validation, held);
        limit(split_.training, request_.trainPerClass - held);
    }

    void checkClasses() const {
        for (Index label = 0; label < dataset_.labels.size(); ++label) {
            const auto lacks = [&](const std::vector<Window>& windows) {
                return std::ranges::none_of(windows, [&](const Window& window) { return labelOf(window) == label; });
            };
            const bool cutFromSameFiles = split_.kind == SplitKind::Time || split_.kind == SplitKind::Random;
            if (lacks(split_.training) || split_.test.empty() || split_.validation.empty() ||
                (cutFromSameFiles && (lacks(split_.test) || lacks(split_.validation))))
                fail("The class \"%1\" has too little data to give training, validation and test windows of %2 "
                     "samples under the %3 split. Add recordings or use a shorter window.",
                     dataset_.labels[label], split_.window, QString(nameOf(splitNames, split_.kind).key));
        }
    }

    const Dataset& dataset_;
    const SplitRequest& request_;
    Random random_;
    Split split_;
};

} // namespace

Index mostFolds(const Dataset& dataset, SplitKind kind) {
    constexpr Index mostBlocks = 20;
    const bool byWindows = kind == SplitKind::Time || kind == SplitKind::Random;
    return byWindows ? mostBlocks : fewestUnits(dataset, allSources(dataset), kind);
}

std::vector<SplitKind> allowedSplits(const Dataset& dataset) {
    std::vector kinds{SplitKind::Group, SplitKind::Condition, SplitKind::Recording, SplitKind::Time, SplitKind::Random};
    std::erase_if(kinds, [&](SplitKind kind) { return mostFolds(dataset, kind) < 2; });
    return kinds;
}

SplitKind resolveSplit(const Dataset& dataset, const SplitRequest& request) {
    if (dataset.labels.size() < 2)
        fail("The dataset has only one class (\"%1\"). A classifier needs two or more.", dataset.labels.value(0));
    const QString key = nameOf(splitNames, request.kind).key;
    if (request.protocol != Protocol::None && request.kind != SplitKind::Auto && request.kind != SplitKind::Random)
        fail("A published protocol uses the random split, and cannot be combined with the %1 split.", key);
    if (request.protocol != Protocol::None)
        return SplitKind::Random;
    const SplitKind kind = request.kind == SplitKind::Auto ? allowedSplits(dataset).front() : request.kind;
    if (const Index needed = std::max<Index>(2, request.folds); mostFolds(dataset, kind) < needed)
        fail("The %1 split needs %2 or more %1s in every class, and one class has %3.",
             QString(nameOf(splitNames, kind).key), needed, mostFolds(dataset, kind));
    return kind;
}

Split makeSplit(const Dataset& dataset, const SplitRequest& request, Index window, std::uint64_t seed) {
    return Splitter(dataset, request, window, seed).make();
}

QString explainSplit(SplitKind kind) {
    switch (kind) {
    case SplitKind::Group:
        return phrase("The test set holds bearings never seen in training, so the score shows how the model does on "
                      "new bearings of this kind of machine, though not on other machines.");
    case SplitKind::Condition:
        return phrase("The test set holds an operating condition never seen in training, so the score shows how the "
                      "model copes with another load or speed, but not with another bearing.");
    case SplitKind::Recording:
        return phrase("The test set holds whole recordings never seen in training, so the score shows how the model "
                      "does on a new recording of these bearings, but not on another bearing.");
    case SplitKind::Random:
        return phrase("Shuffled windows overlap, so test windows share samples with training windows: the score is "
                      "optimistic, and serves only to compare with the papers.");
    case SplitKind::Time:
    case SplitKind::Auto: break;
    }
    return phrase("The test set is a stretch of each recording that shares no sample with training, so the score "
                  "shows that the model knows these recordings apart, but not how it does on another bearing.");
}

void cutWindows(Index source, Span stretch, Index window, double overlap, std::vector<Window>& windows) {
    const Index hop = std::max<Index>(1, std::llround(double(window) * (1 - overlap)));
    for (Index first = stretch.first; first + window <= stretch.end(); first += hop)
        windows.push_back({source, first, stretch});
}

} // namespace raceway
