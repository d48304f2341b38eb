#pragma once

#include "core/io/open_recording.h"

namespace raceway {

/// One line of a manifest: a recording, its label and what the user says about it.
struct Entry {
    QString path;
    QString label;
    QString group; ///< The physical bearing.
    QString condition;
    Overrides overrides;
    std::function<Recording(const Job&)> open; ///< Replaces reading `path`, for a recording of a project.
};

/// An entry as the cells file, label, group, condition, channel, rate_hz, rpm, bearing, unit, other_bearings, lines,
/// iso_group and support, and back again.
/// "12,000" is refused as ambiguous, and so is "12.000" where `pointMayGroup`.
QStringList cellsOf(const Entry& entry);
Entry entryFrom(const QStringList& cells, bool pointMayGroup = false);

QStringList pathsOf(const std::vector<Entry>& entries);

/// Whether `path` is a text file whose header has a `file` column.
bool isManifest(const QString& path);

/// Paths come back absolute. Throws Error naming the manifest and the line.
std::vector<Entry> readManifest(const QString& path);

/// Paths are written relative to the manifest.
void writeManifest(const QString& path, const std::vector<Entry>& entries);

enum class Labels { Own, Public };

/// The entries of a manifest, of a folder (labelled by its sub-folders, if it has any) or of one recording.
/// With `Labels::Public`, a folder of a public set gets that set's labels and channel, and loses the files that have
/// none.
std::vector<Entry> entriesOf(const QString& input, Labels labels = Labels::Public);

/// Opens an entry's file and applies its overrides, then `fallback` to whatever they leave open.
/// Returns the recording and its chosen channel.
std::pair<Recording, Index> openEntry(const Entry& entry, const Overrides& fallback, const Job& job);

} // namespace raceway
