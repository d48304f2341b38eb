#pragma once

#include "core/experiments/trials.h"

#include <QJsonObject>

namespace raceway {

/// Finished trials, one small file each, named by a hash of the data and of every setting that affects them.
/// Several processes may share a folder.
class TrialStore {
public:
    /// An empty `folder` means the user's cache folder.
    TrialStore(const QString& folder, const Dataset& dataset);

    std::optional<QJsonObject> find(const Trial& trial) const;
    void keep(const Trial& trial, const QJsonObject& outcome) const;

private:
    QString pathOf(const Trial& trial) const;

    QString folder_;
    QStringList dataFacts_;
};

} // namespace raceway
