#pragma once

#include "core/project/project.h"

#include <deque>

namespace raceway {

/// The states that undo and redo step through.
class History {
public:
    void restart(Project state);
    /// Drops what could be redone, unless `state` holds nothing new.
    void record(Project state);

    bool canUndo() const { return place_ > 0; }
    bool canRedo() const { return place_ + 1 < states_.size(); }
    const Project& undo() { return states_.at(--place_); }
    const Project& redo() { return states_.at(++place_); }

private:
    std::deque<Project> states_;
    std::size_t place_ = 0;
};

/// What differs only when the user has changed something: not which channel, span or cursor they are looking at.
QByteArray substanceOf(Project project);

} // namespace raceway
