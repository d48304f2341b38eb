#pragma once

#include "app/gui/job_runner.h"
#include "core/io/open_recording.h"

#include <QWidget>

namespace raceway {

/// Opens recordings, and asks about text files that are ambiguous, one at a time.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(QWidget* window, JobRunner& jobs) : window_(window), jobs_(jobs) {}

    /// Applies the answers remembered for files of its shape. With `preview`, it shows a text file first in any case.
    void open(const QString& path, bool preview = false);

signals:
    void opened(const raceway::Recording& recording);

private:
    void load(const QString& path, const std::optional<Overrides>& answers, bool preview);
    void ask(const QString& path, const QString& shape, const Overrides& answers);

    QWidget* window_;
    JobRunner& jobs_;
    bool asking_ = false;
    QStringList waiting_;
};

} // namespace raceway
