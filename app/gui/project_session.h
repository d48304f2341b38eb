#pragma once

#include "app/gui/history.h"
#include "app/gui/workspaces.h"

#include <QLockFile>
#include <QTimer>

namespace raceway {

/// The open project: saving and opening it, undo and redo, and the copy that outlives a crash.
class ProjectSession : public QObject {
    Q_OBJECT

public:
    ProjectSession(JobRunner& jobs, Workspaces& workspaces);

    const QString& path() const { return path_; }
    /// Whether closing would lose anything. Files that were only opened and looked at are no work.
    bool hasUnsavedWork();

    /// Replaces all work, without asking.
    void startAfresh();
    void open(const QString& path);
    /// Unsaved models go to a folder beside it. `then` runs once all is written.
    void save(const QString& path, const std::function<void()>& then = {});
    /// Tells of a change that no workspace announces.
    void noteWork();

    bool canUndo() const { return history_.canUndo() || settling_.isActive(); }
    bool canRedo() const { return history_.canRedo(); }
    void undo();
    void redo();

    /// The autosaved work of a window that did not close, if there is any. It is kept until it is recovered or dropped.
    QString abandonedWork() const;
    void recover(const QString& autosave);
    static void discard(const QString& autosave);
    /// Removes this window's autosave, once the user has agreed to close.
    void endCleanly();

signals:
    void stateChanged();
    void opened(const QString& path);
    void saved(const QString& path);

private:
    void applyEditable(const Project& project);
    void adopt(const Project& project, const QString& path);
    void load(const QString& file, const std::function<void(const Project&)>& done);
    void noteChange();
    void settle();
    void autosave();

    JobRunner& jobs_;
    Workspaces& workspaces_;
    QString path_;
    History history_;
    QByteArray savedSubstance_;
    QByteArray autosavedSubstance_;
    bool hasWork_ = false;
    QTimer settling_; ///< Joins the steps of a drag into one change.
    QTimer autosaving_;
    QString autosavePath_;
    QLockFile lock_;
};

} // namespace raceway
