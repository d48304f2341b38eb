#pragma once

#include "core/io/file_contents.h"

namespace raceway {

bool looksLikeLvm(std::string_view text);

/// A LabVIEW measurement file. Its segments are joined; its count of samples is not trusted.
FileContents readLvm(std::string_view text, const PagesRead& pagesRead, const Job& job);

} // namespace raceway
