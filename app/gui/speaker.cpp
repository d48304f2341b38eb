#include "app/gui/speaker.h"

#ifdef RACEWAY_SOUND
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#endif

namespace raceway {

#ifdef RACEWAY_SOUND

struct Speaker::Playback {
    QBuffer buffer;
    std::optional<QAudioSink> sink;
};

bool Speaker::play(const Samples& samples) {
    stop();
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return false;
    QAudioFormat format;
    format.setSampleRate(rateHz);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    std::vector<qint16> steps(samples.size());
    std::ranges::transform(samples.all(), steps.begin(), [](float value) { return qint16(32767 * value); });
    playback_ = std::make_unique<Playback>();
    playback_->buffer.setData(reinterpret_cast<const char*>(steps.data()), int(std::span(steps).size_bytes()));
    playback_->buffer.open(QIODevice::ReadOnly);
    playback_->sink.emplace(device, format).start(&playback_->buffer);
    return playback_->sink->error() == QAudio::NoError;
}

#else

struct Speaker::Playback {};

bool Speaker::play(const Samples&) {
    return false;
}

#endif

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::stop() {
    playback_.reset();
}

} // namespace raceway
