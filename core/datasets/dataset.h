#pragma once

#include "core/datasets/manifest.h"

namespace raceway {

/// One labelled channel, at its dataset's rate.
struct Source {
    QString name;
    QString file; ///< The same for all channels of one recording.
    Index label = 0;
    QString group;
    QString condition;
    Channel channel;
    std::optional<Sourced> rpm;
    QString checksum; ///< Of the samples as read, so that it survives renaming and saving in another MAT version.
};

struct Dataset {
    QString name;
    bool simulated = false;
    QStringList labels;
    double rateHz = 0;
    std::vector<Source> sources;
    QStringList files; ///< Everything that was read, the manifest included.
    QStringList notes;
};

/// Loads "demo", a manifest, or a folder with a sub-folder for each label, and resamples to `rateHz`: by default
/// the lowest rate in it. `fallback` says what the manifest does not. Throws Error naming the file.
Dataset loadDataset(const QString& name, const Overrides& fallback = {}, std::optional<double> rateHz = std::nullopt,
                    const Job& job = {});

/// `channel` of `recording` as an unlabelled source at its own rate. Throws Error when that is unknown.
Source sourceOf(const Recording& recording, Index channel);

void resampleSource(Source& source, double rateHz);

/// A source as a recording, to be looked at as the model sees it.
Recording recordingOf(const Source& source);

} // namespace raceway
