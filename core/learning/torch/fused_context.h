#pragma once

#include "core/learning/classifier.h"
#include "core/learning/torch/autograd_operation.h"
#include "core/learning/torch/cuda_support.h"
#include "core/learning/torch/side_stream.h"

namespace raceway {

/// The values that change between replays of a step's graph. Mirrors StepHeader in kernels/common.cuh.
struct StepHeader {
    int step; ///< Counted from 1.
    float learningRate;
};

/// The state behind the fused layers: a bfloat16 copy of each parameter, a float32 gradient that they add to directly,
/// and Adam's moments, each in one flat buffer.
class FusedContext {
public:
    /// Makes a context the calling thread's current one for its lifetime. Null selects LibTorch's layers.
    class Scope {
    public:
        explicit Scope(FusedContext* context);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
    };

    /// `header` holds a StepHeader on the parameters' device.
    FusedContext(Tensors parameters, Tensor header, int multiprocessorCount);

    static FusedContext* getCurrent();

    const Tensor& getHeader() const { return header_; }
    Index getMultiprocessorCount() const { return multiprocessorCount_; }
    const Tensor& getBfloat16Copy(const Tensor& parameter) const { return copies_[findIndex(parameter)]; }
    const Tensor& getGradient(const Tensor& parameter) const { return gradients_[findIndex(parameter)]; }
    /// Call after the parameters are overwritten.
    void refreshCopies();

    void beginStep();
    /// Floats that are zero until the caller writes them, and valid until the step ends.
    Tensor allocateZeros(Index count);
    /// Enqueues `work`, which reads `inputs` and writes only gradients of parameters, off the step's critical path.
    void runConcurrently(const Tensors& inputs, const std::function<void()>& work);
    /// Applies Adam. `autogradResults` has an undefined entry for each parameter that a fused layer differentiated.
    void finishStep(const Tensors& autogradResults, double weightDecay);

private:
    std::size_t findIndex(const Tensor& parameter) const { return indices_.at(parameter.const_data_ptr()); }
    Tensors splitByParameter(const Tensor& flat) const;

    Tensors parameters_;
    Tensor header_;
    Index multiprocessorCount_;
    std::unordered_map<const void*, std::size_t> indices_;
    Tensor chunkTable_, flatCopies_, flatGradients_, means_, variances_, zeros_;
    Tensors copies_, gradients_, retained_;
    Index usedZeroCount_ = 0;
    std::vector<SideStream> gradientStreams_;
    std::size_t forkCount_ = 0;
};

constexpr Index divideRoundingUp(Index value, Index divisor) {
    return (value + divisor - 1) / divisor;
}

struct LaunchShape {
    std::array<Index, 3> grid{1, 1, 1};
    std::array<Index, 3> block{1, 1, 1};
};

/// One thread for each of `count` items.
LaunchShape computeLinearLaunch(Index count);

/// For the kernels that common.cuh calls column-wise. `width` is a multiple of 8.
LaunchShape computeColumnwiseLaunch(Index rowCount, Index width, Index rowsPerThread);

/// Passes a tensor as its address (null if undefined), an integer as int, a real number as float, and a struct as is.
template <typename... Arguments>
void launchKernel(const std::string& name, const LaunchShape& shape, const Arguments&... arguments) {
    const auto convert = []<typename T>(const T& argument) {
        if constexpr (std::same_as<T, Tensor>)
            return argument.defined() ? argument.data_ptr() : nullptr;
        else if constexpr (std::integral<T>)
            return c10::checked_convert<int>(argument, "int");
        else if constexpr (std::floating_point<T>)
            return float(argument);
        else
            return argument;
    };
    const auto narrow = [](const auto& size) {
        return LaunchSize{unsigned(size[0]), unsigned(size[1]), unsigned(size[2])};
    };
    [&](auto... values) {
        std::array<void*, sizeof...(values)> addresses{static_cast<void*>(&values)...};
        launchCompiledKernel(name, narrow(shape.grid), narrow(shape.block), addresses.data());
    }(convert(arguments)...);
}

} // namespace raceway
