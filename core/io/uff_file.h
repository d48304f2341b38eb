#pragma once

#include "core/io/file_contents.h"

namespace raceway {

/// Whether the bytes start as a Universal File does: a line of "-1", then a dataset's number.
bool looksLikeUff(std::string_view bytes);

/// The time signals in datasets 58 and 58b. Throws Error when there are none, or one is cut short.
FileContents readUff(std::string_view bytes, const PagesRead& pagesRead, const Job& job);

} // namespace raceway
