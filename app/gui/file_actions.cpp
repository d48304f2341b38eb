#include "app/gui/file_actions.h"

#include "core/io/write_recording.h"
#include "core/project/feature_table.h"
#include "core/project/scene.h"
#include "widgets/panels/dataset_editor.h"

#include <QFileDialog>
#include <QRandomGenerator>

namespace raceway {
namespace {

QString modelFilter() {
    return phrase("Raceway models (*.%1)", QString(modelExtension));
}

QString extensionIn(const QString& filter) {
    return filter.section("*.", 1, 1).chopped(1);
}

QStringList signalFilters() {
    return {phrase("CSV table (*.csv)"), phrase("MAT file (*.mat)"), phrase("HDF5 file (*.h5)"),
            phrase("WAV sound (*.wav)")};
}

} // namespace

FileActions::FileActions(QWidget* window, JobRunner& jobs, Workspaces& workspaces)
    : window_(window), jobs_(jobs), workspaces_(workspaces), folder_(QDir::currentPath()) {
    connect(&importer_, &Importer::opened, this, [this](const Recording& recording) {
        analyse_.add(recording);
        emit recordingOpened(recording.path);
    });
}

void FileActions::open(const QStringList& paths) {
    for (const QString& given : paths) {
        const QString path = QFileInfo(given).absoluteFilePath();
        folder_ = QFileInfo(given).absolutePath();
        if (isProject(path)) {
            emit projectWanted(path);
        } else if (extensionOf(path) == modelExtension) {
            train_.openModel(path);
            emit trainingFileOpened();
        } else {
            openSet(path);
        }
    }
}

void FileActions::openSet(const QString& path) {
    jobs_.start(
        {.key = "open " + path, .title = phrase("Opening %1", QFileInfo(path).fileName())},
        [path](const auto&) {
            return QFileInfo(path).isDir() || isManifest(path) ? entriesOf(path, Labels::Own) : std::vector<Entry>();
        },
        [this, path](const std::vector<Entry>& entries) {
            if (entries.empty())
                return importer_.open(path);
            if (!std::ranges::all_of(entries, &QString::isEmpty, &Entry::label)) {
                train_.panel->chooseDataset(path);
                return emit trainingFileOpened();
            }
            const auto isDated = [](const Entry& entry) {
                return timeInName(QFileInfo(entry.path).fileName()).isValid();
            };
            BatchWorkspace& batch = std::ranges::all_of(entries, isDated) ? workspaces_.trend : workspaces_.survey;
            batch.setInputs({path});
            emit batchOpened(&batch);
        });
}

QStringList FileActions::askForRecordings(QWidget* parent) {
    return QFileDialog::getOpenFileNames(
        parent, phrase("Open recordings"), folder_,
        phrase("Recordings (%1);;All files (*)",
               QString("*.mat *.csv *.txt *.tsv *.dat *.asc *.h5 *.hdf5 *.wav *.uff *.unv *.lvm")));
}

void FileActions::askToPreview() {
    for (const QString& path : askForRecordings(window_))
        importer_.open(path, true);
}

void FileActions::askToRelink() {
    if (const QString path = QFileDialog::getOpenFileName(window_, phrase("Locate the file"), folder_); !path.isEmpty())
        analyse_.relink(path);
}

void FileActions::exportRecording() {
    const Recording recording = analyse_.subject().value().recording;
    if (const QString path = askWhereToSave(phrase("Export"), "signals", signalFilters()); !path.isEmpty())
        write(path, [=](const Job& job) { writeRecording(path, recording, job); });
}

void FileActions::exportFeatures() {
    const Subject subject = analyse_.subject().value();
    if (const QString path = askWhereToSave(phrase("Export"), "features", signalFilters()); !path.isEmpty())
        write(path, [=](const Job& job) { writeRecording(path, featuresOf(subject, 0, job), job); });
}

void FileActions::askToOpen() {
    open(askForRecordings(window_));
}

void FileActions::askToOpenModel() {
    if (const QString path = QFileDialog::getOpenFileName(window_, phrase("Open a model"), folder_,
                                                          modelFilter() + phrase(";;All files (*)"));
        !path.isEmpty()) {
        train_.openModel(path);
        emit trainingFileOpened();
    }
}

void FileActions::askForManifest() {
    if (const QString path = QFileDialog::getOpenFileName(window_, phrase("Choose a manifest"), folder_,
                                                          phrase("Manifests (*.csv *.tsv *.txt)"));
        !path.isEmpty())
        train_.panel->chooseDataset(path);
}

void FileActions::askForFolder() {
    if (const QString path = QFileDialog::getExistingDirectory(
            window_, phrase("Choose a folder with a sub-folder for each label"), folder_);
        !path.isEmpty())
        train_.panel->chooseDataset(path);
}

void FileActions::askForBatch(BatchWorkspace& batch, bool folder) {
    const QStringList inputs =
        folder
            ? QStringList{QFileDialog::getExistingDirectory(window_, phrase("Choose a folder of recordings"), folder_)}
            : askForRecordings(window_);
    if (!inputs.join("").isEmpty())
        batch.setInputs(inputs);
}

void FileActions::exportBatch(const BatchWorkspace& batch) {
    if (SignalPlot* plot = batch.view->plot())
        return exportFigure(*plot, plot->size(), "trend");
    const Table table = batch.table();
    if (const QString path =
            askWhereToSave(phrase("Export"), batch.trend() ? "trend" : "survey", {phrase("CSV table (*.csv)")});
        !path.isEmpty())
        write(path, [=](const Job& job) { writeCsv(path, table, job); });
}

QString FileActions::askWhereToSave(const QString& title, const QString& name, const QStringList& filters,
                                    const QStringList& alsoInputs) {
    QFileDialog dialog(QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window_, title, folder_);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensionIn(filters.front()));
    dialog.selectFile(name + '.' + dialog.defaultSuffix());
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& filter) { dialog.setDefaultSuffix(extensionIn(filter)); });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().front();
    folder_ = QFileInfo(path).absolutePath();
    try {
        checkOutputPath(path, workspaces_.inputPaths() + alsoInputs);
        if (!std::ranges::any_of(filters,
                                 [&](const QString& filter) { return extensionIn(filter) == extensionOf(path); }))
            fail("%1 was not written. Choose one of: %2.", path, filters.join(", "));
    } catch (const Error& error) {
        emit failed(describe(error));
        return {};
    }
    return path;
}

void FileActions::write(const QString& path, std::function<void(const Job&)> writing) {
    jobs_.start(
        {.key = "write " + path, .title = phrase("Writing %1", QFileInfo(path).fileName())},
        [path, writing = std::move(writing)](const JobRunner::Context& context) {
            writing(context.job);
            return path;
        },
        [this](const QString& written) { emit informed(phrase("Saved %1", written)); });
}

void FileActions::askToSaveModel() {
    if (const QString path = askWhereToSave(phrase("Save the model"), train_.model()->recipe.model, {modelFilter()});
        !path.isEmpty())
        train_.saveModel(path);
}

void FileActions::exportFigure(Figure& figure, QSize size, const QString& name) {
    // Taken before the dialog opens, since a live plot moves on meanwhile.
    const Drawing drawing = figure.record(size);
    const Table table = figure.table();
    const QString path = askWhereToSave(
        phrase("Export"), name,
        QStringList{phrase("PNG picture (*.png)"), phrase("SVG drawing (*.svg)"), phrase("PDF drawing (*.pdf)")} +
            signalFilters().mid(0, table.recording ? -1 : 1));
    if (!path.isEmpty())
        write(path, [=](const Job& job) {
            isPicturePath(path) ? writeDrawing(path, drawing) : writeTable(path, table, job);
        });
}

void FileActions::exportExercises() {
    const QString folder =
        QFileDialog::getExistingDirectory(window_, phrase("Choose an empty folder to hand out"), folder_);
    if (folder.isEmpty())
        return;
    const QString key = QDir::cleanPath(folder) + "-answers.csv";
    write(key, [=](const Job& job) { writeExercises(folder, key, 20, QRandomGenerator::global()->generate(), job); });
}

void FileActions::editDataset(bool fromChosen) {
    const QString chosen = train_.panel->dataset();
    if (fromChosen && chosen != "demo")
        return jobs_.start(
            {.title = phrase("Reading the dataset")}, [chosen](const auto&) { return entriesOf(chosen); },
            [this, chosen](const std::vector<Entry>& entries) {
                showEditor(entries, QFileInfo(chosen).completeBaseName());
            });
    QStringList paths = analyse_.openPaths();
    paths.removeDuplicates();
    paths.removeAll(QString());
    std::vector<Entry> entries(paths.size());
    std::ranges::transform(paths, entries.begin(), [](const QString& path) { return Entry{.path = path}; });
    showEditor(entries, "dataset");
}

void FileActions::showEditor(const std::vector<Entry>& entries, const QString& name) {
    auto* editor = new DatasetEditor(entries, window_);
    editor->setAttribute(Qt::WA_DeleteOnClose);
    connect(editor, &DatasetEditor::filesWanted, editor,
            [this, editor] { editor->addFiles(askForRecordings(editor)); });
    connect(this, &FileActions::failed, editor, &DatasetEditor::showProblem);
    connect(editor, &DatasetEditor::saveWanted, editor, [this, editor, name] {
        try {
            const std::vector<Entry> labelled = editor->entries();
            const QString path =
                askWhereToSave(phrase("Save the manifest"), name, {phrase("Manifest (*.csv)")}, pathsOf(labelled));
            if (path.isEmpty())
                return;
            writeManifest(path, labelled);
            train_.panel->chooseDataset(path);
            editor->accept();
        } catch (const Error& error) {
            editor->showProblem(describe(error));
        }
    });
    editor->open();
}

} // namespace raceway
