#include "core/learning/trainer.h"

#include "core/learning/inference.h"
#include "core/learning/timetable.h"
#include "core/metrics/tsne.h"

#include <cmath>

namespace raceway {
namespace {

/// Validation runs twenty times or more, so it takes a sample of a large set.
constexpr Index mostValidationWindows = mostTsnePoints / 2;

double crossEntropy(const Assessment& assessment) {
    double sum = 0;
    for (Index i = 0; i < std::ssize(assessment.truth); ++i)
        sum -= std::log(std::max(1e-12F, assessment.readings.probabilities[i][assessment.truth[i]]));
    return sum / double(assessment.truth.size());
}

QMap<QString, std::vector<Span>> seenSpans(const Dataset& dataset, const Split& split) {
    std::vector<Window> windows = split.training;
    windows.insert(windows.end(), split.validation.begin(), split.validation.end());
    std::ranges::sort(windows, {}, [](const Window& window) { return window.room.first; });
    QMap<QString, std::vector<Span>> seen;
    for (const Window& window : windows) {
        std::vector<Span>& spans = seen[dataset.sources[window.source].checksum];
        if (spans.empty() || window.room.first > spans.back().end())
            spans.push_back(window.room);
        spans.back().count = std::max(spans.back().end(), window.room.end()) - spans.back().first;
    }
    return seen;
}

class Training {
public:
    Training(const Dataset& dataset, const TrainRequest& request, const RunControl& control)
        : dataset_(dataset), request_(request), control_(control), meter_(control),
          recipe_(resolveRecipe(dataset, request)),
          split_(makeSplit(dataset, request.split, recipe_.input.window, request.seed)),
          timetable_(recipe_, std::ssize(split_.training)), inputs_(recipe_.input, control.cache),
          device_(chooseDevice(request.device, recipe_.network, control.onWarning)),
          classifier_(makeClassifier(recipe_.network, inputs_, dataset.labels.size(), device_, request.seed)),
          loader_(*classifier_, device_, inputs_, dataset, timetable_.batch()),
          sampler_(labelsOf(dataset, split_.training), recipe_.schedule.augment, request.seed) {
        const bool augment = recipe_.schedule.augment;
        const Treatment plain{.noise = request.noise, .seed = request.seed};
        const std::vector<Window> sample(split_.validation.begin(),
                                         split_.validation.begin() +
                                             std::min(mostValidationWindows, std::ssize(split_.validation)));
        validation_ = loader_.addSet(sample, plain, true);
        if (augment)
            roughValidation_ = loader_.addSet(sample, {request.noise, true, ~request.seed}, true);
        training_ = loader_.addSet(split_.training, {request.noise, augment, request.seed}, !augment);
        test_ = loader_.addSet(split_.test, plain, false);
        run_ = {.model = titleOf(recipe_),
                .dataset = dataset.name,
                .simulated = dataset.simulated,
                .labels = dataset.labels,
                .splitKey = nameOf(splitNames, split_.kind).key,
                .splitTitle = phrase(nameOf(splitNames, split_.kind).title),
                .caveat = withConditions(explainSplit(split_.kind), dataset, request.noise),
                .usedCuda = device_.gpu.has_value(),
                .device = device_.name,
                .trainingWindows = std::ssize(split_.training),
                .validationWindows = std::ssize(split_.validation)};
    }

    Model run() {
        DataLoader::BatchStream batches = streamBatches(timetable_.steps(), timetable_.batch());
        Index done = 0;
        while (done < timetable_.steps() && !isOutOfPatience()) {
            meter_.report(phrase("Epoch %1 of %2", Index(timetable_.epochAt(done)) + 1,
                                 Index(std::ceil(timetable_.epochAt(timetable_.steps())))),
                          double(done) / double(timetable_.steps()));
            run_.stopped = control_.finishEarly.stop_requested();
            if (run_.stopped)
                break;
            trainStep(batches.loadNextBatch(), done++);
            if (timetable_.isCheckDue(done))
                check(done);
        }
        if (done == 0)
            throw Cancelled();
        if (run_.history.empty())
            check(done);

        Model model{.recipe = recipe_,
                    .rateHz = dataset_.rateHz,
                    .seed = request_.seed,
                    .seen = seenSpans(dataset_, split_),
                    .familiarity = learnFamiliarity(dataset_, split_, bestFeatures_, bestLabels_, {}),
                    .weights = std::move(bestWeights_)};
        classifier_->setWeights(model.weights);
        scoreTestSet();
        run_.seconds = meter_.activeSeconds();
        model.run = std::move(run_);
        return model;
    }

    Estimate estimate(const Job& job) {
        // A step of a large network takes seconds on a CPU, so a few windows stand in for a batch there.
        const bool isHeavy = !device_.gpu && inputs_.imageRows() * inputs_.imageColumns() > Index(128) * 128;
        const Index batch = isHeavy ? 2 : timetable_.batch();
        // A GPU reaches its speed only after its graph is captured, and prepares inputs while it trains.
        const Index warmUpCount = device_.gpu ? 5 : 2;
        const Index timedCount = device_.gpu ? 20 : 1;
        const auto measureStepSeconds = [&](Index stepCount) {
            const Stopwatch clock;
            DataLoader::BatchStream batches = streamBatches(stepCount, batch);
            for (Index step = 0; step < stepCount; ++step) {
                job.throwIfStopped();
                trainStep(batches.loadNextBatch(), step);
            }
            classifier_->takeTotals();
            return clock.seconds() / double(stepCount) * double(timetable_.batch()) / double(batch);
        };
        measureStepSeconds(warmUpCount);
        const double stepSeconds = measureStepSeconds(timedCount);
        // Inference costs about a third of a training step.
        const auto inferred =
            double(timetable_.checks() * std::ssize(validation_.windows) * (roughValidation_ ? 2 : 1) +
                   std::ssize(split_.test));
        return {stepSeconds * (double(timetable_.steps()) + inferred / double(timetable_.batch()) / 3),
                recipe_.schedule.patience > 0, device_.name};
    }

private:
    DataLoader::BatchStream streamBatches(Index stepCount, Index batchSize) {
        const auto requestBatch = [this, batchSize](Index step) {
            const std::uint64_t augmentedSeed = (request_.seed << 32U) + std::uint64_t(step);
            return DataLoader::BatchRequest{sampler_.next(batchSize),
                                            recipe_.schedule.augment ? augmentedSeed : request_.seed};
        };
        return {loader_, training_, stepCount, requestBatch, {control_.cancel}};
    }

    void trainStep(std::span<const Index> rows, Index step) {
        classifier_->trainStep(rows, timetable_.learningRate(step));
        reportFallbacks(*classifier_, control_.onWarning);
    }

    Assessment validate(DataLoader::WindowSet& set) {
        const Job pausable{control_.cancel, [this](double) { meter_.waitWhilePaused(); }};
        return assess(dataset_, set.windows, split_.window, loader_.classifySet(set, pausable));
    }

    void check(Index done) {
        const TrainingTotals totals = classifier_->takeTotals();
        if (!std::isfinite(totals.loss))
            fail("The loss is no longer a number in epoch %1: training diverged. Lower the learning rate.",
                 Index(std::ceil(timetable_.epochAt(done))));
        const Assessment plain = validate(validation_);
        run_.history.push_back({timetable_.epochAt(done), totals.loss / totals.windows, totals.correct / totals.windows,
                                crossEntropy(plain), plain.scores.accuracy});
        // Clean windows are soon all right, so an augmented run is judged by its loss on noisy ones as well.
        const std::optional<Assessment> rough =
            roughValidation_ ? std::optional(validate(*roughValidation_)) : std::nullopt;
        const std::pair merit = rough ? std::pair(0.0, -crossEntropy(plain) - crossEntropy(*rough))
                                      : std::pair(plain.scores.accuracy, -crossEntropy(plain));
        checksWithoutGain_ = plain.scores.accuracy > bestAccuracy_ ? 0 : checksWithoutGain_ + 1;
        bestAccuracy_ = std::max(bestAccuracy_, plain.scores.accuracy);
        // The loss of a few hundred windows is noisy, so the settled weights at the schedule's end win a close contest.
        constexpr double closeContest = 1.5;
        const bool settledWell = rough && done == timetable_.steps() && merit.second > closeContest * bestMerit_.second;
        if (run_.history.size() == 1 || merit > bestMerit_ || settledWell) {
            bestMerit_ = merit;
            bestWeights_ = classifier_->weights();
            bestFeatures_ = plain.readings.features;
            bestLabels_ = plain.truth;
            if (rough) {
                bestFeatures_.append(rough->readings.features.values);
                bestLabels_.insert(bestLabels_.end(), rough->truth.begin(), rough->truth.end());
            }
            run_.bestEpoch = timetable_.epochAt(done);
        }
        if (control_.onSnapshot)
            control_.onSnapshot(run_, plain);
    }

    bool isOutOfPatience() const {
        return recipe_.schedule.patience > 0 && checksWithoutGain_ >= recipe_.schedule.patience;
    }

    void scoreTestSet() {
        try {
            const Job job = meter_.jobFor(phrase("Scoring the test set"), true);
            run_.test = assess(dataset_, test_.windows, split_.window, loader_.classifySet(test_, job));
            run_.test->layout = tsne(run_.test->readings.features, job);
        } catch (const Cancelled&) {
            run_.stopped = true;
        }
    }

    const Dataset& dataset_;
    const TrainRequest& request_;
    const RunControl& control_;
    ProgressMeter meter_;
    Recipe recipe_;
    Split split_;
    Timetable timetable_;
    InputMaker inputs_;
    Device device_;
    std::unique_ptr<Classifier> classifier_;
    DataLoader loader_;
    BatchSampler sampler_;
    DataLoader::WindowSet training_, validation_, test_;
    std::optional<DataLoader::WindowSet> roughValidation_;
    RunResult run_;

    std::pair<double, double> bestMerit_;
    double bestAccuracy_ = -1;
    Index checksWithoutGain_ = 0;
    Weights bestWeights_;
    Rows bestFeatures_;
    std::vector<Index> bestLabels_;
};

} // namespace

Recipe resolveRecipe(const Dataset& dataset, const TrainRequest& request) {
    Recipe recipe = request.recipe;
    checkRecipe(recipe);
    constexpr Index publishedWindow = 1024;
    const bool published = request.split.protocol != Protocol::None && recipe.input.sequence != SequenceInput::Orders;
    if (recipe.input.window == 0)
        recipe.input.window = published ? publishedWindow : windowFor(dataset, recipe.input.revolutions);
    return recipe;
}

Model train(const Dataset& dataset, const TrainRequest& request, const RunControl& control) {
    return Training(dataset, request, control).run();
}

Estimate estimateTraining(const Dataset& dataset, const TrainRequest& request, const Job& job) {
    return Training(dataset, request, {.cancel = job.stop}).estimate(job);
}

} // namespace raceway
