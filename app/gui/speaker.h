#pragma once

// All that needs Qt Multimedia. A build without it has no sound device.

#include "core/signal/samples.h"

#include <memory>

namespace raceway {

class Speaker {
public:
    static constexpr int rateHz = 48000;

    Speaker();
    ~Speaker();

    /// Replaces what is playing. False when there is no device that takes it.
    bool play(const Samples& samples);
    void stop();

private:
    struct Playback;
    std::unique_ptr<Playback> playback_;
};

} // namespace raceway
