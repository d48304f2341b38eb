#include "core/learning/gpu_verification.h"

#include "core/base/error.h"
#include "core/base/random.h"

#include <cmath>
#include <ranges>

namespace raceway {
namespace {

std::span<const float> getValues(const NamedTensor& tensor) {
    return {reinterpret_cast<const float*>(tensor.bytes.data()), tensor.bytes.size() / sizeof(float)};
}

void raiseMaximum(double& maximum, double value) {
    maximum = std::isfinite(value) ? std::max(maximum, std::abs(value)) : INFINITY;
}

/// Convolutions, a BiGRU, shifted and padded windows, and an encoder. No dropout, whose masks differ in LibTorch's
/// layers.
ClassifierRequest createVerificationRequest() {
    return {.network = {.channels = 8,
                        .tokens = 8,
                        .recurrent = NetworkSpec::Recurrent::BiGru,
                        .hidden = 16,
                        .imageWidth = 96,
                        .stages = 1,
                        .encoder = NetworkSpec::Encoder::Branch,
                        .width = 32,
                        .heads = 2,
                        .layers = 1,
                        .fusion = NetworkSpec::Fusion::Concatenation,
                        .dropout = 0},
            .shape = {.sequenceChannels = 2, .sequenceLength = 64, .imageRows = 32, .imageColumns = 16, .classes = 3}};
}

} // namespace

std::vector<Index> storeNoiseBatch(Classifier& classifier, const DataShape& shape, Index rowCount) {
    const auto rows = std::views::iota(Index(0), rowCount) | std::ranges::to<std::vector>();
    const auto labels =
        rows | std::views::transform([&](Index row) { return row % shape.classes; }) | std::ranges::to<std::vector>();
    std::vector<float> inputs(rowCount * shape.width());
    std::ranges::generate(inputs, [random = Random{1}]() mutable { return float(random.normal()); });
    classifier.reserve(rowCount);
    classifier.store(rows, inputs, labels);
    return rows;
}

TrainingTrace recordTrainingTrace(Classifier& classifier, std::span<const Index> rows) {
    constexpr int stepCount = 6;
    constexpr double learningRate = 1e-4;
    TrainingTrace trace{.initialWeights = classifier.weights()};
    for (int step = 0; step < stepCount; ++step) {
        classifier.trainStep(rows, learningRate);
        const TrainingTotals totals = classifier.takeTotals();
        trace.losses.push_back(totals.loss / totals.windows);
    }
    trace.probabilities = classifier.classify(rows).probabilities;
    trace.finalWeights = classifier.weights();
    return trace;
}

TraceDifference compareTraces(const TrainingTrace& actual, const TrainingTrace& expected) {
    TraceDifference difference;
    for (const auto [first, second] : std::views::zip(actual.losses, expected.losses))
        raiseMaximum(difference.loss, first - second);
    for (const auto [first, second] : std::views::zip(actual.probabilities, expected.probabilities))
        raiseMaximum(difference.probability, first - second);
    for (const auto& [start, actualEnd, expectedEnd] :
         std::views::zip(expected.initialWeights, actual.finalWeights, expected.finalWeights)) {
        if (start.shape.size() < 2)
            continue;
        double errorSquares = 0;
        double updateSquares = 1e-30;
        for (const auto [initial, first, second] :
             std::views::zip(getValues(start), getValues(actualEnd), getValues(expectedEnd))) {
            errorSquares += std::pow(first - second, 2);
            updateSquares += std::pow(second - initial, 2);
        }
        raiseMaximum(difference.weightUpdate, std::sqrt(errorSquares / updateSquares));
    }
    return difference;
}

GpuVerification verifyGpu(int gpuIndex, const ClassifierFactory& createClassifier) {
    const auto recordTrace = [&](std::optional<GpuOptions> gpu) {
        ClassifierRequest request = createVerificationRequest();
        request.gpu = gpu;
        const auto classifier = createClassifier(request);
        return recordTrainingTrace(*classifier, storeNoiseBatch(*classifier, request.shape, 4));
    };
    const TrainingTrace expected = recordTrace(std::nullopt);
    std::string error;
    for (const GpuOptions options : {GpuOptions{gpuIndex, true, true}, GpuOptions{gpuIndex, false, true},
                                     GpuOptions{gpuIndex, true, false}, GpuOptions{gpuIndex, false, false}}) {
        try {
            // Several times the rounding error of bfloat16. An unrelated gradient gives a weight update of 1.4.
            const auto [loss, probability, weightUpdate] = compareTraces(recordTrace(options), expected);
            if (loss > 0.03 || probability > 0.03 || weightUpdate > 0.7)
                fail("A test network differs from the CPU's by %1 in loss, %2 in probability and %3 in weight update.",
                     number(loss, 2), number(probability, 2), number(weightUpdate, 2));
            return {options, error};
        } catch (const std::runtime_error& failure) {
            error = failure.what();
        }
    }
    return {std::nullopt, error};
}

} // namespace raceway
