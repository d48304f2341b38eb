#include "core/learning/torch/small_products.h"

#include <algorithm>
#include <array>

namespace raceway {
namespace {

/// The registers that the next panel of columns is wide. Four are left as two and two, which keep more sums in flight.
/// Three need AVX-512's 32 registers: with 16, GCC spills one sum, which halves the speed.
Index registersFor(Index columnsLeft, Index lanes) {
    const Index needed = (columnsLeft + lanes - 1) / lanes;
    return std::min<Index>(needed, lanes < 16 || needed == 4 ? 2 : 3);
}

struct Product {
    MatrixView left;
    const float* panels;
    MatrixView result;
    MatrixView start;
};

template <Index Lanes>
struct Register {
    using Type [[gnu::vector_size(Lanes * sizeof(float)), gnu::aligned(alignof(float)), gnu::may_alias]] = float;
};

/// Keeps the sums for `Rows` rows from `row`, and one panel from `column`, in registers from first to last.
template <Index Lanes, Index Rows, Index Registers>
[[gnu::always_inline]] inline void multiplyTile(const Product& product, Index row, Index column) {
    using Vector = typename Register<Lanes>::Type;
    const auto [left, panels, result, start] = product;
    const Index rows = std::min(Rows, left.rows - row);
    std::array<Index, Rows> offsets{};
    Vector sums[Rows][Registers];
#pragma GCC unroll 8
    for (Index i = 0; i < Rows; ++i) {
        offsets[i] = std::min(i, rows - 1) * left.rowStep;
#pragma GCC unroll 3
        for (Index j = 0; j < Registers; ++j)
            sums[i][j] = Vector{};
    }

    const float* factors = left.data + row * left.rowStep;
    const auto* panel = reinterpret_cast<const Vector*>(panels + column * left.columns);
    for (Index k = 0; k < left.columns; ++k, factors += left.columnStep, panel += Registers) {
#pragma GCC unroll 8
        for (Index i = 0; i < Rows; ++i) {
#pragma GCC unroll 3
            for (Index j = 0; j < Registers; ++j)
                sums[i][j] += factors[offsets[i]] * panel[j];
        }
    }

#pragma GCC unroll 8
    for (Index i = 0; i < Rows; ++i) {
        if (i == rows)
            return;
        float* const to = result.data + (row + i) * result.rowStep;
        const float* const from = start.data ? start.data + (row + i) * start.rowStep : nullptr;
#pragma GCC unroll 3
        for (Index j = 0; j < Registers; ++j) {
            const Index at = column + j * Lanes;
            if (j + 1 < Registers || at + Lanes <= result.columns) [[likely]] {
                *reinterpret_cast<Vector*>(to + at) =
                    from ? sums[i][j] + *reinterpret_cast<const Vector*>(from + at) : sums[i][j];
                continue;
            }
            std::array<float, Lanes> last{};
            *reinterpret_cast<Vector*>(last.data()) = sums[i][j];
            for (Index lane = 0; at + lane < result.columns; ++lane)
                to[at + lane] = last[lane] + (from ? from[at + lane] : 0);
        }
    }
}

template <Index Lanes, Index Rows>
[[gnu::always_inline]] inline void multiplyTiles(const Product& product) {
    for (Index row = 0; row < product.result.rows; row += Rows) {
        for (Index column = 0; column < product.result.columns;) {
            const Index registers = registersFor(product.result.columns - column, Lanes);
            if (registers == 3)
                multiplyTile<Lanes, Rows, 3>(product, row, column);
            else if (registers == 2)
                multiplyTile<Lanes, Rows, 2>(product, row, column);
            else
                multiplyTile<Lanes, Rows, 1>(product, row, column);
            column += registers * Lanes;
        }
    }
}

template <Index Lanes>
[[gnu::always_inline]] inline void copyIntoPanels(const MatrixView& right, float* to) {
    using Vector = typename Register<Lanes>::Type;
    const auto [data, rows, columns, rowStep, columnStep] = right;
    for (Index first = 0; first < columns;) {
        const Index width = Lanes * registersFor(columns - first, Lanes);
        for (Index column = first; column < first + width; column += Lanes) {
            const Index count = std::min(Lanes, columns - column);
            const float* from = data + column * columnStep;
            float* place = to + first * rows + column - first;
            for (Index row = 0; row < rows; ++row, from += rowStep, place += width) {
                if (columnStep == 1 && count == Lanes) {
                    *reinterpret_cast<Vector*>(place) = *reinterpret_cast<const Vector*>(from);
                    continue;
                }
                *reinterpret_cast<Vector*>(place) = Vector{};
                for (Index lane = 0; lane < count; ++lane)
                    place[lane] = from[lane * columnStep];
            }
        }
        first += width;
    }
}

// The shape of a tile follows the number of registers, so each instruction set gets code of its own.
#ifdef __x86_64__
#define RACEWAY_TARGET(name) [[gnu::target(name)]]
#else
#define RACEWAY_TARGET(name)
#endif

RACEWAY_TARGET("avx512f") void multiplyBy16(const Product& product) {
    multiplyTiles<16, 8>(product);
}

RACEWAY_TARGET("avx2,fma") void multiplyBy8(const Product& product) {
    multiplyTiles<8, 4>(product);
}

RACEWAY_TARGET("avx512f") void copyBy16(const MatrixView& right, float* to) {
    copyIntoPanels<16>(right, to);
}

RACEWAY_TARGET("avx2") void copyBy8(const MatrixView& right, float* to) {
    copyIntoPanels<8>(right, to);
}

} // namespace

Index widestLanes() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f"))
        return 16;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return 8;
#endif
    return 4;
}

RightFactor& RightFactor::assign(const MatrixView& right) {
    constexpr Index line = 16;
    storage_.resize(std::max<std::size_t>(storage_.size(), right.rows * (right.columns + lanes_) + line));
    offset_ = line - Index(reinterpret_cast<std::uintptr_t>(storage_.data()) / sizeof(float) % line);
    float* const panels = storage_.data() + offset_;
    lanes_ == 16 ? copyBy16(right, panels) : lanes_ == 8 ? copyBy8(right, panels) : copyIntoPanels<4>(right, panels);
    return *this;
}

void RightFactor::multiply(const MatrixView& left, const MatrixView& result, const MatrixView& start) const {
    const Product product{left, storage_.data() + offset_, result, start};
    lanes_ == 16 ? multiplyBy16(product) : lanes_ == 8 ? multiplyBy8(product) : multiplyTiles<4, 4>(product);
}

} // namespace raceway
