#pragma once

// All that needs CUDA's own headers. A build without them uses no_cuda_support.cpp.

#include <array>
#include <functional>
#include <string>

namespace raceway {

struct GpuProperties {
    std::string name = "CUDA GPU";
    int computeCapability = 0; ///< 90 for 9.0; 0 if unknown.
    int multiprocessorCount = 1;

    bool hasBfloat16() const { return computeCapability >= 80; }
};

GpuProperties getGpuProperties(int gpuIndex);

/// Why CUDA lists no GPU. Empty if CUDA works and none is visible.
std::string describeCudaInitializationError();

/// Returns cached blocks and library workspaces to the driver. No graph may be alive.
void releaseGpuMemory();

/// Records what `work` enqueues on the current stream, which must not be the default one, without running it. Returns
/// the function that replays it on the then current stream. After an exception the stream is usable again.
std::function<void()> captureGraph(const std::function<void()>& work);

/// Compiles the sources in kernels/, once for each compute capability. Opens no GPU. `loadKernels` reports failure.
void compileKernels(int computeCapability);

/// Selects the compiled kernels for this thread's `launchCompiledKernel`. Throws if they cannot be compiled or loaded.
void loadKernels(int computeCapability);

using LaunchSize = std::array<unsigned, 3>;

/// Enqueues the kernel `name` on the current stream. `arguments` points to each of its arguments.
void launchCompiledKernel(const std::string& name, LaunchSize grid, LaunchSize block, void** arguments);

} // namespace raceway
