// Compiles the sources in kernels/ with NVRTC, which every CUDA build of LibTorch ships, for the GPU that is present.

#include "core/learning/torch/cuda_support.h"

#include <c10/cuda/CUDAStream.h>
#include <c10/util/ScopeExit.h>

#include <dlfcn.h>
#include <nvrtc.h>

#include <future>
#include <map>

// NOLINTBEGIN(bugprone-macro-parentheses): `symbol` is a declarator.
/// Defines `symbol` as the text of a file in kernels/. GPU machines build this module with compilers that lack #embed.
#define RACEWAY_EMBED_SOURCE(symbol, file)                                                                             \
    asm(".pushsection .rodata\n" #symbol ":\n.incbin \"core/learning/torch/kernels/" file "\"\n.byte 0\n.popsection"); \
    extern "C" [[gnu::visibility("hidden")]] const char symbol[]
// NOLINTEND(bugprone-macro-parentheses)

RACEWAY_EMBED_SOURCE(dropoutMaskSource, "dropout_mask.h");
RACEWAY_EMBED_SOURCE(commonSource, "common.cuh");
RACEWAY_EMBED_SOURCE(attentionSource, "attention.cu");
RACEWAY_EMBED_SOURCE(batchNormSource, "batch_norm.cu");
RACEWAY_EMBED_SOURCE(gruSource, "gru.cu");
RACEWAY_EMBED_SOURCE(layerNormSource, "layer_norm.cu");
RACEWAY_EMBED_SOURCE(patchesSource, "patches.cu");
RACEWAY_EMBED_SOURCE(trainingSource, "training.cu");

#define RACEWAY_NVRTC(function) reinterpret_cast<decltype(&(function))>(findNvrtcFunction(#function))

namespace raceway {
namespace {

using KernelMap = std::map<std::string, cudaKernel_t>;

/// Kernels that one thread compiles together.
struct Program {
    const char* source;
    std::vector<const char*> kernelNames;
};

struct CompiledProgram {
    std::vector<char> binary;
    std::map<std::string, std::string> mangledNames;
};

/// The kernels of one compute capability. They stay loaded until the process exits.
struct KernelSet {
    std::vector<std::shared_future<CompiledProgram>> programs;
    KernelMap kernels;
};

std::mutex kernelSetMutex;
std::map<int, KernelSet> kernelSets;
thread_local const KernelMap* currentKernels = nullptr;

std::vector<Program> listPrograms() {
    return {{attentionSource, {"attendInWindows<1>", "backpropagateWindows<1>"}},
            {attentionSource, {"attendInWindows<4>"}},
            {attentionSource, {"backpropagateWindows<4>"}},
            {layerNormSource, {"normalizeRows<1>", "backpropagateRows<1>"}},
            {layerNormSource, {"normalizeRows<3>", "backpropagateRows<3>"}},
            {layerNormSource, {"normalizeRows<6>"}},
            {layerNormSource, {"backpropagateRows<6>"}},
            {batchNormSource, {"sumMoments", "normalizeAndPool", "sumPoolGradients", "backpropagatePools"}},
            {gruSource, {"runGru", "backpropagateGru"}},
            {patchesSource, {"unfoldPatches<float>", "unfoldPatches<Bfloat16>", "foldPatches"}},
            {trainingSource, {"applyDropout", "sumColumns", "computeCrossEntropy", "applyAdam"}}};
}

/// NVRTC is opened by name, as LibTorch opens it, so that the module also loads without it.
void* findNvrtcFunction(const char* name) {
    static const std::string fileName = "libnvrtc.so." + std::to_string(CUDART_VERSION / 1000);
    static void* const library = dlopen(fileName.c_str(), RTLD_NOW);
    void* const function = library ? dlsym(library, name) : nullptr;
    TORCH_CHECK(function, name, " cannot be loaded from ", fileName);
    return function;
}

void checkNvrtcStatus(nvrtcResult status) {
    TORCH_CHECK(status == NVRTC_SUCCESS, RACEWAY_NVRTC(nvrtcGetErrorString)(status));
}

CompiledProgram compileProgram(const Program& program, int computeCapability) {
    const std::string source = std::string(dropoutMaskSource) + commonSource + program.source;
    nvrtcProgram handle = nullptr;
    checkNvrtcStatus(RACEWAY_NVRTC(nvrtcCreateProgram)(&handle, source.c_str(), "raceway.cu", 0, nullptr, nullptr));
    const auto destroyProgram = c10::make_scope_exit([&] { RACEWAY_NVRTC(nvrtcDestroyProgram)(&handle); });
    for (const char* name : program.kernelNames)
        checkNvrtcStatus(RACEWAY_NVRTC(nvrtcAddNameExpression)(handle, name));
    const std::string architecture = "--gpu-architecture=sm_" + std::to_string(computeCapability);
    const std::array options{architecture.c_str(), "--std=c++17", "--device-as-default-execution-space"};
    std::size_t size = 0;
    if (RACEWAY_NVRTC(nvrtcCompileProgram)(handle, int(options.size()), options.data()) != NVRTC_SUCCESS) {
        checkNvrtcStatus(RACEWAY_NVRTC(nvrtcGetProgramLogSize)(handle, &size));
        std::vector<char> log(size + 1);
        checkNvrtcStatus(RACEWAY_NVRTC(nvrtcGetProgramLog)(handle, log.data()));
        TORCH_CHECK(false, log.data());
    }
    checkNvrtcStatus(RACEWAY_NVRTC(nvrtcGetCUBINSize)(handle, &size));
    CompiledProgram compiled{std::vector<char>(size), {}};
    checkNvrtcStatus(RACEWAY_NVRTC(nvrtcGetCUBIN)(handle, compiled.binary.data()));
    for (const char* name : program.kernelNames) {
        const char* mangledName = nullptr;
        checkNvrtcStatus(RACEWAY_NVRTC(nvrtcGetLoweredName)(handle, name, &mangledName));
        compiled.mangledNames[name] = mangledName;
    }
    return compiled;
}

} // namespace

void compileKernels(int computeCapability) {
    const std::scoped_lock lock(kernelSetMutex);
    auto& programs = kernelSets[computeCapability].programs;
    if (!programs.empty())
        return;
    for (const Program& program : listPrograms())
        programs.push_back(std::async(std::launch::async, compileProgram, program, computeCapability));
    for (const auto& program : programs)
        program.wait();
}

void loadKernels(int computeCapability) {
    compileKernels(computeCapability);
    const std::scoped_lock lock(kernelSetMutex);
    KernelSet& set = kernelSets[computeCapability];
    if (set.kernels.empty()) {
        KernelMap kernels;
        for (const auto& program : set.programs) {
            const auto& [binary, mangledNames] = program.get();
            cudaLibrary_t library = nullptr;
            C10_CUDA_CHECK(cudaLibraryLoadData(&library, binary.data(), nullptr, nullptr, 0, nullptr, nullptr, 0));
            for (const auto& [name, mangledName] : mangledNames)
                C10_CUDA_CHECK(cudaLibraryGetKernel(&kernels[name], library, mangledName.c_str()));
        }
        set.kernels = std::move(kernels);
    }
    currentKernels = &set.kernels;
}

void launchCompiledKernel(const std::string& name, LaunchSize grid, LaunchSize block, void** arguments) {
    C10_CUDA_CHECK(cudaLaunchKernel(currentKernels->at(name), {grid[0], grid[1], grid[2]},
                                    {block[0], block[1], block[2]}, arguments, 0, c10::cuda::getCurrentCUDAStream()));
}

} // namespace raceway
