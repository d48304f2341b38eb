#pragma once

#include "app/gui/listener.h"
#include "app/gui/project_actions.h"
#include "app/gui/teach_workspace.h"

#include <QMainWindow>
#include <QSplitter>

namespace raceway {

/// Arranges the workspaces and wires them to each other.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QStringList& paths) { files_.open(paths); }
    const JobRunner& jobs() const { return jobs_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    enum Workspace { Analyse, Survey, Trend, Train, Teach };

    void arrange();
    void addMenus();
    void connectWorkspaces();
    void connectBatches();
    void connectTeaching();
    void addViewMenu();
    void present(bool on);
    void exportReport();
    void openDemo(Fault fault);
    void refreshActions();

    JobRunner jobs_;
    Workspaces work_{jobs_};
    AnalyseWorkspace& analyse_ = work_.analyse;
    BatchWorkspace& survey_ = work_.survey;
    BatchWorkspace& trend_ = work_.trend;
    TrainWorkspace& train_ = work_.train;
    FileActions files_{this, jobs_, work_};
    ProjectActions project_{this, jobs_, work_, files_};
    TeachWorkspace teach_{jobs_};
    Listener listener_{jobs_, files_};
    QToolBar* tools_ = nullptr;
    QSplitter* splitter_ = new QSplitter;
    QList<QAction*> needingSubject_;
    QTabBar* workspaces_ = named(new QTabBar, "workspaces");
    MessageBar* errors_ = new MessageBar("errors", "error");
    QWidget* left_ = nullptr;
    QStackedWidget* right_ = new QStackedWidget;
    QPushButton* report_ = button(phrase("Export report…"), "exportReport");
    QAction* reportAction_ = nullptr;
    QAction* saveModelAction_ = nullptr;
};

} // namespace raceway
