#include "app/gui/project_actions.h"

#include "app/gui/user_settings.h"

#include <QFileDialog>
#include <QMessageBox>

namespace raceway {

ProjectActions::ProjectActions(QWidget* window, JobRunner& jobs, Workspaces& workspaces, FileActions& files)
    : window_(window), jobs_(jobs), workspaces_(workspaces), files_(files), session_(jobs, workspaces) {
    connect(&session_, &ProjectSession::stateChanged, this, &ProjectActions::refresh);
    connect(&session_, &ProjectSession::opened, this, &ProjectActions::noteRecent);
    connect(&session_, &ProjectSession::saved, this, [this](const QString& path) {
        noteRecent(path);
        emit files_.informed(phrase("Saved %1", path));
    });
    connect(&files, &FileActions::projectWanted, this, &ProjectActions::open);
    connect(&files, &FileActions::recordingOpened, this, &ProjectActions::noteRecent);
    connect(&files, &FileActions::reportEdited, &session_, &ProjectSession::noteWork);

    QPushButton* recover = button(phrase("Recover"), "recover", "primary");
    QPushButton* discard = button(phrase("Delete it"), "discardRecovery");
    recovery->addControl(recover);
    recovery->addControl(discard);
    connect(recover, &QPushButton::clicked, this, [this] {
        const auto go = [this] {
            session_.recover(abandoned_);
            recovery->replace({});
        };
        if (mayDropWork(go))
            go();
    });
    connect(discard, &QPushButton::clicked, this, [this] {
        ProjectSession::discard(abandoned_);
        offerRecovery();
    });
    offerRecovery();
    refresh();
}

void ProjectActions::offerRecovery() {
    abandoned_ = session_.abandonedWork();
    recovery->replace(abandoned_.isEmpty() ? QString()
                                           : phrase("Raceway did not close properly. Unsaved work from %1 was kept.",
                                                    QFileInfo(abandoned_).lastModified().toString("yyyy-MM-dd HH:mm")));
}

void ProjectActions::addToFileMenu(QMenu* menu) {
    QMenu* recent = named(menu->addMenu(phrase("Open r&ecent")), "recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    menu->addSeparator();
    named(menu->addAction(phrase("&New project"), QKeySequence::New, this,
                          [this] {
                              if (mayDropWork([this] { session_.startAfresh(); }))
                                  session_.startAfresh();
                          }),
          "newProject");
    menu->addAction(phrase("Open a pro&ject…"), this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(window_, phrase("Open a project"), files_.folder(),
                                                              phrase("Raceway projects (*.rwproj)"));
            !path.isEmpty())
            open(path);
    });
    named(menu->addAction(phrase("&Save the project"), QKeySequence::Save, this, [this] { save(false); }),
          "saveProject");
    menu->addAction(phrase("Save the project &as…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                    [this] { save(true); });
}

void ProjectActions::addToEditMenu(QMenu* menu) {
    undo_->setParent(menu);
    redo_->setParent(menu);
    undo_->setShortcut(QKeySequence::Undo);
    redo_->setShortcuts({QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    connect(undo_, &QAction::triggered, &session_, &ProjectSession::undo);
    connect(redo_, &QAction::triggered, &session_, &ProjectSession::redo);
    menu->addActions({undo_, redo_});
}

void ProjectActions::refresh() {
    undo_->setEnabled(session_.canUndo());
    redo_->setEnabled(session_.canRedo());
    window_->setWindowTitle(session_.path().isEmpty()
                                ? "Raceway"
                                : QFileInfo(session_.path()).completeBaseName().replace("[*]", "[*][*]") +
                                      " – Raceway");
}

void ProjectActions::noteRecent(const QString& path) {
    constexpr qsizetype mostRecent = 12;
    QStringList paths = userSettings().value("recent").toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    userSettings().setValue("recent", paths.mid(0, mostRecent));
}

void ProjectActions::fillRecent(QMenu* menu) {
    menu->clear();
    for (const QString& path : userSettings().value("recent").toStringList())
        menu->addAction(QString(path).replace('&', "&&"), this, [this, path] { files_.open({path}); });
    if (menu->isEmpty())
        menu->addAction(phrase("None yet"))->setEnabled(false);
}

void ProjectActions::open(const QString& path) {
    const auto go = [this, path] { session_.open(path); };
    if (mayDropWork(go))
        go();
}

void ProjectActions::save(bool askForPath, const std::function<void()>& then) {
    const QString path =
        askForPath || session_.path().isEmpty()
            ? files_.askWhereToSave(phrase("Save the project"), "project", {phrase("Raceway projects (*.rwproj)")})
            : session_.path();
    if (!path.isEmpty())
        session_.save(path, then);
}

bool ProjectActions::mayDropWork(const std::function<void()>& afterSaving) {
    const bool writing = std::ranges::any_of(
        jobs_.running(), [](const auto& job) { return job.second.ticket.key.startsWith("write "); });
    if (workspaces_.train.isBusy() || writing) {
        const QString loss = writing ? phrase("A file is still being written.") : phrase("A run is still going.");
        if (QMessageBox::question(window_, "Raceway", phrase("%1 Go on and lose it?", loss),
                                  QMessageBox::Discard | QMessageBox::Cancel,
                                  QMessageBox::Cancel) != QMessageBox::Discard)
            return false;
    }
    if (!session_.hasUnsavedWork())
        return true;
    const auto answer =
        QMessageBox::question(window_, "Raceway", phrase("Save your work as a project first?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save)
        save(false, afterSaving);
    return answer == QMessageBox::Discard;
}

bool ProjectActions::agreeToClose() {
    const bool agreed = mayDropWork([this] { QTimer::singleShot(0, window_, &QWidget::close); });
    if (agreed)
        session_.endCleanly();
    return agreed;
}

} // namespace raceway
