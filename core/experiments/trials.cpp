#include "core/experiments/trials.h"

namespace raceway {
namespace {

class Planner {
public:
    Planner(const Dataset& dataset, const ExperimentRequest& request) : dataset_(dataset), request_(request) {}

    std::vector<Trial> planOneSeed() {
        const bool isTf = std::string_view(modelKind(request_.base.recipe.model).family) == "tf-transformer";
        switch (request_.experiment) {
        case Experiment::Ablation:
            addModels(isTf ? QStringList{"tf-time", "tf-frequency", "tf-late", "tf-encodings", "tf-transformer"}
                           : QStringList{"vmd-cnn", "vmd-cnn-bigru", "vmd-cnn-bigru-attention", "swin", "scbm-net"});
            break;
        case Experiment::Models:
            addModels({"mlp", "xgboost", "cnn", "lstm", "cnn-lstm", "cnn-bilstm", "dilated-cnn", "transformer",
                       "resnet18", "scbm-vit-small", "scbm-vit", "tf-transformer", "scbm-net"});
            break;
        case Experiment::Fusion:
            if (isTf)
                addModels({"tf-late", "tf-transformer"});
            else
                addGrid({"fusion=concatenation,decision,weighted,cross-attention,mcb"}, {});
            break;
        case Experiment::KFold: addFolds(); break;
        case Experiment::FewShot:
            for (const Index count : {10, 20, 40, 60})
                add(phrase("%1 windows a class", count)).split.trainPerClass = count;
            break;
        case Experiment::Imbalanced:
            add(phrase("Balanced")).split.protocol = Protocol::Scbm;
            add(phrase("Imbalanced")).split.protocol = Protocol::Imbalanced;
            break;
        case Experiment::Noise:
            for (const double snrDb : {-10, -5, 0, 5, 10})
                add(phrase("%1 dB", snrDb)).noise = Noise{snrDb, request_.base.noise.value_or(Noise()).kind};
            break;
        case Experiment::Robustness: addRobustness(); break;
        case Experiment::Loads: addConditions(); break;
        case Experiment::Grid:
            if (request_.grid.isEmpty())
                fail("A grid needs a setting and its values, such as modes=3,4,5.");
            addGrid(request_.grid, {});
            break;
        case Experiment::Leakage:
            for (const SplitKind kind : allowedSplits(dataset_)) {
                SplitRequest& split = add(phrase(nameOf(splitNames, kind).title)).split;
                split.kind = kind;
                split.protocol = Protocol::None;
            }
            break;
        case Experiment::Tsne:
        case Experiment::Gallery:
        case Experiment::Costs: break;
        }
        return trials_;
    }

private:
    TrainRequest& add(const QString& row) {
        return trials_.emplace_back(request_.base, std::vector<Probe>{{row}}).request;
    }

    void addModels(const QStringList& keys) {
        for (const QString& key : keys) {
            Recipe& recipe = add(phrase(modelKind(key).title)).recipe;
            recipe = recipeFor(key, recipe.preset);
            applySettings(recipe, request_.settings);
        }
    }

    void addGrid(const QStringList& axes, const QStringList& chosen) {
        constexpr std::size_t mostCells = 1000;
        if (trials_.size() >= mostCells)
            fail("A grid has at most %1 combinations.", mostCells);
        if (axes.isEmpty())
            return applySettings(add(chosen.join(", ")).recipe, chosen.join(' '));
        for (const QString& value : axes.front().section('=', 1).split(','))
            addGrid(axes.mid(1), chosen + QStringList{axes.front().section('=', 0, 0) + '=' + value.trimmed()});
    }

    void addFolds() {
        const SplitKind kind = resolveSplit(dataset_, request_.base.split);
        const Index folds = std::min(request_.folds, mostFolds(dataset_, kind));
        for (Index fold = 0; fold < folds; ++fold) {
            SplitRequest& split = add(phrase("Fold %1", fold + 1)).split;
            split.kind = kind;
            split.folds = folds;
            split.fold = fold;
            trials_.back().probes.push_back({phrase("All folds")});
        }
    }

    void addRobustness() {
        add(phrase("No noise")).noise.reset();
        for (const auto& kind : noiseNames) {
            for (const double snrDb : {4, 0, -4})
                trials_.back().probes.push_back(
                    {phrase("%1, %2 dB", phrase(kind.title), snrDb), Noise{snrDb, kind.value}});
        }
    }

    void addConditions() {
        resolveSplit(dataset_, {.kind = SplitKind::Condition});
        QStringList conditions;
        for (const Source& source : dataset_.sources)
            conditions << source.condition;
        conditions.removeDuplicates();
        for (const QString& condition : conditions) {
            SplitRequest& split = add(phrase("Tested at %1", condition)).split;
            split.kind = SplitKind::Condition;
            split.testCondition = condition;
        }
    }

    const Dataset& dataset_;
    const ExperimentRequest& request_;
    std::vector<Trial> trials_;
};

} // namespace

std::vector<Trial> planTrials(const Dataset& dataset, const ExperimentRequest& request) {
    const std::vector<Trial> oneSeed = Planner(dataset, request).planOneSeed();
    std::vector<Trial> trials;
    for (Index repeat = 0; repeat < request.repeats; ++repeat) {
        for (Trial trial : oneSeed) {
            trial.request.seed += repeat;
            trials.push_back(std::move(trial));
        }
    }
    return trials;
}

} // namespace raceway
