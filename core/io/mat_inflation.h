#pragma once

#include "core/base/job.h"

#include <QString>

#include <functional>

namespace raceway {

/// Calls `visit` with checked, uncompressed MAT files that together hold the variables of the one at `path`, in order:
/// with that file itself, or with one in memory for each variable if any is compressed as in version 7. matio inflates
/// at half the speed, ignores the checksum, and starts afresh for each part of a variable. Throws Error on damage.
void forEachPlainMat(const QString& path, const Job& job, const std::function<void(const QString&)>& visit);

} // namespace raceway
