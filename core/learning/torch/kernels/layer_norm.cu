// sum = input + dropout(addend); output = layerNorm(sum). A row belongs to `laneCount` adjacent lanes, each of which
// holds up to VectorCount vectors of it.

template <int VectorCount>
__global__ void normalizeRows(const Bfloat16* __restrict__ input, const Bfloat16* __restrict__ addend,
                              const float* __restrict__ weight, const float* __restrict__ bias,
                              Bfloat16* __restrict__ sum, Bfloat16* __restrict__ output, float2* __restrict__ moments,
                              int rowCount, int width, int laneCount, float epsilon, const StepHeader* header,
                              int layerSeed, float probability) {
    const int row = (blockIdx.x * blockDim.x + threadIdx.x) / laneCount;
    const int firstColumn = 8 * (threadIdx.x % laneCount);
    const auto getColumn = [&](int v) { return firstColumn + 8 * laneCount * v; };
    const auto isInside = [&](int v) { return row < rowCount && getColumn(v) < width; };
    const size_t rowOffset = size_t(row) * width;

    Vector values[VectorCount];
    float total = 0;
    UNROLLED_FOR(v, VectorCount) {
        if (!isInside(v))
            continue;
        const size_t offset = rowOffset + getColumn(v);
        values[v] = loadVector(input + offset);
        if (addend) {
            Vector added = loadVector(addend + offset);
            if (probability > 0) {
                const DropoutMask mask(layerSeed, header->step, probability);
                UNROLLED_FOR(i, 8) {
                    added[i] *= mask.getFactor(offset + i);
                }
            }
            UNROLLED_FOR(i, 8) {
                values[v][i] += added[i];
            }
            storeVector(sum + offset, values[v]);
            // Rounded as the backward pass reads it.
            values[v] = unpackVector(packVector(values[v]));
        }
        UNROLLED_FOR(i, 8) {
            total += values[v][i];
        }
    }
    const float mean = sumOverLanes(total, laneCount) / width;
    float squares = 0;
    UNROLLED_FOR(v, VectorCount) {
        UNROLLED_FOR(i, 8) {
            values[v][i] -= isInside(v) ? mean : 0;
            squares += values[v][i] * values[v][i];
        }
    }
    const float inverseDeviation = rsqrtf(sumOverLanes(squares, laneCount) / width + epsilon);
    if (firstColumn == 0 && row < rowCount)
        moments[row] = {mean, inverseDeviation};
    UNROLLED_FOR(v, VectorCount) {
        if (!isInside(v))
            continue;
        const Vector scale = loadVector(weight + getColumn(v));
        const Vector shift = loadVector(bias + getColumn(v));
        UNROLLED_FOR(i, 8) {
            values[v][i] = values[v][i] * inverseDeviation * scale[i] + shift[i];
        }
        storeVector(output + rowOffset + getColumn(v), values[v]);
    }
}

/// `gradSum` may be null. `gradAddend` is null without dropout, when it equals `gradInput`.
template <int VectorCount>
__global__ void backpropagateRows(const Bfloat16* __restrict__ gradOutput, const Bfloat16* __restrict__ gradSum,
                                  const Bfloat16* __restrict__ sum, const float2* __restrict__ moments,
                                  const float* __restrict__ weight, Bfloat16* __restrict__ gradInput,
                                  Bfloat16* __restrict__ gradAddend, float* gradWeight, float* gradBias, int rowCount,
                                  int width, int laneCount, const StepHeader* header, int layerSeed,
                                  float probability) {
    const int firstColumn = 8 * (threadIdx.x % laneCount);
    const int rowsPerBlock = blockDim.x / laneCount;
    const auto getColumn = [&](int v) { return firstColumn + 8 * laneCount * v; };
    Vector weightPartials[VectorCount];
    Vector biasPartials[VectorCount];

    for (int firstRow = blockIdx.x * rowsPerBlock; firstRow < rowCount; firstRow += gridDim.x * rowsPerBlock) {
        const int row = firstRow + threadIdx.x / laneCount;
        const auto isInside = [&](int v) { return row < rowCount && getColumn(v) < width; };
        const size_t rowOffset = size_t(row) * width;
        const float2 moment = moments[min(row, rowCount - 1)];
        // All loads come first and stay packed: more bytes in flight, in fewer registers.
        uint4 packedSums[VectorCount] = {}, packedGradients[VectorCount] = {}, packedResiduals[VectorCount] = {};
        UNROLLED_FOR(v, VectorCount) {
            if (!isInside(v))
                continue;
            packedSums[v] = *reinterpret_cast<const uint4*>(sum + rowOffset + getColumn(v));
            packedGradients[v] = *reinterpret_cast<const uint4*>(gradOutput + rowOffset + getColumn(v));
            if (gradSum)
                packedResiduals[v] = *reinterpret_cast<const uint4*>(gradSum + rowOffset + getColumn(v));
        }
        float gradientTotal = 0;
        float productTotal = 0;
        UNROLLED_FOR(v, VectorCount) {
            if (!isInside(v))
                continue;
            const Vector values = unpackVector(packedSums[v]);
            const Vector gradient = unpackVector(packedGradients[v]);
            const Vector scale = loadVector(weight + getColumn(v));
            UNROLLED_FOR(i, 8) {
                const float product = gradient[i] * (values[i] - moment.x) * moment.y;
                weightPartials[v][i] += product;
                biasPartials[v][i] += gradient[i];
                gradientTotal += gradient[i] * scale[i];
                productTotal += product * scale[i];
            }
        }
        const float gradientMean = sumOverLanes(gradientTotal, laneCount) / width;
        const float slope = sumOverLanes(productTotal, laneCount) / width * moment.y;
        UNROLLED_FOR(v, VectorCount) {
            if (!isInside(v))
                continue;
            const Vector values = unpackVector(packedSums[v]);
            const Vector gradient = unpackVector(packedGradients[v]);
            const Vector scale = loadVector(weight + getColumn(v));
            Vector result = unpackVector(packedResiduals[v]);
            UNROLLED_FOR(i, 8) {
                result[i] += (gradient[i] * scale[i] - gradientMean - (values[i] - moment.x) * slope) * moment.y;
            }
            const size_t offset = rowOffset + getColumn(v);
            storeVector(gradInput + offset, result);
            if (!gradAddend)
                continue;
            const DropoutMask mask(layerSeed, header->step, probability);
            UNROLLED_FOR(i, 8) {
                result[i] *= mask.getFactor(offset + i);
            }
            storeVector(gradAddend + offset, result);
        }
    }

    // One row of partials for each row that the block handles at once. The host launches 128 threads.
    __shared__ float partials[128 * 8 * VectorCount];
    const int pitch = 8 * laneCount * VectorCount;
    const auto addToTotals = [&](const Vector(&threadPartials)[VectorCount], float* totals) {
        UNROLLED_FOR(v, VectorCount) {
            UNROLLED_FOR(i, 8) {
                partials[threadIdx.x / laneCount * pitch + getColumn(v) + i] = threadPartials[v][i];
            }
        }
        __syncthreads();
        for (int column = threadIdx.x; column < width; column += blockDim.x) {
            float total = 0;
            for (int row = 0; row < rowsPerBlock; ++row)
                total += partials[row * pitch + column];
            atomicAdd(totals + column, total);
        }
        __syncthreads();
    };
    addToTotals(weightPartials, gradWeight);
    addToTotals(biasPartials, gradBias);
}
