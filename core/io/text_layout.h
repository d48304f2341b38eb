#pragma once

#include "core/io/file_contents.h"
#include "core/io/text_cells.h"

namespace raceway {

/// How a text file is arranged, as its first few thousand lines show.
struct TextLayout {
    struct Field {
        Index cell = 0; ///< Position in the line.
        bool keepExact = false;
    };

    Dialect dialect;
    std::vector<Field> fields; ///< The cells that hold numbers or times, one for each column of `described`.
    Index width = 0;           ///< Cells in a line of data.
    std::string_view data;     ///< From the first line of data to the end of the file.
    Index firstLine = 1;       ///< The number of that line.
    bool doubleSpaced = false;
    FileContents described; ///< Columns with names and units but no values, and what the preamble states.
};

/// Throws Error when `text` holds no table of numbers, and Ambiguous when it could be read in two ways.
TextLayout detectLayout(std::string_view text, const ImportChoices& choices);

} // namespace raceway
