#pragma once

#include "core/io/file_contents.h"

#include <mutex>

namespace raceway {

/// Neither HDF5 nor matio, which calls it, may run on two threads. Waiting for the lock can be cancelled.
std::unique_lock<std::timed_mutex> lockHdf5(const Job& job = {});

bool looksLikeHdf5(std::string_view bytes);

/// Numeric datasets of one or two dimensions, the numeric fields of tables, and attributes. Links to other files are
/// not followed. Throws Error for data that the file declares and does not hold.
FileContents readHdf5(const QString& path, const Job& job);

/// One float32 dataset for each channel, with the attributes rate_hz and unit; rpm is an attribute of the root.
void writeHdf5(const QString& path, const Recording& recording);

} // namespace raceway
