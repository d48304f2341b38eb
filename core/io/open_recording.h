#pragma once

#include "core/io/files.h"
#include "core/signal/recording.h"

namespace raceway {

enum class FileFormat { Mat, Hdf5, Wav, Uff, Lvm, Text };

/// Told from the content. Throws Error, naming the format where it can, for any that Raceway does not read.
FileFormat formatOf(MappedFile& file);

/// Throws Error, or Ambiguous, naming the file and the cause.
Recording openRecording(const QString& path, const ImportChoices& choices = {}, const Job& job = {});

/// What a user says about a recording, on the command line or in a manifest. It overrides the file.
struct Overrides {
    QString channel;
    std::optional<double> rateHz;
    std::optional<double> rpm;
    std::optional<QString> unit;
    std::optional<BearingChoice> bearing;
    Machine machine; ///< Each part that is given replaces that part.
    ImportChoices import;
    QString source; ///< Shown as where the rate and speed came from.

    bool operator==(const Overrides&) const = default;
};

void applyOverrides(Recording& recording, const Overrides& overrides);

/// The files under `folder`, at any depth, whose names suggest recordings. Numbers in names sort by value.
QStringList recordingsIn(const QString& folder);

} // namespace raceway
