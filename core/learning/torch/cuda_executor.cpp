#include "core/learning/torch/adam.h"
#include "core/learning/torch/executor.h"

#include <c10/core/AutogradState.h>
#include <c10/util/ScopeExit.h>

#include <bit>
#include <numeric>

namespace raceway {
namespace {

constexpr Index maxBatchSize = 4096;
/// In these cuBLAS, cuDNN and cuFFT make their plans, which they cannot do during a capture.
constexpr int warmUpStepCount = 3;
/// Bounds the pinned memory in flight, and the delay of Pause and Stop.
constexpr std::size_t maxQueuedStepCount = 4;

/// Launch overhead would dominate a step, so it is captured as a CUDA graph and replayed. The two branches run on two
/// streams. On a GPU with bfloat16 the layers are those of fused_layers.h.
class CudaExecutor final : public Executor {
public:
    CudaExecutor(Network& network, RowStorage& storage, const ClassifierRequest& request)
        : network_(network), storage_(storage), request_(request), parameters_(network.parameters()),
          device_(parameters_.front().device()), properties_(getGpuProperties(device_.index())),
          stepData_(torch::zeros({1 + maxBatchSize}, torch::TensorOptions(device_).dtype(torch::kLong))) {
        while (stepEvents_.size() < maxQueuedStepCount)
            stepEvents_.emplace_back(device_.type());
        if (!properties_.hasBfloat16() || !request.gpu->usesFusedKernels)
            return;
        if (tryOrReportFallback(Fallback::Feature::FusedKernels, [&] { loadKernels(properties_.computeCapability); }))
            fusedContext_.emplace(parameters_, stepData_[0], properties_.multiprocessorCount);
    }

    /// Waits for queued steps, since the allocator would give their memory to other streams.
    ~CudaExecutor() override {
        try {
            for (const c10::Event& event : stepEvents_)
                event.synchronize();
        } catch (const c10::Error& error) {
            TORCH_WARN("A queued training step failed: ", summarizeError(error));
        }
    }

    Tensor upload(const Tensor& host) override { return host.pin_memory().to(device_, true); }

    void trainStep(std::span<const Index> rows, double learningRate) override {
        const Index batchSize = std::ssize(rows);
        TORCH_CHECK(batchSize <= maxBatchSize, "batch is ", batchSize, "; expected at most ", maxBatchSize);
        c10::Event& event = stepEvents_[step_ % maxQueuedStepCount];
        event.synchronize();
        std::vector<Index> stepData{std::bit_cast<Index>(StepHeader{++step_, float(learningRate)})};
        stepData.insert(stepData.end(), rows.begin(), rows.end());
        stepData_.narrow(0, 0, 1 + batchSize).copy_(wrapSpan<Index>(stepData).pin_memory(), true);

        StepGraph& graph = graphs_[batchSize];
        const auto enqueue = [&] { enqueueStep(batchSize); };
        if (request_.gpu->usesGraphs && graph.stepCount++ == warmUpStepCount)
            request_.gpu->usesGraphs = tryOrReportFallback(
                Fallback::Feature::Graphs, [&] { runOnMainStream([&] { graph.replay = captureGraph(enqueue); }); });
        if (graph.replay)
            graph.replay();
        else
            runOnMainStream(enqueue);
        event.record(c10::impl::VirtualGuardImpl(device_.type()).getStream(device_));
    }

    Network::Result runInference(const Tensor& inputs) override {
        const torch::NoGradGuard noGradients;
        Network::Result result;
        runOnMainStream([&] {
            std::array<Encoded, 2> branches;
            result = runForward(inputs, branches);
        });
        return result;
    }

    void invalidateCaches() override {
        graphs_.clear();
        if (fusedContext_)
            fusedContext_->refreshCopies();
    }

    std::vector<Fallback> takeFallbacks() override { return std::exchange(fallbacks_, {}); }

private:
    struct StepGraph {
        Index stepCount = 0;
        std::function<void()> replay;
    };

    bool tryOrReportFallback(Fallback::Feature feature, const std::function<void()>& enable) {
        try {
            enable();
            return true;
        } catch (const std::exception& error) {
            fallbacks_.push_back({feature, summarizeError(error)});
            return false;
        }
    }

    void runOnMainStream(const std::function<void()>& work) {
        const FusedContext::Scope scope(fusedContext_ ? &*fusedContext_ : nullptr);
        // The backward pass must stay on this thread, which owns the capture and the fused context.
        auto& autogradState = c10::AutogradState::get_tls_state();
        autogradState.set_multithreading_enabled(false);
        const auto restore = c10::make_scope_exit([&] { autogradState.set_multithreading_enabled(true); });
        mainStream_.enqueueWork(work);
        mainStream_.waitForWork();
    }

    /// `branches` receives the tensors that cross streams, for the caller to keep until its work is joined.
    Network::Result runForward(const Tensor& inputs, std::array<Encoded, 2>& branches) {
        const AutocastScope autocast(properties_.hasBfloat16());
        sequenceStream_.enqueueWork([&] { branches[0] = network_.encodeSequence(inputs); });
        branches[1] = network_.encodeImage(inputs);
        sequenceStream_.waitForWork();
        return network_.join(branches[0], branches[1]);
    }

    /// Reads all that varies from `stepData_`, and never waits for the device.
    void enqueueStep(Index batchSize) {
        if (fusedContext_)
            fusedContext_->beginStep();
        const Tensor rows = stepData_.narrow(0, 1, batchSize);
        const Tensor inputs = storage_.inputs.index_select(0, rows);
        std::array<Encoded, 2> branches;
        const Tensor logits = runForward(inputs, branches).logits;
        if (fusedContext_) {
            const Tensor gradLogits = differentiateFusedLoss(logits, storage_.labels, rows, storage_.totals);
            const Tensors gradients = torch::autograd::grad({logits}, parameters_, {gradLogits}, false, false, true);
            sequenceStream_.waitForWork();
            fusedContext_->finishStep(gradients, request_.network.weightDecay);
            return;
        }
        const auto [gradients, totals] =
            differentiateLoss(logits, storage_.labels.index_select(0, rows), batchSize, parameters_);
        sequenceStream_.waitForWork();
        storage_.totals += totals;
        if (!optimizer_)
            optimizer_.emplace(parameters_, request_.network.weightDecay);
        std::vector<std::size_t> indices(parameters_.size());
        std::iota(indices.begin(), indices.end(), 0);
        optimizer_->applyGradients(indices, gradients, stepData_.view(torch::kInt)[0].to(torch::kFloat),
                                   stepData_.view(torch::kFloat)[1]);
    }

    Network& network_;
    RowStorage& storage_;
    ClassifierRequest request_;
    Tensors parameters_;
    torch::Device device_;
    GpuProperties properties_;
    Tensor stepData_; ///< A StepHeader, then the batch's row indices.
    int step_ = 0;
    SideStream mainStream_{device_, true};
    SideStream sequenceStream_{device_, true};
    std::vector<c10::Event> stepEvents_;
    std::optional<FusedContext> fusedContext_;
    std::optional<Adam> optimizer_;     ///< Without a fused context.
    std::map<Index, StepGraph> graphs_; ///< By batch size.
    std::vector<Fallback> fallbacks_;
};

} // namespace

std::unique_ptr<Executor> createCudaExecutor(Network& network, RowStorage& storage, const ClassifierRequest& request) {
    return std::make_unique<CudaExecutor>(network, storage, request);
}

} // namespace raceway
