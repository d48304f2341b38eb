#pragma once

#include "app/gui/file_actions.h"
#include "app/gui/speaker.h"
#include "core/project/sound.h"

namespace raceway {

/// Plays a signal, a band or a mode. With no sound device it offers to save a WAV file.
class Listener : public QObject {
public:
    /// What can be heard at the moment that the menu opens.
    struct Offer {
        Excerpt excerpt;
        Band band;
        VmdSettings vmd;
    };

    Listener(JobRunner& jobs, FileActions& files) : jobs_(jobs), files_(files) {}

    /// Gives `button` its menu.
    void serve(QPushButton* button, const std::function<std::optional<Offer>()>& offer);

private:
    void play(const Excerpt& excerpt, const Listening& listening);

    JobRunner& jobs_;
    FileActions& files_;
    Speaker speaker_;
};

} // namespace raceway
