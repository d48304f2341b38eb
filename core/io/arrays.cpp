#include "core/io/arrays.h"

#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/io/units.h"

#include <cmath>

namespace raceway {
namespace {

template <typename Value>
RACEWAY_SIMD void gather(const double* from, Index count, Index stride, Value* to) {
#pragma omp simd
    for (Index i = 0; i < count; ++i)
        to[i] = Value(from[i * stride]);
}

/// Stores `count` values that lie `stride` apart, from sample `first`. The first call decides on the precision.
void store(Column& column, Index length, Index first, const double* values, Index count, Index stride) {
    if (column.size() == 0) {
        std::vector<double> head(std::min<Index>(count, 4096));
        for (Index i = 0; i < std::ssize(head); ++i)
            head[i] = values[i * stride];
        if (mayBeAxis(head))
            column.exact = zeros<double>(length);
        else
            column.values = zeros<float>(length);
    }
    column.exact.empty() ? gather(values, count, stride, &column.values[first])
                         : gather(values, count, stride, &column.exact[first]);
}

template <typename Value>
RACEWAY_INLINE bool fitsFloat(Value value) {
    return std::abs(value) <= std::numeric_limits<float>::max();
}

template <typename Value>
RACEWAY_SIMD bool allFitFloat(const Value* values, Index count) {
    int misfits = 0;
#pragma omp simd reduction(| : misfits)
    for (Index i = 0; i < count; ++i)
        misfits |= int(!fitsFloat(values[i]));
    return misfits == 0;
}

/// The first value that no float can hold, after dropping the NaN at the end.
template <typename Value>
std::optional<Index> firstGap(std::vector<Value>& values) {
    while (!values.empty() && std::isnan(values.back()))
        values.pop_back();
    if (allFitFloat(values.data(), std::ssize(values)))
        return std::nullopt;
    return std::ranges::find_if_not(values, [](Value value) { return fitsFloat(value); }) - values.begin();
}

} // namespace

void addMatrix(FileContents& contents, const StoredMatrix& matrix, const Job& job) {
    const bool alongInner =
        !matrix.alongOuter && (matrix.inner > matrix.outer || (matrix.inner == matrix.outer && matrix.innerIsRow));
    const Index length = alongInner ? matrix.inner : matrix.outer;
    const Index channels = alongInner ? matrix.outer : matrix.inner;
    double samples = double(length) * double(channels);
    for (const Column& column : contents.columns)
        samples += double(column.size());
    checkSize(std::ssize(contents.columns) + channels, Index(std::min(samples, 1e18)));
    if (length == 0 || channels == 0)
        return;
    if (length == 1 && channels == 1)
        return matrix.read({0, 1}, {0, 1}, &contents.scalars.emplace_back(Scalar{matrix.name}).value);

    std::vector<Column> columns(channels, {.name = matrix.name, .unit = unitInName(matrix.name)});
    for (Index i = 0; i < channels && channels > 1; ++i)
        columns[i] = {
            .name = QString(alongInner == matrix.innerIsRow ? "%1(:,%2)" : "%1(%2,:)").arg(matrix.name, toText(i + 1)),
            .leadsTable = i == 0,
            .table = matrix.name};
    const Index blockSize = std::max(matrix.blockSize, 64 * channels);
    const Index innerStep = std::min(matrix.inner, blockSize);
    const Index outerStep = std::min(matrix.outer, blockSize / innerStep);
    std::vector<double> block(innerStep * outerStep);
    for (Index outer = 0; outer < matrix.outer; outer += outerStep) {
        for (Index inner = 0; inner < matrix.inner; inner += innerStep) {
            job.advance((double(outer) + double(inner) / double(matrix.inner)) / double(matrix.outer));
            const Span inners{inner, std::min(innerStep, matrix.inner - inner)};
            const Span outers{outer, std::min(outerStep, matrix.outer - outer)};
            matrix.read(inners, outers, block.data());
            for (Index i = 0; alongInner && i < outers.count; ++i)
                store(columns[outer + i], length, inner, &block[i * inners.count], inners.count, 1);
            for (Index i = 0; !alongInner && i < inners.count; ++i)
                store(columns[inner + i], length, outer, &block[i], outers.count, inners.count);
        }
    }
    std::ranges::move(columns, std::back_inserter(contents.columns));
}

void checkFinite(FileContents& contents) {
    Index longest = 0;
    for (const Column& column : contents.columns)
        longest = std::max(longest, column.size());
    std::erase_if(contents.columns, [&](Column& column) {
        const bool isSignal = 2 * column.size() >= longest;
        const auto gap = column.exact.empty() ? firstGap(column.values) : firstGap(column.exact);
        if (!gap && column.size() > 1)
            return false;
        const QString problem =
            phrase("Element %1 of \"%2\" is NaN, infinite or too large.", gap.value_or(column.size()) + 1, column.name);
        if (isSignal && gap)
            throw Error(problem);
        contents.notes << phrase("%1 That variable was left out.", problem);
        return true;
    });
}

} // namespace raceway
