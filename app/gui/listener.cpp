#include "app/gui/listener.h"

#include "core/io/wav_file.h"

namespace raceway {

void Listener::serve(QPushButton* button, const std::function<std::optional<Offer>()>& offer) {
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    restyle(button, "hasMenu", true);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, offer] {
        menu->clear();
        if (const std::optional<Offer> now = offer()) {
            const auto add = [&](const QString& title, const Listening& listening) {
                menu->addAction(title, this, [this, excerpt = now->excerpt, listening] { play(excerpt, listening); });
            };
            add(phrase("The signal"), {});
            add(phrase("The band %1", inWords(now->band)), {.band = now->band});
            for (Index mode = 0; mode < now->vmd.modes; ++mode)
                add(phrase("Mode %1", mode + 1), {.mode = mode, .vmd = now->vmd});
        }
        menu->addSeparator();
        menu->addAction(phrase("Stop"), this, [this] { speaker_.stop(); });
    });
}

void Listener::play(const Excerpt& excerpt, const Listening& listening) {
    jobs_.start(
        {.key = "listen", .title = phrase("Preparing the sound")},
        [=](const JobRunner::Context& context) { return audible(excerpt, listening, Speaker::rateHz, context.job); },
        [this](const Recording& sound) {
            if (speaker_.play(sound.channels.front().samples))
                return;
            if (const QString path = files_.askWhereToSave(phrase("There is no sound device. Save the sound"), "sound",
                                                           {phrase("WAV sound (*.wav)")});
                !path.isEmpty())
                files_.write(path, [=](const Job& job) { writeWav(path, sound, job); });
        });
}

} // namespace raceway
