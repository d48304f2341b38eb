#pragma once

#include "core/io/table.h"

namespace raceway {

/// csv, mat, h5 and wav.
QStringList recordingExtensions();

/// Time and every channel. Throws Error unless they share one rate and length.
Table tableOf(const Recording& recording, double startSeconds = 0);

/// Writes the format that the extension names, whole or not at all. Raceway reads each back at the same rate.
void writeRecording(const QString& path, const Recording& recording, const Job& job = {});

/// Writes a CSV, or for a table that holds signals any format of recording.
void writeTable(const QString& path, const Table& table, const Job& job = {});

} // namespace raceway
