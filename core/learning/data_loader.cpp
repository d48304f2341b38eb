#include "core/learning/data_loader.h"

#include "core/base/parallel.h"
#include "core/metrics/tsne.h"

#include <cmath>
#include <ranges>

namespace raceway {
namespace {

/// The most input values that are prepared or classified at once, unless one training batch has more.
constexpr Index maxGroupValueCount = Index(1) << 24;

/// Inference holds no activations for a backward pass, so larger batches cost little and amortise each call.
Index chooseInferenceBatchSize(const Device& device, Index width, Index batchSize) {
    const Index preferred = device.gpu ? 256 : std::min<Index>(8 * Index(threadCount()), 128);
    return std::max(batchSize, std::min(preferred, maxGroupValueCount / width));
}

/// One parallel loop over the windows of all the batches.
template <typename Batch>
void computeMissingInputs(std::deque<Batch>& batches, const InputMaker& inputs, const Dataset& dataset,
                          const Job& job) {
    const Index width = inputs.width();
    std::vector<std::pair<Batch*, Index>> items;
    for (Batch& batch : batches) {
        batch.inputs.resize(batch.missingRows.size() * width);
        for (Index i = 0; i < std::ssize(batch.missingRows); ++i)
            items.emplace_back(&batch, i);
    }
    parallelFor(std::ssize(items), job, [&](Index item) {
        const auto [batch, i] = items[item];
        inputs.computeRow(dataset, batch->missingWindows[i], batch->treatment,
                          std::span(batch->inputs).subspan(i * width, width));
    });
}

void appendOutputs(Readings& readings, const Outputs& outputs, Index rowCount) {
    if (!std::ranges::all_of(outputs.probabilities, [](float value) { return std::isfinite(value); }))
        fail("The model's output is not a number: its training diverged. Lower the learning rate.");
    const Index featureRowCount = std::clamp<Index>(mostTsnePoints - readings.probabilities.size(), 0, rowCount);
    const auto append = [&](Rows& rows, const std::vector<float>& values, Index count) {
        rows.width = std::ssize(values) / rowCount;
        rows.append(std::span(values).first(count * rows.width));
    };
    append(readings.probabilities, outputs.probabilities, rowCount);
    append(readings.attention, outputs.attention, rowCount);
    append(readings.features, outputs.features, featureRowCount);
    append(readings.sequenceFeatures, outputs.sequenceFeatures, featureRowCount);
    append(readings.imageFeatures, outputs.imageFeatures, featureRowCount);
}

} // namespace

DataLoader::BatchStream::BatchStream(DataLoader& loader, WindowSet& set, Index batchCount,
                                     std::function<BatchRequest(Index)> requestBatch, const Job& job)
    : loader_(loader), set_(set), batchCount_(batchCount), requestBatch_(std::move(requestBatch)), job_(job.silent()) {
    startNextGroup();
}

DataLoader::BatchStream::Batch DataLoader::BatchStream::planBatch(const BatchRequest& request) {
    Batch batch{.treatment = set_.treatment};
    batch.treatment.seed = request.seed;
    for (const Index index : request.indices) {
        batch.rows.push_back(set_.firstRow ? *set_.firstRow + index : std::ssize(batch.rows));
        if (set_.isStored[index])
            continue;
        set_.isStored[index] = set_.firstRow.has_value();
        batch.missingRows.push_back(batch.rows.back());
        batch.missingWindows.push_back(set_.windows[index]);
    }
    return batch;
}

void DataLoader::BatchStream::startNextGroup() {
    // Enough windows to keep every thread busy for much longer than it takes to wake it.
    const Index targetWindowCount = std::min(32 * Index(threadCount()), maxGroupValueCount / loader_.inputs_.width());
    std::deque<Batch> group;
    for (Index windowCount = 0; windowCount <= targetWindowCount && plannedCount_ < batchCount_;) {
        group.push_back(planBatch(requestBatch_(plannedCount_++)));
        windowCount += std::ssize(group.back().rows);
    }
    // On the CPU the classifier already occupies every thread, so the inputs wait until they are needed.
    const bool startsNow = loader_.prefetches_ &&
                           std::ranges::any_of(group, [](const Batch& batch) { return !batch.missingRows.empty(); });
    auto prepare = [&loader = loader_, job = job_, group = std::move(group)]() mutable {
        computeMissingInputs(group, loader.inputs_, loader.dataset_, job);
        return std::move(group);
    };
    nextGroup_ = std::async(startsNow ? std::launch::async : std::launch::deferred, std::move(prepare));
}

std::vector<Index> DataLoader::BatchStream::loadNextBatch() {
    if (!std::exchange(loader_.isReserved_, true))
        loader_.classifier_.reserve(loader_.rowCount_);
    if (readyBatches_.empty()) {
        readyBatches_ = nextGroup_.get();
        startNextGroup();
    }
    Batch batch = std::move(readyBatches_.at(0));
    readyBatches_.pop_front();
    if (!batch.missingRows.empty())
        loader_.classifier_.store(batch.missingRows, batch.inputs, labelsOf(loader_.dataset_, batch.missingWindows));
    return std::move(batch.rows);
}

DataLoader::DataLoader(Classifier& classifier, const Device& device, const InputMaker& inputs, const Dataset& dataset,
                       Index batchSize)
    : classifier_(classifier), inputs_(inputs), dataset_(dataset), prefetches_(device.gpu.has_value()),
      inferenceBatchSize_(chooseInferenceBatchSize(device, inputs.width(), batchSize)), rowCount_(inferenceBatchSize_) {
}

DataLoader::WindowSet DataLoader::addSet(std::vector<Window> windows, const Treatment& treatment, bool isReused) {
    constexpr Index maxResidentValueCount = Index(1) << 29;
    const Index count = std::ssize(windows);
    WindowSet set{.windows = std::move(windows), .treatment = treatment, .isStored = std::vector<bool>(count)};
    if (isReused && (rowCount_ + count) * inputs_.width() <= maxResidentValueCount)
        set.firstRow = std::exchange(rowCount_, rowCount_ + count);
    return set;
}

Readings DataLoader::classifySet(WindowSet& set, const Job& job,
                                 const std::function<void(const Readings&)>& afterBatch) {
    const Index count = std::ssize(set.windows);
    const auto requestBatch = [&set, count, size = inferenceBatchSize_](Index batch) {
        return BatchRequest{std::views::iota(batch * size, std::min(count, (batch + 1) * size)) |
                                std::ranges::to<std::vector>(),
                            set.treatment.seed};
    };
    BatchStream stream(*this, set, ceilDivide(count, inferenceBatchSize_), requestBatch, job);
    Readings readings;
    std::vector<Index> pendingRows;
    for (Index doneCount = 0; doneCount < count;) {
        job.advance(double(doneCount) / double(count));
        if (pendingRows.empty())
            pendingRows = stream.loadNextBatch();
        const Index rowCount = std::min(inferenceBatchSize_, std::ssize(pendingRows));
        try {
            appendOutputs(readings, classifier_.classify(std::span(pendingRows).first(rowCount)), rowCount);
        } catch (const GpuOutOfMemoryError&) {
            if (rowCount == 1)
                throw;
            inferenceBatchSize_ = rowCount / 2;
            continue;
        }
        pendingRows.erase(pendingRows.begin(), pendingRows.begin() + rowCount);
        doneCount += rowCount;
        if (afterBatch)
            afterBatch(readings);
    }
    return readings;
}

std::vector<Index> labelsOf(const Dataset& dataset, std::span<const Window> windows) {
    std::vector<Index> labels(windows.size());
    std::ranges::transform(windows, labels.begin(),
                           [&](const Window& window) { return dataset.sources[window.source].label; });
    return labels;
}

} // namespace raceway
