#include "core/learning/torch/allocator.h"
#include "core/learning/torch/executor.h"

#include <future>
#include <map>

namespace raceway {
namespace {

/// Runs `work`, turning LibTorch's exceptions into standard ones without a stack trace.
auto runTranslatingErrors(const auto& work) {
    try {
        return work();
    } catch (const c10::OutOfMemoryError&) {
        throw GpuOutOfMemoryError();
    } catch (const c10::Error& error) {
        // Allocations inside the driver, cuBLAS and cuDNN fail with their own status.
        const std::string message = error.what_without_backtrace();
        if (message.contains("CUDA error: out of memory") || message.contains("ALLOC_FAILED"))
            throw GpuOutOfMemoryError();
        throw std::runtime_error("LibTorch: " + message);
    }
}

std::vector<float> toVector(const Tensor& tensor) {
    if (!tensor.defined())
        return {};
    const Tensor host = tensor.to(torch::kCPU, torch::kFloat).contiguous();
    return {host.data_ptr<float>(), host.data_ptr<float>() + host.numel()};
}

/// Returns the cached GPU memory to the driver when the last lease ends, so that an idle window holds none.
class GpuMemoryLease {
public:
    GpuMemoryLease() { ++leaseCount; }
    ~GpuMemoryLease() {
        try {
            if (--leaseCount == 0)
                releaseGpuMemory();
        } catch (const c10::Error& error) {
            TORCH_WARN("GPU memory could not be released: ", summarizeError(error));
        }
    }
    GpuMemoryLease(const GpuMemoryLease&) = delete;
    GpuMemoryLease& operator=(const GpuMemoryLease&) = delete;

private:
    static inline std::atomic<int> leaseCount = 0;
};

torch::Device getGpuDevice(int index) {
    return {torch::kCUDA, c10::DeviceIndex(index)};
}

class TorchClassifier final : public Classifier {
    auto runOnDevice(const auto& work) const {
        return runTranslatingErrors([&] {
            const c10::DeviceGuard guard(device_);
            return work();
        });
    }

public:
    explicit TorchClassifier(const ClassifierRequest& request)
        : request_(request), device_(request.gpu ? getGpuDevice(request.gpu->index) : torch::kCPU),
          network_(std::make_shared<Network>(request.network, request.shape)) {
        if (request.gpu)
            gpuMemoryLease_.emplace();
        runOnDevice([&] {
            network_->to(device_);
            storage_.totals = torch::zeros({3}, torch::TensorOptions(device_).dtype(torch::kDouble));
            executor_ = (request.gpu ? createCudaExecutor : createCpuExecutor)(*network_, storage_, request);
        });
    }

    void reserve(Index rows) override {
        runOnDevice([&] {
            executor_->invalidateCaches();
            storage_.inputs.reset();
            storage_.inputs = torch::empty({rows, request_.shape.width()}, device_);
            storage_.labels = torch::zeros({rows}, torch::TensorOptions(device_).dtype(torch::kLong));
        });
    }

    void store(std::span<const Index> rows, std::span<const float> inputs, std::span<const Index> labels) override {
        runOnDevice([&] {
            const Tensor indices = executor_->upload(wrapSpan(rows));
            storage_.inputs.index_copy_(0, indices, executor_->upload(wrapSpan(inputs)).view({std::ssize(rows), -1}));
            storage_.labels.index_copy_(0, indices, executor_->upload(wrapSpan(labels)));
        });
    }

    void trainStep(std::span<const Index> rows, double learningRate) override {
        runOnDevice([&] {
            setTraining(true);
            executor_->trainStep(rows, learningRate);
        });
    }

    TrainingTotals takeTotals() override {
        return runOnDevice([&] {
            const std::vector<float> sums = toVector(storage_.totals);
            storage_.totals.zero_();
            return TrainingTotals{sums[0], sums[1], sums[2]};
        });
    }

    Outputs classify(std::span<const Index> rows) override {
        return runOnDevice([&] {
            setTraining(false);
            const auto result =
                executor_->runInference(storage_.inputs.index_select(0, executor_->upload(wrapSpan(rows))));
            return Outputs{toVector(result.logits.softmax(1)), toVector(result.features),
                           toVector(result.sequenceFeatures), toVector(result.imageFeatures),
                           toVector(result.attention)};
        });
    }

    Weights weights() override {
        return runOnDevice([&] {
            Weights weights;
            for (const auto& [name, tensor] : state()) {
                const Tensor host = tensor.detach().cpu().contiguous();
                const auto* bytes = static_cast<const char*>(host.data_ptr());
                weights.push_back({name, typeOf(host), host.sizes().vec(), {bytes, bytes + host.nbytes()}});
            }
            return weights;
        });
    }

    void setWeights(const Weights& weights) override {
        runOnDevice([&] {
            const torch::NoGradGuard noGradients;
            auto tensors = state();
            for (const NamedTensor& given : weights) {
                const auto found = tensors.extract(given.name);
                if (!found || given.type != typeOf(found.mapped()) || given.shape != found.mapped().sizes().vec())
                    throw std::runtime_error("The model's weights do not fit its description at \"" + given.name +
                                             "\".");
                found.mapped().copy_(
                    torch::from_blob(const_cast<char*>(given.bytes.data()), given.shape, found.mapped().dtype()));
            }
            if (!tensors.empty())
                throw std::runtime_error("The model's weights lack \"" + tensors.begin()->first + "\".");
            executor_->invalidateCaches();
        });
    }

    std::vector<ModuleCost> measureCosts() override {
        return runOnDevice([&] {
            const torch::NoGradGuard noGradients;
            setTraining(false);
            setIntraOpThreadCount(request_.threadCount);
            return raceway::measureCosts(*network_, torch::ones({1, request_.shape.width()}, device_));
        });
    }

    std::vector<ModuleMode> getModuleModes() const override {
        std::vector<ModuleMode> modes;
        for (const auto& item : network_->named_modules())
            modes.push_back({item.key(), item.value()->is_training()});
        return modes;
    }

    std::vector<Fallback> takeFallbacks() override { return executor_->takeFallbacks(); }

private:
    /// Sets every module's mode. The root's own flag is not consulted: it says nothing about its children.
    void setTraining(bool isTraining) {
        if (std::exchange(isTraining_, isTraining) != isTraining)
            network_->train(isTraining);
    }

    static std::string typeOf(const Tensor& tensor) { return tensor.is_floating_point() ? "F32" : "I64"; }

    std::map<std::string, Tensor> state() const {
        std::map<std::string, Tensor> tensors;
        for (const auto& items : {network_->named_parameters(), network_->named_buffers()}) {
            for (const auto& item : items) {
                if (item.key().find(derivedPrefix) == std::string::npos)
                    tensors[item.key()] = item.value();
            }
        }
        return tensors;
    }

    // First, so that they outlive every tensor.
    BlockReuse blockReuse_;
    std::optional<GpuMemoryLease> gpuMemoryLease_;
    ClassifierRequest request_;
    torch::Device device_;
    std::shared_ptr<Network> network_;
    std::optional<bool> isTraining_;
    RowStorage storage_;
    std::unique_ptr<Executor> executor_;
};

/// CUDA also lists a GPU that this LibTorch has no kernels for, or that another process has filled or locked.
void runProbeOperations(int gpuIndex) {
    const GpuMemoryLease lease;
    const c10::DeviceGuard guard(getGpuDevice(gpuIndex));
    const auto type = getGpuProperties(gpuIndex).hasBfloat16() ? torch::kBFloat16 : torch::kFloat;
    const Tensor ones = torch::ones({8, 8}, torch::TensorOptions(getGpuDevice(gpuIndex)).dtype(type));
    TORCH_CHECK(toVector(ones.mm(ones).cpu()) == std::vector<float>(64, 8), "a matrix product gave a wrong result");
}

int countGpus() {
    return describeCudaInitializationError().empty() ? int(torch::cuda::device_count()) : 0;
}

GpuProbe probeGpus() {
    GpuProbe probe{.hasCudaBuild = at::detail::getCUDAHooks().hasCUDART()};
    probe.error = describeCudaInitializationError();
    for (int index = 0; index < countGpus(); ++index) {
        try {
            const GpuProperties properties = getGpuProperties(index);
            probe.name = properties.name;
            // Overlaps with the start of CUDA and cuBLAS.
            [[maybe_unused]] const auto compilation =
                std::async(properties.hasBfloat16() ? std::launch::async : std::launch::deferred, compileKernels,
                           properties.computeCapability);
            runProbeOperations(index);
            return {true, GpuOptions{index}, probe.name, {}};
        } catch (const std::exception& error) {
            probe.error += (index > 0 ? "; " : "") + probe.name + ": " + summarizeError(error);
        }
    }
    return probe;
}

Classifier* createClassifier(const ClassifierRequest& request) {
    return runTranslatingErrors([&] {
        // On a GPU the host only copies, and idle OpenMP threads would take cores from the preparation of inputs.
        setIntraOpThreadCount(request.gpu ? 1 : request.threadCount);
        torch::manual_seed(request.seed);
        return new TorchClassifier(request);
    });
}

} // namespace
} // namespace raceway

extern "C" [[gnu::visibility("default")]] const raceway::Backend* racewayBackend() {
    static constexpr raceway::Backend backend{raceway::countGpus, raceway::probeGpus, raceway::createClassifier};
    return &backend;
}
