// The recurrence of a bidirectional GRU, with the weights in registers. A block runs one sample (blockIdx.x) in one
// direction (blockIdx.y); threadIdx.y is the gate (reset, update, candidate) and threadIdx.x the hidden unit.

constexpr int maxHiddenSize = 64;

/// The tensors of one direction, each (batch, steps, ...). Mirrors GruDirection in fused_gru.cpp.
struct GruDirection {
    const float* weight;
    const float* bias;
    Bfloat16* inputGates;     ///< 3 × hidden: the input's part of each gate, or in the backward pass its gradient.
    float4* activations;      ///< hidden: reset, update, the state's part of the candidate, and the candidate.
    Bfloat16* previousStates; ///< hidden
    Bfloat16* gradStateGates; ///< 3 × hidden
};

__device__ inline float computeSigmoid(float value) {
    return __fdividef(1, 1 + __expf(-value));
}

__device__ inline float computeDotProduct(const float (&weights)[maxHiddenSize], const float* shared) {
    float sums[4] = {};
    UNROLLED_FOR(i, maxHiddenSize) {
        sums[i % 4] += weights[i] * shared[i];
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}

/// The row in (batch × steps) that this block visits at `step`.
__device__ inline size_t getStepRow(int step, int stepCount) {
    return size_t(blockIdx.x) * stepCount + (blockIdx.y == 0 ? step : stepCount - 1 - step);
}

__global__ void runGru(GruDirection forward, GruDirection reverse, Bfloat16* states, int stepCount, int hiddenSize) {
    const GruDirection direction = blockIdx.y == 0 ? forward : reverse;
    const int unit = threadIdx.x;
    const int gateRow = threadIdx.y * hiddenSize + unit;
    const bool isActive = unit < hiddenSize;
    alignas(16) __shared__ float state[maxHiddenSize];
    __shared__ float stateGates[3][maxHiddenSize], inputGates[3][maxHiddenSize];
    float weights[maxHiddenSize];
    UNROLLED_FOR(i, maxHiddenSize) {
        weights[i] = isActive && i < hiddenSize ? direction.weight[gateRow * hiddenSize + i] : 0;
    }
    const float bias = isActive ? direction.bias[gateRow] : 0;
    if (threadIdx.y == 0)
        state[unit] = 0;
    for (int step = 0; step < stepCount; ++step) {
        const size_t row = getStepRow(step, stepCount);
        const Bfloat16 inputGate = isActive ? direction.inputGates[row * 3 * hiddenSize + gateRow] : 0;
        __syncthreads();
        stateGates[threadIdx.y][unit] = bias + computeDotProduct(weights, state);
        inputGates[threadIdx.y][unit] = toFloat(inputGate);
        __syncthreads();
        if (threadIdx.y > 0 || !isActive)
            continue;
        const float reset = computeSigmoid(inputGates[0][unit] + stateGates[0][unit]);
        const float update = computeSigmoid(inputGates[1][unit] + stateGates[1][unit]);
        const float candidate = tanhf(inputGates[2][unit] + reset * stateGates[2][unit]);
        direction.activations[row * hiddenSize + unit] = {reset, update, stateGates[2][unit], candidate};
        direction.previousStates[row * hiddenSize + unit] = toBfloat16(state[unit]);
        state[unit] = candidate + update * (state[unit] - candidate);
        states[(2 * row + blockIdx.y) * hiddenSize + unit] = toBfloat16(state[unit]);
    }
}

__global__ void backpropagateGru(GruDirection forward, GruDirection reverse, const Bfloat16* gradStates, int stepCount,
                                 int hiddenSize) {
    const GruDirection direction = blockIdx.y == 0 ? forward : reverse;
    const int unit = threadIdx.x;
    const int gate = threadIdx.y;
    const bool isActive = unit < hiddenSize;
    alignas(16) __shared__ float gradGates[3][maxHiddenSize];
    __shared__ float carriedParts[3][maxHiddenSize];
    float weights[maxHiddenSize];
    UNROLLED_FOR(i, maxHiddenSize) {
        weights[i] = isActive && i < hiddenSize ? direction.weight[(gate * hiddenSize + i) * hiddenSize + unit] : 0;
    }
    gradGates[gate][unit] = 0;
    float carried = 0;
    for (int step = stepCount - 1; step >= 0; --step) {
        const size_t row = getStepRow(step, stepCount);
        if (isActive) {
            const auto [reset, update, statePart, candidate] = direction.activations[row * hiddenSize + unit];
            const float previous = toFloat(direction.previousStates[row * hiddenSize + unit]);
            const float gradState = carried + toFloat(gradStates[(2 * row + blockIdx.y) * hiddenSize + unit]);
            const float gradCandidate = gradState * (1 - update) * (1 - candidate * candidate);
            const float gradInputGate = gate == 0   ? gradCandidate * statePart * reset * (1 - reset)
                                        : gate == 1 ? gradState * (previous - candidate) * update * (1 - update)
                                                    : gradCandidate;
            gradGates[gate][unit] = gate == 2 ? gradInputGate * reset : gradInputGate;
            const size_t offset = (3 * row + gate) * hiddenSize + unit;
            direction.inputGates[offset] = toBfloat16(gradInputGate);
            direction.gradStateGates[offset] = toBfloat16(gradGates[gate][unit]);
            carried = gradState * update;
        }
        __syncthreads();
        carriedParts[gate][unit] = computeDotProduct(weights, gradGates[gate]);
        __syncthreads();
        carried += carriedParts[0][unit] + carriedParts[1][unit] + carriedParts[2][unit];
    }
}
