#include "core/learning/classifier.h"

#include <xgboost/c_api.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <utility>

// XGBoost behind the Classifier interface: a step takes all training rows and adds a few rounds of trees.

namespace raceway {
namespace {

constexpr int roundsInStep = 10;

using Handle = std::unique_ptr<void, int (*)(void*)>;

void check(int status) {
    if (status != 0) {
        const std::string message = XGBGetLastError();
        throw std::runtime_error("XGBoost: " + message.substr(0, message.find('\n')));
    }
}

class BoostedTrees final : public Classifier {
public:
    explicit BoostedTrees(const ClassifierRequest& request) : request_(request), width_(request.shape.width()) {}

    void reserve(Index rows) override {
        inputs_.resize(rows * width_);
        labels_.resize(rows);
    }

    void store(std::span<const Index> rows, std::span<const float> inputs, std::span<const Index> labels) override {
        for (Index i = 0; i < std::ssize(rows); ++i) {
            std::ranges::copy(inputs.subspan(i * width_, width_), inputs_.begin() + rows[i] * width_);
            labels_[rows[i]] = labels[i];
        }
    }

    void trainStep(std::span<const Index> rows, double learningRate) override {
        if (!training_) {
            training_ = matrixOf(gather(rows));
            for (const Index row : rows)
                trainingLabels_.push_back(float(labels_[row]));
            check(XGDMatrixSetFloatInfo(training_.get(), "label", trainingLabels_.data(), trainingLabels_.size()));
            makeBooster();
        }
        set("eta", learningRate);
        for (int i = 0; i < roundsInStep; ++i)
            check(XGBoosterUpdateOneIter(booster_.get(), round_++, training_.get()));
    }

    TrainingTotals takeTotals() override {
        const std::vector<float> probabilities = predict(training_, false);
        const Index classes = request_.shape.classes;
        TrainingTotals totals{.windows = double(trainingLabels_.size())};
        for (Index i = 0; i < std::ssize(trainingLabels_); ++i) {
            const auto row = std::span(probabilities).subspan(i * classes, classes);
            const auto label = Index(trainingLabels_[i]);
            totals.loss -= std::log(std::max(row[label], 1e-12F));
            totals.correct += std::ranges::max_element(row) - row.begin() == label ? 1 : 0;
        }
        return totals;
    }

    Outputs classify(std::span<const Index> rows) override {
        std::vector<float> inputs = gather(rows);
        const Handle matrix = matrixOf(inputs);
        return {.probabilities = predict(matrix, false),
                .features = predict(matrix, true),
                .sequenceFeatures = std::move(inputs)};
    }

    Weights weights() override {
        bst_ulong size = 0;
        const char* json = nullptr;
        check(XGBoosterSaveModelToBuffer(booster_.get(), R"({"format": "json"})", &size, &json));
        return {{"trees", "U8", {Index(size)}, {json, json + size}}};
    }

    void setWeights(const Weights& weights) override {
        if (weights.size() != 1 || weights[0].name != "trees")
            throw std::runtime_error("The model's weights do not fit its description: it holds no trees.");
        makeBooster();
        check(XGBoosterLoadModelFromBuffer(booster_.get(), weights[0].bytes.data(), weights[0].bytes.size()));
    }

    std::vector<ModuleCost> measureCosts() override {
        throw std::runtime_error("Boosted trees have no layers to measure, and no size before they are trained.");
    }

private:
    void set(const char* name, auto value) {
        std::array<char, 32> text{};
        std::to_chars(text.data(), text.data() + text.size() - 1, value);
        check(XGBoosterSetParam(booster_.get(), name, text.data()));
    }

    void makeBooster() {
        void* booster = nullptr;
        void* matrix = training_.get();
        check(XGBoosterCreate(&matrix, matrix ? 1 : 0, &booster));
        booster_.reset(booster);
        check(XGBoosterSetParam(booster, "objective", "multi:softprob"));
        set("num_class", request_.shape.classes);
        set("seed", request_.seed);
        set("nthread", 1);
        // Shallow trees on a few features each: windows of one bearing are near copies, which deep trees memorise.
        set("max_depth", 2);
        set("colsample_bynode", 0.3);
        set("subsample", 0.7);
    }

    std::vector<float> gather(std::span<const Index> rows) const {
        std::vector<float> values;
        for (const Index row : rows)
            values.insert(values.end(), inputs_.begin() + row * width_, inputs_.begin() + (row + 1) * width_);
        return values;
    }

    Handle matrixOf(const std::vector<float>& values) const {
        void* matrix = nullptr;
        check(XGDMatrixCreateFromMat(values.data(), values.size() / width_, width_, NAN, &matrix));
        return {matrix, XGDMatrixFree};
    }

    std::vector<float> predict(const Handle& matrix, bool margins) const {
        bst_ulong size = 0;
        bst_ulong rows = 0;
        const float* values = nullptr;
        check(XGBoosterPredict(booster_.get(), matrix.get(), margins ? 1 : 0, 0, 0, &size, &values));
        check(XGDMatrixNumRow(matrix.get(), &rows));
        if (size != rows * request_.shape.classes)
            throw std::runtime_error("The model's trees do not fit its classes.");
        return {values, values + size};
    }

    ClassifierRequest request_;
    Index width_;
    std::vector<float> inputs_;
    std::vector<Index> labels_;
    std::vector<float> trainingLabels_;
    Handle training_{nullptr, XGDMatrixFree};
    Handle booster_{nullptr, XGBoosterFree};
    int round_ = 0;
};

} // namespace
} // namespace raceway

extern "C" [[gnu::visibility("default")]] const raceway::Backend* racewayBackend() {
    using namespace raceway;
    static constexpr Backend backend{
        [] { return 0; }, [] { return GpuProbe(); },
        [](const ClassifierRequest& request) -> Classifier* { return new BoostedTrees(request); }};
    return &backend;
}
