#pragma once

#include "core/io/file_contents.h"
#include "core/io/text_cells.h"

namespace raceway {

/// Names and units for the columns at `valueCells`, and the scalars stated in the `preamble` (the lines above the
/// data) or in spare cells beside the first `rows`. Lines of data have `width` cells.
FileContents describeColumns(std::span<const std::string_view> preamble, std::span<const std::string_view> rows,
                             Dialect dialect, std::span<const Index> valueCells, Index width);

} // namespace raceway
