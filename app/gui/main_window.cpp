#include "app/gui/main_window.h"

#include "app/gui/appearance.h"
#include "app/gui/jobs_bar.h"
#include "app/gui/report_actions.h"
#include "app/gui/user_settings.h"
#include "core/diagnosis/simulator.h"

#include <QtWidgets>

namespace raceway {

MainWindow::MainWindow() {

    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.95).expandedTo({1100, 640}));
    arrange();
    addMenus();
    connectWorkspaces();
    connectBatches();
    connectTeaching();
    refreshActions();
    restoreGeometry(userSettings().value("window").toByteArray());
    splitter_->restoreState(userSettings().value("panels").toByteArray());
}

MainWindow::~MainWindow() {
    jobs_.shutDown();
    // The widgets go first, since a field that loses its focus still calls the workspaces.
    delete takeCentralWidget();
}

void MainWindow::arrange() {
    for (const auto& [title, purpose] :
         {std::pair(phrase("Analyse"), phrase("One recording: its verdict and every view.")),
          {phrase("Survey"), phrase("Many machines: a table of verdicts.")},
          {phrase("Trend"), phrase("One machine over time, with alarms.")},
          {phrase("Train"), phrase("Networks, their scores and experiments.")},
          {phrase("Teach"), phrase("A simulated bearing, lessons and a quiz.")}})
        workspaces_->setTabToolTip(workspaces_->addTab(title), purpose);
    workspaces_->setAccessibleName(phrase("Workspaces"));
    left_ = holding(column({plainLabel("section", phrase("Recordings")), analyse_.list}));
    left_->setMinimumWidth(150);
    left_->setContentsMargins(4, 0, 0, 0);
    auto* centre = new QStackedWidget;
    centre->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QWidget* view :
         std::initializer_list<QWidget*>{analyse_.view, survey_.view, trend_.view, train_.view, teach_.view})
        centre->addWidget(view);
    for (QWidget* panel :
         std::initializer_list<QWidget*>{analyse_.panel, survey_.panel, trend_.panel, train_.panel, teach_.panel}) {
        panel->setContentsMargins(4, 0, 6, 0);
        right_->addWidget(scrolling(panel));
    }
    right_->setMinimumWidth(262);

    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(8);
    splitter_->addWidget(left_);
    splitter_->addWidget(holding(column({project_.recovery, errors_, centre})));
    splitter_->addWidget(right_);
    splitter_->setStretchFactor(1, 1);
    splitter_->setSizes({200, 960, 262});
    setCentralWidget(holding(row({splitter_})));
    centralWidget()->setContentsMargins(8, 8, 8, 8);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new JobsBar(jobs_));
    connect(workspaces_, &QTabBar::currentChanged, this, [this, centre](int index) {
        centre->setCurrentIndex(index);
        right_->setCurrentIndex(index);
        refreshActions();
        train_.refreshEstimates();
        if (index == Teach)
            teach_.refresh();
    });
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(phrase("&File"));
    file->addAction(phrase("&Open recordings…"), QKeySequence::Open, &files_, &FileActions::askToOpen);
    file->addAction(phrase("Open with a &preview…"), &files_, &FileActions::askToPreview);
    QMenu* demos = file->addMenu(phrase("Open a &demo fault"));
    for (const auto& fault : faultNames)
        demos->addAction(phrase(fault.title), this, [this, value = fault.value] { openDemo(value); });
    file->addAction(phrase("&Close recording"), QKeySequence(Qt::CTRL | Qt::Key_W), &analyse_,
                    &AnalyseWorkspace::closeCurrent);
    project_.addToFileMenu(file);
    file->addSeparator();
    file->addAction(phrase("Open a &model…"), &files_, &FileActions::askToOpenModel);
    saveModelAction_ = file->addAction(phrase("Sa&ve the model…"), &files_, &FileActions::askToSaveModel);
    needingSubject_ = {
        named(file->addAction(phrase("Export the s&ignals…"), &files_, &FileActions::exportRecording), "exportSignals"),
        file->addAction(phrase("Export &features…"), &files_, &FileActions::exportFeatures)};
    reportAction_ = file->addAction(phrase("Export a &report…"), QKeySequence(Qt::CTRL | Qt::Key_R), this,
                                    &MainWindow::exportReport);
    file->addSeparator();
    file->addAction(phrase("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
    project_.addToEditMenu(menuBar()->addMenu(phrase("&Edit")));
    addViewMenu();
    menuBar()->addMenu(phrase("&Help"))->addAction(phrase("&About Raceway"), this, [this] {
        QMessageBox::about(this, "Raceway",
                           phrase("Raceway %1\nA workbench for rolling-bearing fault diagnosis.\nFree software under "
                                  "the GNU General Public "
                                  "License, version 3.",
                                  QString(RACEWAY_VERSION)));
    });

    QMenu* data = train_.panel->datasetMenu;
    data->addAction(phrase("Manifest…"), &files_, &FileActions::askForManifest);
    data->addAction(phrase("Folder…"), &files_, &FileActions::askForFolder);
    data->addSeparator();
    named(data->addAction(phrase("Label my files…"), this, [this] { files_.editDataset(false); }), "labelFiles");
    data->addAction(phrase("Edit this dataset…"), this, [this] { files_.editDataset(true); });

    QPushButton* open = button(phrase("Open…"), "open");
    QPushButton* demo = button(phrase("Demo fault"), "demo");
    demo->setMenu(demos);
    demo->setProperty("hasMenu", true);
    connect(open, &QPushButton::clicked, &files_, &FileActions::askToOpen);
    connect(report_, &QPushButton::clicked, this, &MainWindow::exportReport);
    QWidget* bar = holding(row({workspaces_, nullptr, open, demo, report_}));
    bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tools_ = addToolBar(phrase("Workspaces"));
    tools_->setMovable(false);
    tools_->addWidget(bar);
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(phrase("&View"));
    for (int i = 0; i < workspaces_->count(); ++i)
        view->addAction(workspaces_->tabText(i), QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + i)), this,
                        [this, i] { workspaces_->setCurrentIndex(i); });
    QMenu* plots = view->addMenu(phrase("&Plot"));
    for (const auto& name : viewNames)
        plots->addAction(phrase(name.title), QKeySequence(Qt::ALT | Qt::Key(Qt::Key_1 + int(name.value))), this,
                         [this, tab = int(name.value)] {
                             workspaces_->setCurrentIndex(Analyse);
                             analyse_.view->tabs->setCurrentIndex(tab);
                         });
    view->addSeparator();
    QAction* presenting = named(view->addAction(phrase("P&resentation mode")), "present");
    presenting->setCheckable(true);
    presenting->setShortcut(Qt::Key_F11);
    connect(presenting, &QAction::toggled, this, &MainWindow::present);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, presenting,
            [presenting] { presenting->setChecked(false); });
    // Held by the window too, so that their keys work while the menus are hidden.
    addActions(view->actions());
    view->addSeparator();
    addAppearanceMenus(view, [this](const QString& message) { emit files_.informed(message); });
}

void MainWindow::present(bool on) {
    constexpr double largeType = 1.4;
    theme::apply({theme::current().dark, on ? largeType : 1});
    menuBar()->setHidden(on);
    statusBar()->setHidden(on);
    tools_->setHidden(on && workspaces_->currentIndex() == Teach);
    right_->setMinimumWidth(int(262 * theme::current().textScale));
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
}

void MainWindow::exportReport() {
    editReport(this, jobs_, work_, files_, workspaces_->currentIndex() == Survey);
}

void MainWindow::connectTeaching() {
    connect(teach_.panel->exportExercises, &QPushButton::clicked, &files_, &FileActions::exportExercises);
    connect(teach_.panel->analyse, &QPushButton::clicked, this, [this] {
        Recording recording = simulate(simulationOf(teach_.scene()));
        // The sliders are not kept in a project, so it could not be made again from one.
        recording.isWorkingCopy = true;
        recording.name = phrase("From Teach (simulated)");
        recording.fingerprint = QUuid::createUuid().toString();
        analyse_.add(std::move(recording));
        workspaces_->setCurrentIndex(Analyse);
    });
    listener_.serve(teach_.view->listen, [this]() -> std::optional<Listener::Offer> {
        const Scene& scene = teach_.scene();
        if (const auto& views = teach_.view->views())
            return {{views->subject.excerpt(), scene.band, {Index(scene.modes), scene.alpha}}};
        return std::nullopt;
    });
    listener_.serve(analyse_.view->listen, [this]() -> std::optional<Listener::Offer> {
        const auto subject = analyse_.subject();
        if (!subject || subject->channel().samples.size() < shortestExcerpt)
            return std::nullopt;
        const ViewSettings& settings = analyse_.settings();
        return {{subject->excerpt(), settings.envelopeBand.value_or(defaultEnvelopeBand(subject->excerpt().rateHz)),
                 settings.vmd}};
    });
}

void MainWindow::connectWorkspaces() {
    const auto showError = [this](const QString& cause) { errors_->add(cause); };
    const auto inform = [this](const QString& message) { statusBar()->showMessage(message, 10000); };
    connect(&jobs_, &JobRunner::failed, this, showError);
    connect(&train_, &TrainWorkspace::failed, this, showError);
    connect(&files_, &FileActions::failed, this, showError);
    connect(&train_, &TrainWorkspace::informed, this, inform);
    connect(&files_, &FileActions::informed, this, inform);
    connect(&files_, &FileActions::recordingOpened, this, [this] { workspaces_->setCurrentIndex(Analyse); });
    connect(&files_, &FileActions::trainingFileOpened, this, [this] { workspaces_->setCurrentIndex(Train); });

    connect(analyse_.view->locatePrompt->locate, &QPushButton::clicked, &files_, &FileActions::askToRelink);
    WelcomePage* welcome = analyse_.view->welcome;
    connect(welcome->open, &QPushButton::clicked, &files_, &FileActions::askToOpen);
    connect(welcome->demoFault, &QPushButton::clicked, this, [this] { openDemo(Fault::Inner); });
    connect(welcome->trainDemo, &QPushButton::clicked, this, [this] {
        if (!train_.isBusy())
            train_.panel->chooseDataset("demo");
        train_.startTraining();
        workspaces_->setCurrentIndex(Train);
    });
    connect(analyse_.view, &AnalyseView::exportWanted, this,
            [this](SignalPlot* plot, const QString& name) { files_.exportFigure(*plot, plot->size(), name); });
    connect(train_.view, &TrainView::exportWanted, this,
            [this](Figure* figure, QSize size, const QString& name) { files_.exportFigure(*figure, size, name); });
    connect(train_.panel->openModel, &QPushButton::clicked, &files_, &FileActions::askToOpenModel);
    connect(train_.panel->saveModel, &QPushButton::clicked, &files_, &FileActions::askToSaveModel);

    for (QPushButton* classify : {analyse_.classify, train_.panel->classify}) {
        connect(classify, &QPushButton::clicked, this, [this] {
            train_.classify(*analyse_.subject());
            workspaces_->setCurrentIndex(Analyse);
        });
    }
    connect(&train_, &TrainWorkspace::classified, &analyse_, &AnalyseWorkspace::showPrediction);
    connect(&train_, &TrainWorkspace::windowsWanted, this,
            [this](const std::vector<Subject>& windows, const QString& description) {
                workspaces_->setCurrentIndex(Analyse);
                analyse_.showTour(windows, description);
            });
    connect(&analyse_, &AnalyseWorkspace::subjectChanged, this,
            [this] { train_.setHasRecording(analyse_.subject().has_value()); });
    connect(&train_, &TrainWorkspace::stateChanged, this, &MainWindow::refreshActions);
}

void MainWindow::connectBatches() {
    for (BatchWorkspace* batch : {&survey_, &trend_}) {
        connect(batch->panel->chooseFolder, &QPushButton::clicked, this,
                [this, batch] { files_.askForBatch(*batch, true); });
        connect(batch->panel->chooseFiles, &QPushButton::clicked, this,
                [this, batch] { files_.askForBatch(*batch, false); });
        connect(batch->view->exportButton, &QPushButton::clicked, this, [this, batch] { files_.exportBatch(*batch); });
        connect(batch, &BatchWorkspace::finished, this, &MainWindow::refreshActions);
        connect(batch, &BatchWorkspace::subjectWanted, this, [this](const Subject& subject) {
            analyse_.show(subject);
            workspaces_->setCurrentIndex(Analyse);
        });
    }
    connect(&files_, &FileActions::batchOpened, this,
            [this](const BatchWorkspace* batch) { workspaces_->setCurrentIndex(batch == &survey_ ? Survey : Trend); });
}

void MainWindow::refreshActions() {
    const bool hasRecordings = !analyse_.openPaths().isEmpty();
    for (QAction* action : needingSubject_)
        action->setEnabled(analyse_.subject().has_value());
    left_->setVisible(hasRecordings && workspaces_->currentIndex() != Teach);
    right_->setVisible(hasRecordings || workspaces_->currentIndex() != Analyse);
    report_->setEnabled(hasAnythingToReport(work_));
    reportAction_->setEnabled(report_->isEnabled());
    saveModelAction_->setEnabled(train_.model() != nullptr);
    analyse_.classify->setEnabled(train_.panel->classify->isEnabled());
}

void MainWindow::openDemo(Fault fault) {
    jobs_.start(
        {.title = phrase("Simulating")},
        [fault](const JobRunner::Context& context) { return simulate({.fault = fault}, context.job); },
        [this](Recording recording) {
            analyse_.add(std::move(recording));
            analyse_.view->tabs->setCurrentIndex(int(View::Envelope));
            workspaces_->setCurrentIndex(Analyse);
        });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    const int workspace = workspaces_->currentIndex();
    if ((workspace == Survey || workspace == Trend) && std::ranges::none_of(paths, isProject))
        (workspace == Survey ? survey_ : trend_).setInputs(paths);
    else
        open(paths);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(project_.agreeToClose());
    if (!isFullScreen())
        userSettings().setValue("window", saveGeometry());
    if (left_->isVisible())
        userSettings().setValue("panels", splitter_->saveState());
}

} // namespace raceway
