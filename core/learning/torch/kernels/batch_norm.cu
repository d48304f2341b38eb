// output = relu(maxPool(batchNorm(input))) on channels-last images, in column-wise launches. Pools do not overlap.

/// Mirrors PoolShape in fused_convolution.cpp.
struct PoolShape {
    int batchSize, height, width, channels;
    int poolHeight, poolWidth, outputHeight, outputWidth;

    __device__ int getPixelCount() const { return batchSize * height * width; }

    /// Calls `visit(index, offset)` for each pixel of a pool that lies inside the image.
    template <typename Visit>
    __device__ void forEachPixel(int sample, int poolRow, int poolColumn, const Visit& visit) const {
        int index = 0;
        for (int y = poolRow * poolHeight; y < min((poolRow + 1) * poolHeight, height); ++y) {
            for (int x = poolColumn * poolWidth; x < min((poolColumn + 1) * poolWidth, width); ++x)
                visit(index++, size_t((sample * height + y) * width + x) * channels + getFirstColumn());
        }
    }
};

/// The statistics and the affine map of one thread's channels.
struct ChannelMap {
    Vector mean, variance, inverseDeviation, weight, bias;

    /// `totals` holds the batch's sums, then its sums of squares. If it is null, the running statistics apply.
    __device__ ChannelMap(const PoolShape& shape, const float* totals, const float* runningMean,
                          const float* runningVariance, const float* weights, const float* biases, float epsilon)
        : mean(loadVector((totals ? totals : runningMean) + getFirstColumn())),
          variance(loadVector((totals ? totals + shape.channels : runningVariance) + getFirstColumn())),
          weight(loadVector(weights + getFirstColumn())), bias(loadVector(biases + getFirstColumn())) {
        const float inverseCount = 1.0F / shape.getPixelCount();
        UNROLLED_FOR(i, 8) {
            if (totals) {
                mean[i] *= inverseCount;
                variance[i] = fmaxf(variance[i] * inverseCount - mean[i] * mean[i], 0);
            }
            inverseDeviation[i] = rsqrtf(variance[i] + epsilon);
        }
    }

    __device__ float standardize(float value, int i) const { return (value - mean[i]) * inverseDeviation[i]; }
};

/// The result of one pool in each channel.
struct PoolMaximum {
    Vector output, standardized;
    int index[8] = {-1, -1, -1, -1, -1, -1, -1, -1}; ///< -1 where ReLU cuts the maximum off.

    __device__ PoolMaximum(const PoolShape& shape, const ChannelMap& map, const Bfloat16* input, int pool) {
        const int outputRow = pool / shape.outputWidth;
        shape.forEachPixel(outputRow / shape.outputHeight, outputRow % shape.outputHeight, pool % shape.outputWidth,
                           [&](int pixel, size_t offset) {
                               const Vector values = loadVector(input + offset);
                               UNROLLED_FOR(i, 8) {
                                   const float value = map.standardize(values[i], i);
                                   const float candidate = value * map.weight[i] + map.bias[i];
                                   // NaN wins, so that divergence reaches the loss.
                                   if (!(candidate <= output[i])) {
                                       output[i] = candidate;
                                       standardized[i] = value;
                                       index[i] = pixel;
                                   }
                               }
                           });
    }
};

__global__ void sumMoments(const Bfloat16* input, float* totals, int rowCount, int channels) {
    Vector sums, squares;
    FOR_EACH_ROW(row, rowCount) {
        const Vector values = loadVector(input + size_t(row) * channels + getFirstColumn());
        UNROLLED_FOR(i, 8) {
            sums[i] += values[i];
            squares[i] += values[i] * values[i];
        }
    }
    addToColumnTotals(sums, totals);
    addToColumnTotals(squares, totals + channels);
}

__global__ void normalizeAndPool(PoolShape shape, const Bfloat16* input, const float* totals, const float* weight,
                                 const float* bias, float* runningMean, float* runningVariance, long long* batchCount,
                                 Bfloat16* output, float epsilon, float momentum) {
    const ChannelMap map(shape, totals, runningMean, runningVariance, weight, bias, epsilon);
    FOR_EACH_ROW(pool, shape.batchSize * shape.outputHeight * shape.outputWidth) {
        storeVector(output + size_t(pool) * shape.channels + getFirstColumn(),
                    PoolMaximum(shape, map, input, pool).output);
    }
    if (!totals || blockIdx.x > 0 || threadIdx.y > 0)
        return;
    const float unbiasing = shape.getPixelCount() / (shape.getPixelCount() - 1.0F);
    const Vector oldMean = loadVector(runningMean + getFirstColumn());
    const Vector oldVariance = loadVector(runningVariance + getFirstColumn());
    UNROLLED_FOR(i, 8) {
        runningMean[getFirstColumn() + i] = oldMean[i] + momentum * (map.mean[i] - oldMean[i]);
        runningVariance[getFirstColumn() + i] =
            oldVariance[i] + momentum * (unbiasing * map.variance[i] - oldVariance[i]);
    }
    if (getFirstColumn() == 0)
        ++*batchCount;
}

__global__ void sumPoolGradients(PoolShape shape, const Bfloat16* gradOutput, const Bfloat16* input,
                                 const float* totals, const float* weight, const float* bias, float* gradWeight,
                                 float* gradBias, float epsilon) {
    const ChannelMap map(shape, totals, nullptr, nullptr, weight, bias, epsilon);
    Vector weightPartial, biasPartial;
    FOR_EACH_ROW(pool, shape.batchSize * shape.outputHeight * shape.outputWidth) {
        const Vector gradient = loadVector(gradOutput + size_t(pool) * shape.channels + getFirstColumn());
        const PoolMaximum maximum(shape, map, input, pool);
        UNROLLED_FOR(i, 8) {
            weightPartial[i] += gradient[i] * maximum.standardized[i];
            biasPartial[i] += maximum.index[i] >= 0 ? gradient[i] : 0;
        }
    }
    addToColumnTotals(weightPartial, gradWeight);
    addToColumnTotals(biasPartial, gradBias);
}

/// Runs after `sumPoolGradients`, over pools that cover the whole image: also the edge that the output leaves out.
__global__ void backpropagatePools(PoolShape shape, const Bfloat16* gradOutput, const Bfloat16* input,
                                   const float* totals, const float* weight, const float* bias, const float* gradWeight,
                                   const float* gradBias, Bfloat16* gradInput, float epsilon) {
    const ChannelMap map(shape, totals, nullptr, nullptr, weight, bias, epsilon);
    const Vector weightTotal = loadVector(gradWeight + getFirstColumn());
    const Vector biasTotal = loadVector(gradBias + getFirstColumn());
    const float inverseCount = 1.0F / shape.getPixelCount();
    const int rowCount = (shape.height + shape.poolHeight - 1) / shape.poolHeight;
    const int columnCount = (shape.width + shape.poolWidth - 1) / shape.poolWidth;
    FOR_EACH_ROW(cell, shape.batchSize * rowCount * columnCount) {
        const int sample = cell / columnCount / rowCount;
        const int row = cell / columnCount % rowCount;
        const int column = cell % columnCount;
        const bool hasOutput = row < shape.outputHeight && column < shape.outputWidth;
        const int pool = hasOutput ? (sample * shape.outputHeight + row) * shape.outputWidth + column : 0;
        const Vector gradient = loadVector(gradOutput + size_t(pool) * shape.channels + getFirstColumn());
        const PoolMaximum maximum(shape, map, input, pool);
        shape.forEachPixel(sample, row, column, [&](int pixel, size_t offset) {
            Vector values = loadVector(input + offset);
            UNROLLED_FOR(i, 8) {
                const float direct = hasOutput && maximum.index[i] == pixel ? gradient[i] : 0;
                const float throughStatistics = biasTotal[i] + map.standardize(values[i], i) * weightTotal[i];
                values[i] = (direct - throughStatistics * inverseCount) * map.weight[i] * map.inverseDeviation[i];
            }
            storeVector(gradInput + offset, values);
        });
    }
}
