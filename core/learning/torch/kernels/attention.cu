// Multi-head self-attention within windows of up to 16 × TileCount tokens, for heads up to 32 wide, on tensor cores.
// A block has one warp for each 16 tokens. It keeps one head (blockIdx.x) of one window (blockIdx.y) and strides over
// the batch, so that the position bias and its gradient stay in registers.

constexpr int headPitch = 32 + 8; // The padding avoids bank conflicts.

/// A token's entry in a window. Mirrors a row of the layout tensor in fused_layers.h.
struct WindowSlot {
    int token; ///< -1 for padding.
    int region;
    int position;
};

/// The fragments of a 16 × 16 block whose second index is summed over.
struct Fragments {
    unsigned parts[4];
};

template <bool IsTransposed>
__device__ inline Fragments loadFragments(const Bfloat16* matrix, int pitch, int outer, int inner) {
    const int lane = threadIdx.x % 32;
    const Bfloat16* block = matrix + (IsTransposed ? inner * pitch + outer : outer * pitch + inner);
    const auto address = unsigned(__cvta_generic_to_shared(block + lane % 16 * pitch + lane / 16 * 8));
    Fragments f;
    if (IsTransposed)
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                     : "=r"(f.parts[0]), "=r"(f.parts[2]), "=r"(f.parts[1]), "=r"(f.parts[3])
                     : "r"(address)
                     : "memory");
    else
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                     : "=r"(f.parts[0]), "=r"(f.parts[1]), "=r"(f.parts[2]), "=r"(f.parts[3])
                     : "r"(address)
                     : "memory");
    return f;
}

__device__ inline void multiplyFragments(float (&sums)[4], const Fragments& left, unsigned right0, unsigned right1) {
    asm("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "
        "{%0, %1, %2, %3};"
        : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
        : "r"(left.parts[0]), "r"(left.parts[1]), "r"(left.parts[2]), "r"(left.parts[3]), "r"(right0), "r"(right1));
}

/// A warp's 16 rows of a matrix with 16 × BlockCount columns. values[t][e] is at getRow(e / 2), getColumn(t, e).
template <int BlockCount>
struct WarpRows {
    float values[2 * BlockCount][4] = {};
};

__device__ inline int getRow(int half) {
    return threadIdx.x / 32 * 16 + threadIdx.x % 32 / 4 + 8 * half;
}

__device__ inline int getColumn(int tile, int element) {
    return 8 * tile + 2 * (threadIdx.x % 4) + element % 2;
}

/// result[m][n] = Σ left[m][k] × right[n][k] for this warp's m, with both factors in shared memory.
template <int ColumnBlocks, int InnerBlocks, bool IsLeftTransposed, bool IsRightTransposed>
__device__ inline WarpRows<ColumnBlocks> multiplyMatrices(const Bfloat16* left, int leftPitch, const Bfloat16* right) {
    WarpRows<ColumnBlocks> result;
    UNROLLED_FOR(k, InnerBlocks) {
        const Fragments a = loadFragments<IsLeftTransposed>(left, leftPitch, threadIdx.x / 32 * 16, 16 * k);
        UNROLLED_FOR(n, ColumnBlocks) {
            const Fragments b = loadFragments<IsRightTransposed>(right, headPitch, 16 * n, 16 * k);
            multiplyFragments(result.values[2 * n], a, b.parts[0], b.parts[2]);
            multiplyFragments(result.values[2 * n + 1], a, b.parts[1], b.parts[3]);
        }
    }
    return result;
}

/// One thread's view of its block's window and head.
template <int TileCount>
struct WindowHead {
    static constexpr int slotCount = 16 * TileCount;
    static constexpr int scorePitch = slotCount + 8;
    using Scores = WarpRows<TileCount>;

    /// A thread's eight channels of its two rows.
    struct HeadRows {
        uint4 halves[2] = {};
    };

    const WindowSlot* slots;
    int tokenCount, headWidth, biasCount;
    int tokens[2];
    float scale;
    Scores bias;

    /// `layout` and `biasTable` are both null for one unbiased window of all tokens.
    __device__ WindowHead(const WindowSlot* layout, const float* biasTable, int windowSize, int tokenCount,
                          int headWidth, int biasCount)
        : tokenCount(tokenCount), headWidth(headWidth), biasCount(biasCount), scale(rsqrtf(headWidth)) {
        __shared__ WindowSlot sharedSlots[slotCount];
        slots = sharedSlots;
        if (const int i = threadIdx.x; i < slotCount)
            sharedSlots[i] = i >= windowSize ? WindowSlot{-1, 0, 0}
                             : layout        ? layout[blockIdx.y * windowSize + i]
                                             : WindowSlot{i, 0, 0};
        __syncthreads();
        UNROLLED_FOR(half, 2) {
            tokens[half] = 8 * (threadIdx.x % 4) < headWidth ? slots[getRow(half)].token : -1;
        }
        UNROLLED_FOR(t, 2 * TileCount) {
            UNROLLED_FOR(e, 4) {
                const WindowSlot key = slots[getColumn(t, e)];
                const float learnt = biasTable ? biasTable[blockIdx.x * biasCount + getBiasIndex(t, e)] : 0;
                bias.values[t][e] = key.token < 0 ? -1e30F : learnt - 100 * (key.region != slots[getRow(e / 2)].region);
            }
        }
    }

    __device__ int getBiasIndex(int tile, int element) const {
        return slots[getRow(element / 2)].position - slots[getColumn(tile, element)].position + biasCount / 2;
    }

    /// Of this thread's channels in a (batch, tokens, partCount, heads, headWidth) tensor.
    __device__ size_t getOffset(int sample, int half, int part, int partCount) const {
        const size_t row = size_t(sample) * tokenCount + tokens[half];
        return ((row * partCount + part) * gridDim.x + blockIdx.x) * headWidth + 8 * (threadIdx.x % 4);
    }

    __device__ HeadRows loadRows(const Bfloat16* tensor, int sample, int part, int partCount) const {
        HeadRows rows;
        UNROLLED_FOR(half, 2) {
            if (tokens[half] >= 0)
                rows.halves[half] = *reinterpret_cast<const uint4*>(tensor + getOffset(sample, half, part, partCount));
        }
        return rows;
    }

    /// Permutes the channels so that a product leaves each thread eight adjacent ones for `storeRows`.
    __device__ static void shareRows(const HeadRows& rows, Bfloat16* shared) {
        UNROLLED_FOR(half, 2) {
            unsigned* pairs = reinterpret_cast<unsigned*>(shared + getRow(half) * headPitch) + threadIdx.x % 4;
            pairs[0] = rows.halves[half].x;
            pairs[4] = rows.halves[half].y;
            pairs[8] = rows.halves[half].z;
            pairs[12] = rows.halves[half].w;
        }
    }

    __device__ void storeRows(const WarpRows<2>& rows, float factor, Bfloat16* tensor, int sample, int part,
                              int partCount) const {
        UNROLLED_FOR(half, 2) {
            Vector vector;
            UNROLLED_FOR(i, 8) {
                vector[i] = factor * rows.values[i / 2][2 * half + i % 2];
            }
            if (tokens[half] >= 0)
                storeVector(tensor + getOffset(sample, half, part, partCount), vector);
        }
    }

    __device__ static void shareScores(const Scores& scores, Bfloat16* shared) {
        UNROLLED_FOR(t, 2 * TileCount) {
            UNROLLED_FOR(half, 2) {
                *reinterpret_cast<unsigned*>(shared + getRow(half) * scorePitch + getColumn(t, 0)) =
                    packPair(scores.values[t][2 * half], scores.values[t][2 * half + 1]);
            }
        }
    }

    __device__ Scores computeProbabilities(const Bfloat16* queries, const Bfloat16* keys) const {
        Scores scores = multiplyMatrices<TileCount, 2, false, false>(queries, headPitch, keys);
        UNROLLED_FOR(half, 2) {
            const auto getScore = [&](int i) -> float& { return scores.values[i / 2][2 * half + i % 2]; };
            float maximum = -1e30F;
            UNROLLED_FOR(i, 4 * TileCount) {
                getScore(i) = getScore(i) * scale + bias.values[i / 2][2 * half + i % 2];
                maximum = fmaxf(maximum, getScore(i));
            }
            maximum = fmaxf(maximum, __shfl_xor_sync(fullWarp, maximum, 1));
            maximum = fmaxf(maximum, __shfl_xor_sync(fullWarp, maximum, 2));
            float total = 0;
            UNROLLED_FOR(i, 4 * TileCount) {
                total += getScore(i) = __expf(getScore(i) - maximum);
            }
            const float inverseTotal = __fdividef(1, sumOverLanes(total, 4));
            UNROLLED_FOR(i, 4 * TileCount) {
                getScore(i) *= inverseTotal;
            }
        }
        return scores;
    }
};

template <int TileCount>
__global__ void attendInWindows(const Bfloat16* packed, const WindowSlot* layout, const float* biasTable,
                                Bfloat16* output, int batchSize, int windowSize, int tokenCount, int headWidth,
                                int biasCount) {
    using Head = WindowHead<TileCount>;
    alignas(16) __shared__ Bfloat16 parts[3][Head::slotCount * headPitch];
    alignas(16) __shared__ Bfloat16 probabilities[Head::slotCount * Head::scorePitch];
    const Head head(layout, biasTable, windowSize, tokenCount, headWidth, biasCount);
    typename Head::HeadRows loaded[3];
    const auto loadSample = [&](int sample) {
        UNROLLED_FOR(part, 3) {
            loaded[part] = head.loadRows(packed, sample, part, 3);
        }
    };
    loadSample(blockIdx.z);
    for (int sample = blockIdx.z; sample < batchSize; sample += gridDim.z) {
        UNROLLED_FOR(part, 3) {
            Head::shareRows(loaded[part], parts[part]);
        }
        __syncthreads();
        if (sample + gridDim.z < batchSize)
            loadSample(sample + gridDim.z);
        Head::shareScores(head.computeProbabilities(parts[0], parts[1]), probabilities);
        __syncwarp();
        head.storeRows(multiplyMatrices<2, TileCount, false, true>(probabilities, Head::scorePitch, parts[2]), 1,
                       output, sample, 0, 1);
        __syncthreads();
    }
}

template <int TileCount>
__global__ void backpropagateWindows(const Bfloat16* gradOutput, const Bfloat16* packed, const WindowSlot* layout,
                                     const float* biasTable, Bfloat16* gradPacked, float* gradBiasTable, int batchSize,
                                     int windowSize, int tokenCount, int headWidth, int biasCount) {
    using Head = WindowHead<TileCount>;
    constexpr int pitch = Head::scorePitch;
    // Queries, keys, values and the output's gradient.
    alignas(16) __shared__ Bfloat16 parts[4][Head::slotCount * headPitch];
    alignas(16) __shared__ Bfloat16 sharedProbabilities[Head::slotCount * pitch];
    alignas(16) __shared__ Bfloat16 sharedGradScores[Head::slotCount * pitch];
    __shared__ float biasTotals[4 * Head::slotCount];
    for (int i = threadIdx.x; i < biasCount; i += blockDim.x)
        biasTotals[i] = 0;
    const Head head(layout, biasTable, windowSize, tokenCount, headWidth, biasCount);
    typename Head::Scores gradBias;
    typename Head::HeadRows loaded[4];
    const auto loadSample = [&](int sample) {
        UNROLLED_FOR(part, 3) {
            loaded[part] = head.loadRows(packed, sample, part, 3);
        }
        loaded[3] = head.loadRows(gradOutput, sample, 0, 1);
    };
    loadSample(blockIdx.z);
    for (int sample = blockIdx.z; sample < batchSize; sample += gridDim.z) {
        UNROLLED_FOR(part, 4) {
            Head::shareRows(loaded[part], parts[part]);
        }
        __syncthreads();
        const auto probabilities = head.computeProbabilities(parts[0], parts[1]);
        auto gradScores = multiplyMatrices<TileCount, 2, false, false>(parts[3], headPitch, parts[2]);
        float means[2] = {};
        UNROLLED_FOR(i, 8 * TileCount) {
            means[i % 4 / 2] += probabilities.values[i / 4][i % 4] * gradScores.values[i / 4][i % 4];
        }
        UNROLLED_FOR(half, 2) {
            means[half] = sumOverLanes(means[half], 4);
        }
        UNROLLED_FOR(i, 8 * TileCount) {
            float& gradient = gradScores.values[i / 4][i % 4];
            gradient = probabilities.values[i / 4][i % 4] * (gradient - means[i % 4 / 2]);
            gradBias.values[i / 4][i % 4] += gradient;
        }
        Head::shareScores(probabilities, sharedProbabilities);
        Head::shareScores(gradScores, sharedGradScores);
        if (sample + gridDim.z < batchSize)
            loadSample(sample + gridDim.z);
        __syncthreads();
        head.storeRows(multiplyMatrices<2, TileCount, false, true>(sharedGradScores, pitch, parts[1]), head.scale,
                       gradPacked, sample, 0, 3);
        head.storeRows(multiplyMatrices<2, TileCount, true, true>(sharedGradScores, pitch, parts[0]), head.scale,
                       gradPacked, sample, 1, 3);
        head.storeRows(multiplyMatrices<2, TileCount, true, true>(sharedProbabilities, pitch, parts[3]), 1, gradPacked,
                       sample, 2, 3);
        __syncthreads();
    }
    if (!biasTable)
        return;
    UNROLLED_FOR(i, 8 * TileCount) {
        if (const float gradient = gradBias.values[i / 4][i % 4]; gradient != 0)
            atomicAdd(biasTotals + head.getBiasIndex(i / 4, i % 4), gradient);
    }
    __syncthreads();
    for (int i = threadIdx.x; i < biasCount; i += blockDim.x)
        atomicAdd(gradBiasTable + blockIdx.x * biasCount + i, biasTotals[i]);
}
