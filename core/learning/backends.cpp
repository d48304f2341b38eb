#include "core/learning/backends.h"

#include "core/base/parallel.h"
#include "core/learning/gpu_verification.h"

#include <QFileInfo>
#include <QLibrary>

#include <map>
#include <mutex>

namespace raceway {
namespace {

const Backend& loadBackend(const char* name) {
    QLibrary module(QCoreApplication::applicationDirPath() + "/raceway-" + name);
    const auto entry = reinterpret_cast<const Backend* (*)()>(module.resolve("racewayBackend"));
    if (!entry)
        fail("The %1 module cannot be loaded: %2", QString(name), module.errorString());
    return *entry();
}

const Backend& backendFor(const NetworkSpec& network) {
    if (network.learner == NetworkSpec::Learner::Trees) {
        static const Backend& trees = loadBackend("xgboost");
        return trees;
    }
    static const Backend& torch = [&]() -> const Backend& {
        // LLVM's OpenMP workers would spin for 200 ms after each operation, starving the transforms and the window.
        if (!qEnvironmentVariableIsSet("KMP_BLOCKTIME"))
            qputenv("KMP_BLOCKTIME", "1");
        return loadBackend("torch");
    }();
    return torch;
}

/// A GPU that failed is verified again next time, since it may only have been full.
GpuVerification verifyGpuOnce(int gpuIndex) {
    static std::mutex mutex;
    static std::map<int, GpuVerification> verifications;
    const std::scoped_lock lock(mutex);
    GpuVerification& verification = verifications[gpuIndex];
    if (!verification.options)
        verification = verifyGpu(gpuIndex, createClassifier);
    return verification;
}

Device getCpuDevice() {
    return {.name = threadCount() == 1 ? phrase("CPU, 1 thread") : phrase("CPU, %1 threads", threadCount())};
}

} // namespace

int countGpus() {
    return backendFor({}).countGpus();
}

Device chooseDevice(DeviceChoice choice, const NetworkSpec& network, const WarningHandler& onWarning) {
    if (choice == DeviceChoice::Cpu || network.learner == NetworkSpec::Learner::Trees)
        return getCpuDevice();
    // The second path is the driver's under the Windows Subsystem for Linux.
    const bool hasNvidiaDriver =
        QFileInfo::exists("/dev/nvidiactl") || QFileInfo::exists("/usr/lib/wsl/lib/libcuda.so.1");
    GpuProbe probe = backendFor(network).probeGpus();
    if (probe.options) {
        GpuVerification verification = verifyGpuOnce(probe.options->index);
        probe.options = verification.options;
        probe.error = std::move(verification.error);
    }
    return resolveDevice(choice, probe, hasNvidiaDriver, onWarning);
}

Device resolveDevice(DeviceChoice choice, const GpuProbe& probe, bool hasNvidiaDriver,
                     const WarningHandler& onWarning) {
    if (probe.options) {
        if (onWarning && !probe.error.empty())
            onWarning(phrase("Some GPU optimisations failed their check and are off, so the GPU is slower. %1",
                             QString::fromStdString(probe.error)));
        return {probe.options, QString::fromStdString(probe.name)};
    }
    const QString cause = !probe.hasCudaBuild
                              ? phrase("This build has a LibTorch for the CPU only. For one with CUDA, run "
                                       "RACEWAY_TORCH=cuda ./run build or install raceway-cuda.")
                          : !hasNvidiaDriver    ? phrase("There is no NVIDIA driver.")
                          : probe.error.empty() ? phrase("CUDA lists no GPU.")
                                                : QString::fromStdString(probe.error);
    if (choice == DeviceChoice::Cuda)
        fail("No CUDA GPU can be used. %1", cause);
    // A working CUDA that lists no GPU means that the user or the scheduler has hidden them.
    if (onWarning && hasNvidiaDriver && (!probe.hasCudaBuild || !probe.error.empty()))
        onWarning(phrase("Running on the CPU, because no CUDA GPU can be used. %1", cause));
    return getCpuDevice();
}

void reportFallbacks(Classifier& classifier, const WarningHandler& onWarning) {
    for (const auto& [feature, cause] : classifier.takeFallbacks()) {
        if (onWarning)
            onWarning(phrase(feature == Fallback::Feature::Graphs
                                 ? "CUDA graph capture failed, so training continues eagerly, which is slower: %1"
                                 : "The fused GPU kernels are unavailable, so LibTorch's slower layers are used: %1",
                             QString::fromStdString(cause)));
    }
}

std::unique_ptr<Classifier> createClassifier(const ClassifierRequest& request) {
    return std::unique_ptr<Classifier>(backendFor(request.network).create(request));
}

DataShape getDataShape(const InputMaker& inputs, Index classes) {
    return {inputs.sequenceChannels(), inputs.sequenceLength(), inputs.imageRows(), inputs.imageColumns(), classes};
}

std::unique_ptr<Classifier> makeClassifier(const NetworkSpec& network, const InputMaker& inputs, Index classes,
                                           const Device& device, std::uint64_t seed) {
    return createClassifier({network, getDataShape(inputs, classes), device.gpu, threadCount(), seed});
}

} // namespace raceway
