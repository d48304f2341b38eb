// Dropout, bias gradients, the loss and the optimizer.

/// output = dropout(input), zeroed where `gate` is not positive. With `input` as the gate this is ReLU then dropout;
/// with the forward output as the gate, its gradient. `gate` may be null. One thread for each Vector.
__global__ void applyDropout(const Bfloat16* input, const Bfloat16* gate, Bfloat16* output, int vectorCount,
                             const StepHeader* header, int layerSeed, float probability) {
    const size_t vector = blockIdx.x * blockDim.x + threadIdx.x;
    if (vector >= vectorCount)
        return;
    const DropoutMask mask(layerSeed, header->step, probability);
    Vector values = loadVector(input + 8 * vector);
    const Vector gates = gate ? loadVector(gate + 8 * vector) : Vector();
    UNROLLED_FOR(i, 8) {
        values[i] = gate && gates[i] <= 0 ? 0 : values[i] * mask.getFactor(8 * vector + i);
    }
    storeVector(output + 8 * vector, values);
}

/// A column-wise launch.
__global__ void sumColumns(const Bfloat16* matrix, float* totals, int rowCount, int width) {
    Vector sums;
#pragma unroll 4
    FOR_EACH_ROW(row, rowCount) {
        const Vector values = loadVector(matrix + size_t(row) * width + getFirstColumn());
        UNROLLED_FOR(i, 8) {
            sums[i] += values[i];
        }
    }
    addToColumnTotals(sums, totals);
}

/// The gradient of the mean cross-entropy. Adds the loss, the correct count and the row count to `totals`.
/// One thread for each row, in whole warps.
__global__ void computeCrossEntropy(const float* logits, const long long* labels, const long long* rows,
                                    float* gradLogits, double* totals, int batchSize, int classCount) {
    const int sample = blockIdx.x * blockDim.x + threadIdx.x;
    float sums[3] = {};
    if (sample < batchSize) {
        const int label = labels[rows[sample]];
        logits += size_t(sample) * classCount;
        int best = 0;
        for (int i = 1; i < classCount; ++i)
            best = logits[i] > logits[best] ? i : best;
        float total = 0;
        for (int i = 0; i < classCount; ++i)
            total += expf(logits[i] - logits[best]);
        for (int i = 0; i < classCount; ++i)
            gradLogits[size_t(sample) * classCount + i] =
                (expf(logits[i] - logits[best]) / total - (i == label)) / batchSize;
        sums[0] = logf(total) + logits[best] - logits[label];
        sums[1] = best == label;
        sums[2] = 1;
    }
    UNROLLED_FOR(i, 3) {
        const float sum = sumOverLanes(sums[i], 32);
        if (threadIdx.x % 32 == 0)
            atomicAdd(totals + i, double(sum));
    }
}

/// Up to 4 × blockDim.x adjacent values of one parameter. Mirrors a row of the chunk table in fused_context.cpp.
struct ParameterChunk {
    float* values;
    long long count;
};

/// Adam with L2 weight decay, one block for each chunk. Refreshes the bfloat16 copy and zeroes the gradient.
__global__ void applyAdam(const ParameterChunk* chunks, float* __restrict__ gradients, float* __restrict__ means,
                          float* __restrict__ variances, Bfloat16* __restrict__ copies, const StepHeader* header,
                          float beta1, float beta2, float epsilon, float weightDecay) {
    const ParameterChunk chunk = chunks[blockIdx.x];
    const int first = 4 * threadIdx.x;
    if (first >= chunk.count)
        return;
    const size_t index = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
    struct alignas(16) Quad {
        float values[4];
    };
    const Quad gradient = reinterpret_cast<Quad*>(gradients)[index];
    Quad mean = reinterpret_cast<Quad*>(means)[index];
    Quad variance = reinterpret_cast<Quad*>(variances)[index];
    // A parameter has no padding, and inside cuDNN's buffer no alignment.
    const bool isWhole = first + 4 <= chunk.count && size_t(chunk.values) % sizeof(Quad) == 0;
    Quad parameter = {};
    if (isWhole)
        parameter = reinterpret_cast<Quad*>(chunk.values)[threadIdx.x];
    UNROLLED_FOR(i, 4) {
        if (!isWhole && first + i < chunk.count)
            parameter.values[i] = chunk.values[first + i];
    }
    const float stepSize = header->learningRate / -expm1f(header->step * logf(beta1));
    const float varianceCorrection = 1 / -expm1f(header->step * logf(beta2));
    UNROLLED_FOR(i, 4) {
        const float decayed = gradient.values[i] + weightDecay * parameter.values[i];
        mean.values[i] += (1 - beta1) * (decayed - mean.values[i]);
        variance.values[i] += (1 - beta2) * (decayed * decayed - variance.values[i]);
        parameter.values[i] -= stepSize * mean.values[i] / (sqrtf(variance.values[i] * varianceCorrection) + epsilon);
        if (!isWhole && first + i < chunk.count)
            chunk.values[first + i] = parameter.values[i];
    }
    if (isWhole)
        reinterpret_cast<Quad*>(chunk.values)[threadIdx.x] = parameter;
    reinterpret_cast<Quad*>(gradients)[index] = {};
    reinterpret_cast<Quad*>(means)[index] = mean;
    reinterpret_cast<Quad*>(variances)[index] = variance;
    reinterpret_cast<uint2*>(copies)[index] = {packPair(parameter.values[0], parameter.values[1]),
                                               packPair(parameter.values[2], parameter.values[3])};
}
