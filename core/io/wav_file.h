#pragma once

#include "core/io/file_contents.h"

namespace raceway {

bool looksLikeWav(std::string_view bytes);

/// Integer samples come as shares of full scale, with no unit. Throws Error for a truncated file.
FileContents readWav(const QString& path, const Job& job);

/// 32-bit float, unscaled. Throws Error unless the channels share one length and one rate in whole hertz.
void writeWav(const QString& path, const Recording& recording, const Job& job = {});

} // namespace raceway
