#pragma once

// Arrays of a binary format as columns, read a block at a time so that only the samples themselves take memory.

#include "core/io/file_contents.h"

namespace raceway {

/// A matrix whose `inner` index varies fastest in the file.
struct StoredMatrix {
    QString name;
    Index inner = 1;
    Index outer = 1;
    bool innerIsRow = true;    ///< As in MATLAB. It decides only how the channels are named.
    bool alongOuter = false;   ///< Time runs along `outer`, even if that side is the shorter.
    Index blockSize = 1 << 17; ///< Values in one read.
    /// Fills `values` with a block that is contiguous in the file.
    std::function<void(Span inner, Span outer, double* values)> read;
};

/// Adds a scalar, or a column for each channel, which run along the longer side. Throws Error past the limits.
void addMatrix(FileContents& contents, const StoredMatrix& matrix, const Job& job);

/// Drops the NaN that pad a column's end, and side variables with gaps. A gap in a signal is an Error.
void checkFinite(FileContents& contents);

} // namespace raceway
