#pragma once

#include "core/learning/backends.h"
#include "core/metrics/scores.h"

#include <deque>
#include <future>

namespace raceway {

/// What a classifier made of some windows. Features are kept for the first `mostTsnePoints` only.
struct Readings {
    Rows probabilities;
    Rows features;
    Rows sequenceFeatures;
    Rows imageFeatures;
    Rows attention;
};

/// Turns windows into inputs and stores them in a classifier. A set that is read repeatedly stays on the device, if
/// there is room. Each input depends only on its window and its treatment, never on the thread count.
class DataLoader {
public:
    struct WindowSet {
        std::vector<Window> windows;
        Treatment treatment;
        std::optional<Index> firstRow; ///< Set when it stays on the device.
        std::vector<bool> isStored;
    };

    /// Some windows of a set, and the seed of their treatment.
    struct BatchRequest {
        std::vector<Index> indices;
        std::uint64_t seed = 0;
    };

    /// A sequence of batches of one set. For a GPU, worker threads prepare the next ones while the current one runs.
    /// If a stream ends early, its set must not be read again.
    class BatchStream {
    public:
        /// `requestBatch` is called on this thread with 0 to `batchCount` - 1, ahead of `loadNextBatch`. Only the stop
        /// token of `job` is used.
        BatchStream(DataLoader& loader, WindowSet& set, Index batchCount,
                    std::function<BatchRequest(Index)> requestBatch, const Job& job);

        /// Returns the classifier's rows that hold the batch, until any stream of the loader loads another.
        std::vector<Index> loadNextBatch();

    private:
        struct Batch {
            std::vector<Index> rows, missingRows;
            std::vector<Window> missingWindows;
            Treatment treatment;
            std::vector<float> inputs;
        };

        Batch planBatch(const BatchRequest& request);
        void startNextGroup();

        DataLoader& loader_;
        WindowSet& set_;
        Index batchCount_;
        Index plannedCount_ = 0;
        std::function<BatchRequest(Index)> requestBatch_;
        Job job_;
        std::deque<Batch> readyBatches_;
        std::future<std::deque<Batch>> nextGroup_;
    };

    /// `classifier`, `inputs` and `dataset` must outlive the loader. No batch may exceed `batchSize` windows.
    DataLoader(Classifier& classifier, const Device& device, const InputMaker& inputs, const Dataset& dataset,
               Index batchSize);

    /// Add every set before the first batch is loaded.
    WindowSet addSet(std::vector<Window> windows, const Treatment& treatment, bool isReused);

    /// Classifies the whole set, calling `afterBatch` with all that has been read so far. Halves the inference batch
    /// whenever the GPU runs out of memory.
    Readings classifySet(WindowSet& set, const Job& job, const std::function<void(const Readings&)>& afterBatch = {});

private:
    Classifier& classifier_;
    const InputMaker& inputs_;
    const Dataset& dataset_;
    bool prefetches_;
    Index inferenceBatchSize_;
    Index rowCount_;
    bool isReserved_ = false;
};

std::vector<Index> labelsOf(const Dataset& dataset, std::span<const Window> windows);

} // namespace raceway
