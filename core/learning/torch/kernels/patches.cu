// A convolution's input as a matrix: one row for each output pixel, in the weights' order (channel, y, x).

/// Mirrors PatchAxis in fused_convolution.cpp.
struct PatchAxis {
    int size, kernel, stride, padding, dilation, outputSize, inputStride;
};

/// Mirrors PatchShape in fused_convolution.cpp.
struct PatchShape {
    int batchSize, channels, batchStride, channelStride;
    PatchAxis y, x;
};

/// Each thread keeps one column of the matrix and strides over its rows. `input` may have any strides.
template <typename Value>
__global__ void unfoldPatches(PatchShape shape, const Value* __restrict__ input, Bfloat16* __restrict__ patches) {
    const int width = shape.channels * shape.y.kernel * shape.x.kernel;
    const int column = blockIdx.y * blockDim.x + threadIdx.x;
    if (column >= width)
        return;
    const int firstX = column % shape.x.kernel * shape.x.dilation - shape.x.padding;
    const int firstY = column / shape.x.kernel % shape.y.kernel * shape.y.dilation - shape.y.padding;
    input += column / shape.x.kernel / shape.y.kernel * shape.channelStride;
#pragma unroll 4
    FOR_EACH_ROW(row, shape.batchSize * shape.y.outputSize * shape.x.outputSize) {
        const unsigned outputRow = unsigned(row) / shape.x.outputSize;
        const unsigned sample = outputRow / shape.y.outputSize;
        const unsigned x = (row - outputRow * shape.x.outputSize) * shape.x.stride + firstX;
        const unsigned y = (outputRow - sample * shape.y.outputSize) * shape.y.stride + firstY;
        Value value = 0;
        if (x < shape.x.size && y < shape.y.size)
            value = input[size_t(sample) * shape.batchStride + y * shape.y.inputStride + x * shape.x.inputStride];
        patches[size_t(row) * width + column] = sizeof(Value) == sizeof(float) ? toBfloat16(value) : Bfloat16(value);
    }
}

/// The output index whose tap `tap` reads `index`, or -1.
__device__ inline int findOutputIndex(const PatchAxis& axis, int index, int tap) {
    const int distance = index + axis.padding - tap * axis.dilation;
    const int output = axis.stride == 1 ? distance : distance / axis.stride;
    return distance >= 0 && output * axis.stride == distance && output < axis.outputSize ? output : -1;
}

/// The adjoint of `unfoldPatches`, into a contiguous channels-last image. One thread for each of its elements.
__global__ void foldPatches(PatchShape shape, const Bfloat16* __restrict__ gradPatches,
                            Bfloat16* __restrict__ gradInput) {
    const unsigned element = blockIdx.x * blockDim.x + threadIdx.x;
    const unsigned pixel = element / shape.channels;
    const int sample = pixel / shape.x.size / shape.y.size;
    if (sample >= shape.batchSize)
        return;
    const int tapCount = shape.y.kernel * shape.x.kernel;
    gradPatches += element % shape.channels * tapCount;
    float sum = 0;
    for (int tapY = 0; tapY < shape.y.kernel; ++tapY) {
        const int y = findOutputIndex(shape.y, pixel / shape.x.size % shape.y.size, tapY);
#pragma unroll 3
        for (int tapX = 0; tapX < shape.x.kernel; ++tapX) {
            const int x = findOutputIndex(shape.x, pixel % shape.x.size, tapX);
            const size_t row = (sample * shape.y.outputSize + y) * shape.x.outputSize + x;
            if (x >= 0 && y >= 0)
                sum += toFloat(gradPatches[row * shape.channels * tapCount + tapY * shape.x.kernel + tapX]);
        }
    }
    gradInput[element] = toBfloat16(sum);
}
