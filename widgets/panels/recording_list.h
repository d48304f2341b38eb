#pragma once

#include "core/signal/recording.h"

#include <QTreeWidget>

namespace raceway {

/// The open recordings with their channels.
class RecordingList : public QTreeWidget {
    Q_OBJECT

public:
    RecordingList();

    /// Rebuilds the list and marks a channel, without a signal.
    void showRecordings(const std::vector<Recording>& recordings, Index current, Index channel);

signals:
    /// `channel` is negative when the recording's own line was chosen.
    void chosen(raceway::Index recording, raceway::Index channel);
};

} // namespace raceway
