#pragma once

// Products of matrices that fit the cache, on one thread. BLAS copies both factors on every call, and takes neither
// rows that overlap nor a bias; at these sizes that costs more than the arithmetic.

#include <cstdint>
#include <vector>

namespace raceway {

using Index = std::int64_t;

/// Floats that lie elsewhere. Rows may overlap, or with a step of 0 all be one.
struct MatrixView {
    float* data = nullptr;
    Index rows = 0;
    Index columns = 0;
    Index rowStep = columns;
    Index columnStep = 1;

    MatrixView transposed() const { return {data, columns, rows, columnStep, rowStep}; }
    MatrixView someRows(Index first, Index count) const {
        return {data + first * rowStep, count, columns, rowStep, columnStep};
    }
};

/// The floats in this processor's widest SIMD register: 16, 8 or 4.
Index widestLanes();

/// The right side of any number of products, copied into the order in which they read it.
class RightFactor {
public:
    /// `lanes` is 4, 8 or 16, and at most `widestLanes()`.
    explicit RightFactor(Index lanes = widestLanes()) : lanes_(lanes) {}

    RightFactor& assign(const MatrixView& right);
    /// result = start + left × right, one row after another, so rows of `result` that overlap add up when it is also
    /// `start`. Both have a column step of 1. An empty `start` stands for zeros.
    void multiply(const MatrixView& left, const MatrixView& result, const MatrixView& start = {}) const;

private:
    Index lanes_;
    std::vector<float> storage_;
    Index offset_ = 0; ///< Of the first float in `storage_` that begins a cache line.
};

} // namespace raceway
