#pragma once

#include "core/io/open_recording.h"

namespace raceway {

/// The start of a text file as some choices read it.
struct ImportPreview {
    QStringList lines;        ///< As they stand in the file.
    QList<QStringList> table; ///< The columns of numbers, names first.
    std::optional<Recording> recording;
    QString problem; ///< Why there is no recording.
};

ImportPreview previewImport(const QString& path, const ImportChoices& choices);

/// The same for text files that differ only in their numbers. Empty for any other kind of file.
QString shapeOf(const QString& path);

} // namespace raceway
