#include "core/diagnosis/simulator.h"
#include "core/dsp/process.h"
#include "core/io/write_recording.h"
#include "core/project/project.h"
#include "core/project/relink.h"
#include "core/project/report_content.h"
#include "tests/support/support.h"

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace raceway;
using namespace raceway::test;

namespace {

/// A project with something in every part.
Project fullProject(const Folder& folder) {
    QDir(folder.path()).mkpath("data");
    writeRecording(folder.filePath("data/pump.csv"), simulate({.seconds = 0.5, .rateHz = 4000}));
    Recording pump = openRecording(folder.filePath("data/pump.csv"),
                                   {.decimal = DecimalMark::Point, .roles = {{1, ColumnRole::Time}}});
    pump.rpm = Sourced{1770, "your entry"};
    pump.machine = {{{"6203"}}, {{"mesh", 23, true}}, IsoGroup::Medium, Support::Rigid};
    pump.channels[0].bearing = {"6205"};
    pump.channels[0].marks["spectrum"] = {Cursor{Cursor::Kind::Sideband, 100, 130}, {{106, "<b>轴承</b> \"loud\""}}};
    addDerivedChannel(pump, {0, {.filter = {FilterKind::HighPass, {500, 0}}}});
    pump.shownChannel = pump.channels[1].name;
    const Assessment test{.truth = {0, 1, 1},
                          .readings = {.probabilities = {2, {0.9F, 0.1F, 0.2F, 0.8F, 0.6F, 0.4F}}},
                          .layout = {{1, 2}}};
    return {.recordings = {pump, simulate({.fault = Fault::Ball})},
            .current = 0,
            .span = Span{100, 900},
            .views = {.spectrum = {.taper = Taper::FlatTop},
                      .frequencyUnit = FrequencyUnit::Orders,
                      .envelopeBand = Band{2000, 4000}},
            .trend = {{folder.filePath("data")}, {.rpm = 1772}, 6},
            .report = {.machine = "Pump 3",
                       .wording = {.action = "Regrease."},
                       .paper = PaperSize::Letter,
                       .views = {View::Kurtogram}},
            .trainingChoices = {{"preset", "paper"}},
            .models = {folder.filePath("format-1.rwmodel")},
            .evaluation = RunResult{.model = "CNN", .labels = {"good", "worn"}, .test = test},
            .experiment = ExperimentResult{.title = "Leakage",
                                           .columns = {{"accuracy", "Accuracy", ExperimentColumn::Format::Percent}},
                                           .rows = {{{"accuracy", 0.5}}}}};
}

void checkIsFull(const Project& project) {
    const Recording& pump = project.recordings.at(0);
    QCOMPARE(pump.unreadable, "");
    QCOMPARE(pump.rpm->value, 1770.0);
    QCOMPARE(pump.import.roles.at(1), ColumnRole::Time);
    QCOMPARE(pump.machine.lines.at(0).name, "mesh");
    QCOMPARE(pump.channels[0].marks["spectrum"].notes.at(0).text, "<b>轴承</b> \"loud\"");
    QCOMPARE(pump.channels.at(shownChannelOf(pump)).derivation->processing.filter.band.lowHz, 500.0);
    QCOMPARE(pump.channels[1].samples.size(), 2000);
    QCOMPARE(diagnose(Subject{project.recordings.at(1)}).fault(), Fault::Ball);
    QCOMPARE(project.span, Span(100, 900));
    QCOMPARE(project.views.spectrum.taper, Taper::FlatTop);
    QCOMPARE(project.views.envelopeBand, Band(2000, 4000));
    QCOMPARE(project.trend.baseline, 6);
    QCOMPARE(project.report.wording.action, "Regrease.");
    QCOMPARE(project.report.views, std::vector{View::Kurtogram});
    QCOMPARE(project.trainingChoices["preset"], "paper");
    QCOMPARE(project.evaluation->test->scores.accuracy, 2.0 / 3);
    QCOMPARE(project.experiment->rows.at(0)["accuracy"], 0.5);
}

Project opened(const QString& path) {
    Project project = loadProject(path);
    reopenAll(project.recordings, QFileInfo(path).path());
    return project;
}

/// Runs `work` in a process of its own, and kills that after `microseconds` if it is still alive.
void inChild(const std::function<void()>& work, int microseconds) {
    const pid_t child = fork();
    if (child == 0)
        _exit(int(failureOf(work).isEmpty()));
    if (microseconds > 0) {
        usleep(microseconds);
        kill(child, SIGKILL);
    }
    waitpid(child, nullptr, 0);
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectComesBackWhole() {
        const Folder folder;
        const QString path = folder.filePath("plant.rwproj");
        saveProject(path, fullProject(folder));
        checkIsFull(opened(path));
        QCOMPARE(projectText(opened(path), path), contentOf(path));
        CHECK_CONTAINS(contentOf(path), "\"path\": \"data/pump.csv\"");
        QCOMPARE(survey(entriesOf(QStringList{path}), openerWith({})).at(0).diagnosis->fault(), Fault::Outer);
    }

    void aProjectOfFormat1Opens() {
        const Project project = opened(RACEWAY_FIXTURES "/format-1.rwproj");
        checkIsFull(project);
        QVERIFY(loadModel(project.models.at(0)).run.labels.size() >= 2);
    }

    void aReportUsesTheCpuIfChosenButNeverRequiresAGpu() {
        Project project;
        project.trainingChoices["device"] = "cpu";
        QCOMPARE(reportRequestOf(project).device, DeviceChoice::Cpu);
        project.trainingChoices["device"] = "cuda";
        QCOMPARE(reportRequestOf(project).device, DeviceChoice::Auto);
    }

    void movedFilesAreFoundAndLostOnesKeepTheirNotes() {
        const Folder folder;
        const Folder elsewhere;
        const QString path = folder.filePath("plant.rwproj");
        saveProject(path, fullProject(folder));
        QFile::copy(path, elsewhere.filePath("alone.rwproj"));
        checkIsFull(opened(elsewhere.filePath("alone.rwproj")));
        QFile::rename(folder.filePath("data/pump.csv"), folder.filePath("renamed.csv"));
        checkIsFull(opened(path));

        QFile::rename(folder.filePath("renamed.csv"), elsewhere.filePath("far.csv"));
        const Project without = opened(path);
        CHECK_CONTAINS(without.recordings[0].unreadable, "no such file");
        saveProject(path, without);
        Project again = loadProject(path);
        reopenAll(again.recordings, elsewhere.path());
        checkIsFull(again);
    }

    void aReplacedFileKeepsItsOwnRate() {
        const Folder folder;
        saveProject(folder.filePath("plant.rwproj"), fullProject(folder));
        writeRecording(folder.filePath("data/pump.csv"), simulate({.seconds = 1, .rateHz = 20000}));
        const Recording pump = opened(folder.filePath("plant.rwproj")).recordings[0];
        QCOMPARE(pump.channels[0].rateHz->value, 20000.0);
        CHECK_CONTAINS(pump.notes.join(' '), "not the file");
    }

    void aNewerOrDamagedProjectIsRefusedAndLeftAlone() {
        const Folder folder;
        const QByteArray text = projectText(fullProject(folder), folder.filePath("a.rwproj"));
        const QByteArray newer = QByteArray(text).replace("\"raceway_project\": 1", "\"raceway_project\": 2");
        CHECK_FAILS(loadProject(folder.write("a.rwproj", newer)), "newer Raceway (format 2");
        QCOMPARE(contentOf(folder.filePath("a.rwproj")), newer);
        CHECK_FAILS(loadProject(folder.write("b.rwproj", text.left(text.size() / 2))), "truncated");
        CHECK_FAILS(loadProject(folder.write("c.rwproj", QByteArray(text).replace("\"modes\": 4", "\"modes\": -4"))),
                    "views: modes");
    }

    void aKilledSaveOrAFullDiskLeavesTheLastProject() {
        const Folder folder;
        const QString path = folder.filePath("plant.rwproj");
        Project project = fullProject(folder);
        saveProject(path, project);
        project.report.analyst = QString(300'000, 'x');
        inChild(
            [&] {
                const rlimit full{20'000, 20'000};
                setrlimit(RLIMIT_FSIZE, &full);
                std::ignore = signal(SIGXFSZ, SIG_IGN);
                saveProject(path, project);
            },
            0);
        QCOMPARE(loadProject(path).report.analyst, "");
        for (int trial = 1; trial <= 30; ++trial) {
            inChild(
                [&] {
                    for (;;)
                        saveProject(path, project);
                },
                700 * trial);
            QCOMPARE(loadProject(path).report.machine, "Pump 3");
        }
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
