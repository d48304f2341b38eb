#pragma once

#include "core/base/names.h"
#include "core/datasets/inputs.h"
#include "core/learning/classifier.h"

namespace raceway {

enum class DeviceChoice { Auto, Cpu, Cuda };

constexpr Names<DeviceChoice, 3> deviceNames{{{DeviceChoice::Auto, "auto", "GPU if present"},
                                              {DeviceChoice::Cpu, "cpu", "CPU"},
                                              {DeviceChoice::Cuda, "cuda", "CUDA GPU"}}};

/// Receives a problem that the work continues in spite of. May be empty.
using WarningHandler = std::function<void(const QString&)>;

struct Device {
    std::optional<GpuOptions> gpu; ///< Absent for the CPU.
    QString name;                  ///< Such as "CPU, 2 threads" or the GPU's own name.
};

/// The GPUs that CUDA lists, usable or not.
int countGpus();

/// Trees always run on the CPU. Throws Error when `choice` is CUDA and no GPU is usable. When it is automatic, a GPU
/// that is present but unusable gives the CPU and a warning.
Device chooseDevice(DeviceChoice choice, const NetworkSpec& network, const WarningHandler& onWarning = {});

/// The decision of `chooseDevice` for a network, given what it finds on the machine.
Device resolveDevice(DeviceChoice choice, const GpuProbe& probe, bool hasNvidiaDriver, const WarningHandler& onWarning);

/// Passes on the GPU optimizations that have failed since the last call.
void reportFallbacks(Classifier& classifier, const WarningHandler& onWarning);

std::unique_ptr<Classifier> createClassifier(const ClassifierRequest& request);

DataShape getDataShape(const InputMaker& inputs, Index classes);

std::unique_ptr<Classifier> makeClassifier(const NetworkSpec& network, const InputMaker& inputs, Index classes,
                                           const Device& device, std::uint64_t seed);

} // namespace raceway
