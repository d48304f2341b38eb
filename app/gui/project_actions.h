#pragma once

#include "app/gui/file_actions.h"
#include "app/gui/project_session.h"

namespace raceway {

/// The menus and questions around the project.
class ProjectActions : public QObject {
    Q_OBJECT

public:
    ProjectActions(QWidget* window, JobRunner& jobs, Workspaces& workspaces, FileActions& files);

    void addToFileMenu(QMenu* menu);
    void addToEditMenu(QMenu* menu);
    /// Asks first if work would be lost.
    void open(const QString& path);
    /// Whether the window may close now. If the user chooses to save, it is closed once that is done.
    bool agreeToClose();

    /// Offers the work of a window that crashed.
    MessageBar* const recovery = new MessageBar("recovery", "notice");

private:
    /// True when nothing would be lost, or the user lets it go. After a save it is `afterSaving` that goes on.
    bool mayDropWork(const std::function<void()>& afterSaving);
    void save(bool askForPath, const std::function<void()>& then = {});
    void offerRecovery();
    void noteRecent(const QString& path);
    void fillRecent(QMenu* menu);
    void refresh();

    QWidget* window_;
    JobRunner& jobs_;
    Workspaces& workspaces_;
    FileActions& files_;
    ProjectSession session_;
    QAction* undo_ = named(new QAction(phrase("&Undo"), this), "undo");
    QAction* redo_ = named(new QAction(phrase("&Redo"), this), "redo");
    QString abandoned_;
};

} // namespace raceway
