#pragma once

#include "core/io/file_contents.h"

#include <string_view>

namespace raceway {

/// Reads a table of numbers from UTF-8 `text`. A missing or unreadable value is an Error that names its line;
/// only a column that ends early may have empty cells.
FileContents readText(
    std::string_view text, const ImportChoices& choices = {}, const PagesRead& pagesRead = [](std::string_view) {},
    const Job& job = {});

} // namespace raceway
