#include "core/learning/torch/cuda_support.h"

#include <stdexcept>

namespace raceway {
namespace {

[[noreturn]] void throwMissingHeaders() {
    throw std::runtime_error("Raceway was built without the headers of CUDA 12.8 or later");
}

} // namespace

GpuProperties getGpuProperties(int) {
    return {};
}

std::string describeCudaInitializationError() {
    return {};
}

void releaseGpuMemory() {}

std::function<void()> captureGraph(const std::function<void()>&) {
    throwMissingHeaders();
}

void compileKernels(int) {}

void loadKernels(int) {
    throwMissingHeaders();
}

void launchCompiledKernel(const std::string&, LaunchSize, LaunchSize, void**) {
    throwMissingHeaders();
}

} // namespace raceway
