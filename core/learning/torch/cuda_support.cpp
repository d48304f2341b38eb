#include "core/learning/torch/cuda_support.h"

#include <ATen/core/CachingHostAllocator.h>
#include <ATen/cuda/CUDAContextLight.h>
#include <ATen/cuda/CUDAGraph.h>
#include <c10/cuda/CUDACachingAllocator.h>

namespace raceway {
namespace {

/// CUDAGraph resets the allocator and the random generator only in a `capture_end` that succeeds. So this replaces the
/// failed capture with a trivial one, and ends that.
void abandonCapture(at::cuda::CUDAGraph& graph) {
    const cudaStream_t stream = at::cuda::getCurrentCUDAStream();
    cudaGraph_t discarded = nullptr;
    if (cudaStreamEndCapture(stream, &discarded) == cudaSuccess && discarded)
        cudaGraphDestroy(discarded);
    cudaGetLastError();
    C10_CUDA_CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
    cudaLaunchHostFunc(stream, [](void*) {}, nullptr);
    graph.capture_end();
}

} // namespace

GpuProperties getGpuProperties(int gpuIndex) {
    const cudaDeviceProp* properties = at::cuda::getDeviceProperties(c10::DeviceIndex(gpuIndex));
    return {properties->name, 10 * properties->major + properties->minor, properties->multiProcessorCount};
}

std::string describeCudaInitializationError() {
    int count = 0;
    const cudaError_t status = cudaGetDeviceCount(&count);
    return status == cudaSuccess || status == cudaErrorNoDevice ? "" : cudaGetErrorString(status);
}

void releaseGpuMemory() {
    at::cuda::clearCublasWorkspaces();
    c10::cuda::CUDACachingAllocator::emptyCache();
    at::getHostAllocator(at::kCUDA)->empty_cache();
}

std::function<void()> captureGraph(const std::function<void()>& work) {
    const auto graph = std::make_shared<at::cuda::CUDAGraph>();
    // The graph allocates from a pool of its own, which cannot reuse the blocks that eager steps left in the cache.
    c10::cuda::device_synchronize();
    c10::cuda::CUDACachingAllocator::emptyCache();
    graph->capture_begin(at::cuda::graph_pool_handle(), cudaStreamCaptureModeThreadLocal);
    try {
        work();
        cudaStreamCaptureStatus status{};
        C10_CUDA_CHECK(cudaStreamIsCapturing(at::cuda::getCurrentCUDAStream(), &status));
        TORCH_CHECK(status == cudaStreamCaptureStatusActive, "an operation invalidated the capture");
    } catch (...) {
        abandonCapture(*graph);
        throw;
    }
    graph->capture_end();
    return [graph] { graph->replay(); };
}

} // namespace raceway
