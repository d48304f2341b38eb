#include "app/gui/history.h"

namespace raceway {

QByteArray substanceOf(Project project) {
    project.current = project.currentModel = -1;
    project.span.reset();
    for (Recording& recording : project.recordings) {
        recording.shownChannel.clear();
        for (Channel& channel : recording.channels) {
            for (Marks& marks : channel.marks)
                marks.cursor.reset();
        }
    }
    return projectText(std::move(project), "/");
}

void History::restart(Project state) {
    states_ = {std::move(state)};
    place_ = 0;
}

void History::record(Project state) {
    // Each state keeps the samples of its recordings in memory.
    constexpr std::size_t mostKept = 50;
    if (substanceOf(state) == substanceOf(states_.at(place_)))
        return;
    states_.resize(place_ + 1);
    states_.push_back(std::move(state));
    if (states_.size() > mostKept)
        states_.pop_front();
    place_ = states_.size() - 1;
}

} // namespace raceway
