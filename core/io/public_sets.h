#pragma once

#include "core/io/file_contents.h"
#include "core/signal/recording.h"

namespace raceway {

/// Interprets `contents`, and where they are recognised as part of a public data set (resources/public-sets.json),
/// fills in the rate, speed, unit and bearing that the file leaves out. What the file states always wins.
Recording interpretWithPublicSets(FileContents contents, const QString& path, const ImportChoices& choices);

/// The number of the published CWRU record that a MAT file with these variables holds, if it is one.
std::optional<int> cwruRecordOf(const QStringList& variables, const QString& path);

/// Whether the name is that of a log which a public set keeps among its recordings.
bool isSideFileOfPublicSet(const QString& path);

} // namespace raceway
