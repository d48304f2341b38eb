#pragma once

#include "core/signal/import_choices.h"
#include "core/signal/machine.h"
#include "core/signal/marks.h"
#include "core/signal/processing.h"
#include "core/signal/samples.h"

#include <QMap>

#include <optional>

namespace raceway {

/// A figure and where it came from, in words for the user.
struct Sourced {
    double value = 0;
    QString source;
};

struct Channel {
    QString name;
    Samples samples;
    QString unit; ///< Empty when unknown.
    std::optional<Sourced> rateHz;
    BearingChoice bearing;
    /// Listed, but never chosen by default: a stray variable, a speed trace, or another record kept in the file.
    bool incidental = false;
    std::optional<Derivation> derivation; ///< Set for a channel that was made from another.
    QMap<QString, Marks> marks;           ///< By the key of the view.
};

struct Recording {
    QString path; ///< Empty for a simulated recording.
    QString name;
    std::vector<Channel> channels;
    std::optional<Sourced> rpm;
    QStringList notes; ///< What the reader left out or could not settle.
    Machine machine;
    ImportChoices import;
    QString fingerprint;        ///< Of the file's size and ends, to recognise it once it has moved.
    QString demo;               ///< The key of the fault that a simulated recording shows.
    QString shownChannel;       ///< The one that the user last looked at.
    bool isWorkingCopy = false; ///< Cut or resampled for a dataset, so not what its file holds.
    QString unreadable;         ///< Why a project's recording has no samples, when its file is gone.
};

/// The channel that `selector` means: a name, a number from 1, or a unique part of a name. An empty selector
/// means the first channel that is not incidental. Throws Error, listing the channels.
Index findChannel(const Recording& recording, const QString& selector = {});

/// A stretch of one channel with a known rate: the input of every analysis.
struct Excerpt {
    Samples samples; ///< The whole channel, so that a transform can look past the ends of `span`.
    Span span;
    double rateHz = 0;
    QString unit;

    std::span<const float> view() const { return samples.view(span); }
    double startSeconds() const { return double(span.first) / rateHz; }
    double endSeconds() const { return double(span.end()) / rateHz; }
};

constexpr Index shortestExcerpt = 16;

/// All of `channel`, or `span` of it. Throws Error when the rate is unknown or the span is too short or outside.
Excerpt excerptOf(const Channel& channel, std::optional<Span> span = std::nullopt);

/// The first channel, whole. Throws Error unless the others share its rate and length.
Excerpt commonExcerpt(const Recording& recording);

/// Just `span` of one channel.
Recording cutOut(const Recording& recording, Index channel, Span span);

} // namespace raceway
