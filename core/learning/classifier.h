#pragma once

// The boundary to LibTorch and XGBoost. Each sits in a module that is loaded on first use, so that commands which
// do not learn start at once. This header is shared with the modules, and so uses neither Qt nor torch.

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace raceway {

using Index = std::int64_t;

/// A model as a description. A sequence passes through `front`, `recurrent` and pooling; an image through
/// `backbone`; `encoder` adds Transformer layers to each branch or to both at once; `fusion` joins two branches.
struct NetworkSpec {
    enum class Learner { Network, Trees };
    enum class Front { Convolutions, Dilated, Patches, Dense };
    enum class Recurrent { None, BiGru, Lstm, BiLstm };
    enum class Backbone { Swin, Vit, ResNet, Cnn };
    enum class Encoder { None, Branch, Joint };
    enum class Fusion { Mcb, Concatenation, Decision, Weighted, CrossAttention };

    Learner learner = Learner::Network;
    Front front = Front::Convolutions;
    Index channels = 32; ///< Of the first convolution. They double in each block, or end at `width` for an encoder.
    Index firstKernel = 3;
    Index kernel = 3;
    Index stride = 1; ///< Of the first convolution, or the samples in one patch.
    Index pool = 2;
    Index tokens = 128; ///< A longer sequence is averaged down to this many steps.
    Recurrent recurrent = Recurrent::None;
    Index hidden = 64;
    bool attention = false; ///< Pool the steps by learnt weights, not by their mean.

    Backbone backbone = Backbone::Swin;
    Index imageWidth = 96;
    Index patch = 4;
    Index attentionWindow = 7;
    Index stages = 4;
    Index deepBlocks = 6; ///< Blocks in Swin's third stage; the others have two.

    Encoder encoder = Encoder::None;
    Index width = 256;
    Index heads = 8;
    Index layers = 4;
    bool positions = false;
    bool modalities = false;

    Fusion fusion = Fusion::Mcb;
    Index sketch = 1024;
    double dropout = 0.2;
    double weightDecay = 1e-4;
};

/// A row of input is the sequence, channel after channel, then the image, row after row. Either may be absent.
struct DataShape {
    Index sequenceChannels = 0;
    Index sequenceLength = 0;
    Index imageRows = 0;
    Index imageColumns = 0;
    Index classes = 0;

    Index width() const { return sequenceChannels * sequenceLength + imageRows * imageColumns; }
};

struct NamedTensor {
    std::string name;
    std::string type; ///< As safetensors spells it: F32, I64 or U8.
    std::vector<Index> shape;
    std::vector<char> bytes;
};

using Weights = std::vector<NamedTensor>;

/// Each holds one row for each input, or nothing when the model has no such part.
struct Outputs {
    std::vector<float> probabilities;
    std::vector<float> features; ///< What the last layer reads.
    std::vector<float> sequenceFeatures;
    std::vector<float> imageFeatures;
    std::vector<float> attention; ///< Weights of the sequence's steps, adding up to 1.
};

struct TrainingTotals {
    double loss = 0; ///< Summed over windows.
    double correct = 0;
    double windows = 0;
};

/// What one part of a network costs for one window, in inference.
struct ModuleCost {
    std::string name;
    Index parameters = 0;
    double flops = 0; ///< Two for each multiply-add of its matrix products and convolutions.
    double peakBytes = 0;
    double seconds = 0;
};

struct ModuleMode {
    std::string name;
    bool isTraining = false;
};

/// A GPU optimization that failed. The work continues without it.
struct Fallback {
    enum class Feature { Graphs, FusedKernels };

    Feature feature;
    std::string cause;
};

/// The classifier stays usable, so inference can be retried with fewer rows.
class GpuOutOfMemoryError : public std::runtime_error {
public:
    GpuOutOfMemoryError()
        : std::runtime_error("The GPU is out of memory. Use a smaller batch, the compact preset or the CPU.") {}
};

/// Used from one thread. Failures are std::bad_alloc or std::runtime_error.
class Classifier {
public:
    virtual ~Classifier() = default;

    /// Allocates `rows` inputs on the device, which the calls below refer to by index.
    virtual void reserve(Index rows) = 0;
    virtual void store(std::span<const Index> rows, std::span<const float> inputs, std::span<const Index> labels) = 0;
    /// One optimiser step, which may still be running on return.
    virtual void trainStep(std::span<const Index> rows, double learningRate) = 0;
    /// The totals since the last call. Waits for the device.
    virtual TrainingTotals takeTotals() = 0;
    virtual Outputs classify(std::span<const Index> rows) = 0;

    virtual Weights weights() = 0;
    /// Fails unless names, types and shapes are exactly those of `weights()`.
    virtual void setWeights(const Weights& weights) = 0;
    virtual std::vector<ModuleCost> measureCosts() = 0;
    /// Of every module of a network, the root included.
    virtual std::vector<ModuleMode> getModuleModes() const { return {}; }
    /// Those since the last call.
    virtual std::vector<Fallback> takeFallbacks() { return {}; }
};

struct GpuOptions {
    int index = 0; ///< Among the GPUs that CUDA lists.
    bool usesGraphs = true;
    bool usesFusedKernels = true;
};

struct ClassifierRequest {
    NetworkSpec network;
    DataShape shape;
    std::optional<GpuOptions> gpu; ///< Absent for the CPU.
    int threadCount = 1;
    std::uint64_t seed = 0;
};

struct GpuProbe {
    bool hasCudaBuild = false;
    std::optional<GpuOptions> options; ///< For the first GPU on which a real operation succeeded.
    std::string name;                  ///< Of that GPU.
    std::string error;                 ///< Why none is usable, or why its options are restricted. May be empty.
};

/// What a module exports, as `extern "C" const Backend* racewayBackend()`.
struct Backend {
    /// Usable or not. Unlike the probe, it occupies none of them.
    int (*countGpus)();
    GpuProbe (*probeGpus)();
    /// The caller owns the result. Seeds a generator that the whole process shares: train one model at a time.
    Classifier* (*create)(const ClassifierRequest&);
};

} // namespace raceway
