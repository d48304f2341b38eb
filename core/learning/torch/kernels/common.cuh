// Precedes each kernel source. The sources include nothing, so that compiling them needs no CUDA toolkit.
// Activations are contiguous bfloat16; parameters, their gradients and all arithmetic are float32.

using raceway::DropoutMask;
using Bfloat16 = unsigned short;

constexpr unsigned fullWarp = 0xffffffffU;
constexpr int maxBlockSize = 256;

/// The values of the current training step. Mirrors StepHeader in fused_context.h.
struct StepHeader {
    int step; ///< Counted from 1.
    float learningRate;
};

__device__ inline float toFloat(Bfloat16 value) {
    return __uint_as_float(unsigned(value) << 16);
}

__device__ inline unsigned packPair(float low, float high) {
    unsigned pair;
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
    return pair;
}

__device__ inline Bfloat16 toBfloat16(float value) {
    return Bfloat16(packPair(value, 0));
}

/// Eight adjacent channels: one 16-byte access.
struct Vector {
    float values[8] = {};

    __device__ float& operator[](int index) { return values[index]; }
    __device__ float operator[](int index) const { return values[index]; }
};

/// Loops over indices that must be compile-time constants for their arrays to stay in registers.
#define UNROLLED_FOR(index, count) _Pragma("unroll") for (int index = 0; index < (count); ++index)

__device__ inline Vector unpackVector(uint4 packed) {
    const unsigned pairs[4] = {packed.x, packed.y, packed.z, packed.w};
    Vector vector;
    UNROLLED_FOR(i, 4) {
        vector[2 * i] = __uint_as_float(pairs[i] << 16);
        vector[2 * i + 1] = __uint_as_float(pairs[i] & 0xffff0000U);
    }
    return vector;
}

__device__ inline uint4 packVector(const Vector& v) {
    return {packPair(v[0], v[1]), packPair(v[2], v[3]), packPair(v[4], v[5]), packPair(v[6], v[7])};
}

__device__ inline Vector loadVector(const Bfloat16* source) {
    return unpackVector(*reinterpret_cast<const uint4*>(source));
}

__device__ inline Vector loadVector(const float* source) {
    const float4 low = reinterpret_cast<const float4*>(source)[0];
    const float4 high = reinterpret_cast<const float4*>(source)[1];
    return {{low.x, low.y, low.z, low.w, high.x, high.y, high.z, high.w}};
}

__device__ inline void storeVector(Bfloat16* destination, const Vector& vector) {
    *reinterpret_cast<uint4*>(destination) = packVector(vector);
}

/// Sums over each aligned group of `laneCount` lanes, a power of two. The whole warp must call it.
__device__ inline float sumOverLanes(float value, int laneCount) {
    for (int distance = laneCount / 2; distance > 0; distance /= 2)
        value += __shfl_xor_sync(fullWarp, value, distance);
    return value;
}

// In a column-wise launch, threadIdx.x and blockIdx.y select a Vector of columns, and the threads stride over rows.

__device__ inline int getFirstColumn() {
    return 8 * (blockIdx.y * blockDim.x + threadIdx.x);
}

#define FOR_EACH_ROW(row, rowCount)                                                                                    \
    for (int row = blockIdx.x * blockDim.y + threadIdx.y; row < (rowCount); row += gridDim.x * blockDim.y)

/// Adds each thread's `partial` to its columns of `totals`. The whole block must call it.
__device__ inline void addToColumnTotals(const Vector& partial, float* totals) {
    __shared__ float partials[8 * maxBlockSize];
    const int thread = threadIdx.y * blockDim.x + threadIdx.x;
    const int columnCount = 8 * blockDim.x;
    UNROLLED_FOR(i, 8) {
        partials[8 * thread + i] = partial[i];
    }
    __syncthreads();
    for (int column = thread; column < columnCount; column += blockDim.x * blockDim.y) {
        float sum = 0;
        for (int row = 0; row < blockDim.y; ++row)
            sum += partials[row * columnCount + column];
        atomicAdd(totals + blockIdx.y * columnCount + column, sum);
    }
    __syncthreads();
}
