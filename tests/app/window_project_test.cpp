#include "app/gui/user_settings.h"
#include "core/diagnosis/simulator.h"
#include "core/io/write_recording.h"
#include "tests/support/support.h"
#include "tests/support/window_driver.h"
#include "widgets/style/theme.h"

using namespace raceway;
using namespace raceway::test;

namespace {

QByteArray ambiguous(int seed) {
    QByteArray text;
    for (int i = 0; i < 400; ++i)
        text += QByteArray::number((i * 7 + seed) % 13) + ',' + QByteArray::number(1 + i % 9) + '\n';
    return text;
}

std::function<void(QWidget&)> pressing(QMessageBox::StandardButton button) {
    return [button](QWidget& box) { dynamic_cast<QMessageBox&>(box).button(button)->click(); };
}

} // namespace

class WindowProjectTest : public QObject {
    Q_OBJECT

    Folder folder_;
    QString pump_ = folder_.filePath("pump.h5");

    void openAndEdit(WindowDriver& user) {
        user.drop({pump_});
        QVERIFY(user.settle());
        user.type("rpm", "1500");
        QVERIFY(user.settle());
    }

    static QString rpm(WindowDriver& user) { return user.find<QLineEdit>("rpm").text(); }

private slots:
    void initTestCase() {
        theme::apply();
        writeRecording(pump_, simulate({.seconds = 1}));
    }

    void init() { forgetProfile(); }

    void anAmbiguousFileIsAskedAboutOnceForItsShape() {
        WindowDriver user;
        user.drop({folder_.write("a.txt", ambiguous(1)), folder_.write("b.txt", ambiguous(2))});
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.text("importStatus"), "decimal comma");
        user.choose("importDecimal", int(DecimalMark::Point));
        QVERIFY(user.settle());
        QCOMPARE(user.find<QTableWidget>("importTable").columnCount(), 2);
        user.choose("role2", int(ColumnRole::Signal));
        QVERIFY(user.settle());
        user.photograph("import");
        user.choose("importDecimal", int(DecimalMark::Comma));
        QVERIFY(user.settle());
        user.click("importOpen");
        QVERIFY(user.find<QLineEdit>("importRate").isVisible());
        user.find<QLineEdit>("importRate").setText("1000");
        user.click("importOpen");
        QVERIFY(user.settle());
        const auto& list = user.find<QTreeWidget>("recordings");
        QCOMPARE(list.topLevelItemCount(), 2);
        QCOMPARE(list.topLevelItem(1)->childCount(), 1);
        QCOMPARE(list.topLevelItem(1)->child(0)->text(1), "0.4 s");
    }

    void editsCanBeUndoneAndRedone() {
        WindowDriver user;
        user.drop({pump_});
        QVERIFY(user.settle());
        QTest::qWait(600);
        user.type("rpm", "1500");
        user.trigger("undo");
        QCOMPARE(rpm(user), "1772");
        user.trigger("redo");
        QCOMPARE(rpm(user), "1500");
        user.trigger("undo");
        user.trigger("undo");
        QVERIFY(user.find<QPushButton>("welcomeOpen").isVisible());
        QVERIFY(!user.find<QAction>("undo").isEnabled());
    }

    void workIsSavedWithItsModelAndRelinked() {
        const Folder home;
        const QString project = home.filePath("plant.rwproj");
        {
            WindowDriver user;
            openAndEdit(user);
            user.choose("taper", int(Taper::FlatTop));
            user.drop({writeEasyDataset(folder_)});
            QVERIFY(user.settle([&] { return user.find<QPushButton>("train").isVisible(); }));
            user.type("settings", tinySettings(4));
            user.click("train");
            QVERIFY(user.settle());
            WindowDriver::answering([&] { QVERIFY(!user.window.close()); }, pressing(QMessageBox::Cancel));
            user.trigger("saveProject", project);
            QVERIFY(user.settle());
            user.window.resize(760, 570);
            QVERIFY(user.window.close());
        }
        QCOMPARE(userSettings().value("recent").toStringList().value(0), project);
        QVERIFY(QFile::rename(pump_, folder_.filePath("moved.h5")));
        WindowDriver user;
        user.drop({project});
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.text("locateReason"), "no such file");
        user.clickAndChoose("locate", folder_.filePath("moved.h5"));
        QVERIFY(user.settle());
        QCOMPARE(rpm(user), "1500");
        CHECK_CONTAINS(user.text("caption"), "Flat top");
        QCOMPARE(user.find<QComboBox>("models").currentText(), "scbm-net-1.rwmodel");
        QCOMPARE(user.find<QLineEdit>("settings").text(), tinySettings(4));
        WindowDriver::answering([&] { user.find<QAction>("newProject").trigger(); }, pressing(QMessageBox::Discard));
        QCOMPARE(user.find<QTreeWidget>("recordings").topLevelItemCount(), 0);
        QVERIFY(QFile::rename(folder_.filePath("moved.h5"), pump_));
    }

    void unsavedWorkOutlivesACrash() {
        {
            // Destroyed without being closed, as in a crash.
            WindowDriver user;
            openAndEdit(user);
            const QDir root(qEnvironmentVariable("XDG_DATA_HOME") + "/raceway/recovery");
            QVERIFY(user.settle([&] {
                return QDirIterator(root.path(), {"*.rwproj"}, QDir::Files, QDirIterator::Subdirectories).hasNext();
            }));
            QCOMPARE(WindowDriver().message("recovery"), "");
        }
        WindowDriver user;
        CHECK_CONTAINS(user.message("recovery"), "did not close properly");
        user.click("recover");
        QVERIFY(user.settle());
        QCOMPARE(rpm(user), "1500");
        WindowDriver::answering([&] { QVERIFY(user.window.close()); }, pressing(QMessageBox::Discard));
        QCOMPARE(WindowDriver().message("recovery"), "");
    }

    void lookingIsNoWorkAndClosingEndsALoad() {
        WindowDriver user;
        user.drop({pump_});
        QVERIFY(user.settle());
        user.trigger("exportSignals", folder_.filePath("copy.wav"));
        QVERIFY(user.settle());
        QCOMPARE(openRecording(folder_.filePath("copy.wav")).channels[0].samples.size(), 12000);
        user.drop({folder_.write("long.csv", "a,fs\n" + QByteArray("1.5,1000\n-2.5,1000\n").repeated(2'000'000))});
        QVERIFY(!user.window.jobs().running().empty());
        QVERIFY(user.window.close());
    }
};

QTEST_MAIN(WindowProjectTest)
#include "window_project_test.moc"
