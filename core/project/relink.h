#pragma once

// Brings back the samples of a project's recordings, wherever their files have gone.

#include "core/signal/recording.h"

namespace raceway {

/// Reads the file again and lays the user's work over it. If the file has changed, its own rate and speed win, and a
/// note says so. Throws Error.
Recording reopen(const Recording& stored, const Job& job = {});

/// The path of the recording's file: its own if that exists, or else of a file with its fingerprint under `folder`.
QString locate(const Recording& stored, const QString& folder, const Job& job = {});

/// Locates and reopens each recording that has no samples. One that fails stays, with the cause in `unreadable`.
void reopenAll(std::vector<Recording>& recordings, const QString& folder, const Job& job = {});

/// The channel that the user last looked at, or the default one.
Index shownChannelOf(const Recording& recording);

} // namespace raceway
