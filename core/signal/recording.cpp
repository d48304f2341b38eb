#include "core/signal/recording.h"

#include <algorithm>

namespace raceway {
namespace {

std::vector<Index> channelsWhere(const Recording& recording, const auto& matches) {
    std::vector<Index> found;
    for (Index i = 0; i < std::ssize(recording.channels); ++i) {
        if (matches(recording.channels[i]))
            found.push_back(i);
    }
    return found;
}

QString listChannels(const Recording& recording) {
    constexpr Index mostListed = 12;
    QStringList names;
    for (Index i = 0; i < std::min(mostListed, std::ssize(recording.channels)); ++i)
        names << phrase("%1 %2", i + 1, recording.channels[i].name);
    if (std::ssize(recording.channels) > mostListed)
        names << QStringLiteral("…");
    return names.join(", ");
}

double rateOf(const Channel& channel) {
    if (!channel.rateHz)
        fail("The sample rate of \"%1\" is not known. Give it with --rate, or in a manifest's rate_hz column.",
             channel.name);
    return channel.rateHz->value;
}

} // namespace

Index findChannel(const Recording& recording, const QString& selector) {
    if (selector.isEmpty()) {
        const auto main = channelsWhere(recording, [](const Channel& channel) { return !channel.incidental; });
        return main.empty() ? 0 : main.front();
    }
    bool isNumber = false;
    const Index position = selector.toLongLong(&isNumber);
    if (isNumber && position >= 1 && position <= std::ssize(recording.channels))
        return position - 1;

    auto found = channelsWhere(
        recording, [&](const Channel& channel) { return channel.name.compare(selector, Qt::CaseInsensitive) == 0; });
    for (const bool withIncidental : {false, true}) {
        for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            if (found.empty() && !isNumber)
                found = channelsWhere(recording, [&](const Channel& channel) {
                    return (withIncidental || !channel.incidental) && channel.name.contains(selector, sensitivity);
                });
        }
    }
    if (found.empty())
        fail("There is no channel \"%1\". The channels are: %2.", selector, listChannels(recording));
    if (found.size() > 1)
        fail("\"%1\" fits more than one channel. Choose one of: %2.", selector, listChannels(recording));
    return found.front();
}

Excerpt excerptOf(const Channel& channel, std::optional<Span> span) {
    const double rateHz = rateOf(channel);
    const Index size = channel.samples.size();
    const Span chosen = span.value_or(Span{0, size});
    if (chosen.first < 0 || chosen.first >= size)
        fail("Sample %1 is outside \"%2\", which has %3 samples.", chosen.first, channel.name, size);
    if (chosen.count > size - chosen.first)
        fail("%1 samples from sample %2 run past the end of \"%3\", which has %4.", chosen.count, chosen.first,
             channel.name, size);
    if (chosen.count < shortestExcerpt)
        fail("%1 samples of \"%2\" are too few to analyse; at least %3 are needed.", chosen.count, channel.name,
             shortestExcerpt);
    return {channel.samples, chosen, rateHz, channel.unit};
}

Excerpt commonExcerpt(const Recording& recording) {
    const Channel& lead = recording.channels.front();
    Excerpt first{lead.samples, {0, lead.samples.size()}, rateOf(lead), lead.unit};
    for (const Channel& channel : recording.channels) {
        if (rateOf(channel) != first.rateHz || channel.samples.size() != first.span.count)
            fail("The channels differ in rate or length, which this format cannot hold. Choose one channel, or HDF5.");
    }
    return first;
}

Recording cutOut(const Recording& recording, Index channel, Span span) {
    Recording cut = recording;
    cut.channels = {recording.channels[channel]};
    const auto values = excerptOf(cut.channels[0], span).view();
    if (span.count < cut.channels[0].samples.size())
        cut.channels[0].samples = Samples({values.begin(), values.end()});
    return cut;
}

} // namespace raceway
