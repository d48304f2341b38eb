#pragma once

#include "core/io/file_contents.h"
#include "core/signal/recording.h"

namespace raceway {

/// Every real numeric vector, matrix and scalar of a MAT file (version 4 to 7.3), through structs and cells.
/// A matrix's channels run along its longer side.
FileContents readMat(const QString& path, const Job& job);

/// The names at the top level; none when it is no sound MAT file.
QStringList matVariableNames(const QString& path);

/// Writes version 5, or 7.3 past 2 GB, with one variable for each channel, and `fs` and `rpm` where known.
void writeMat(const QString& path, const Recording& recording);

} // namespace raceway
