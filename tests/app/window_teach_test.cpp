#include "core/io/open_recording.h"
#include "tests/support/support.h"
#include "tests/support/window_driver.h"
#include "widgets/style/theme.h"

#include <QtWidgets>

using namespace raceway;
using namespace raceway::test;

namespace {

TeachView& openTeach(WindowDriver& user) {
    user.selectTab("workspaces", 4);
    user.settle();
    return *user.window.findChild<TeachView*>();
}

} // namespace

class WindowTeachTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        forgetProfile();
        theme::apply();
    }

    void theViewsEndAtTheLastPlaceOfASlider() {
        WindowDriver user;
        TeachView& view = openTeach(user);
        auto& speed = user.find<QSlider>("teach.rpm");
        for (int presses = 0; presses < 30; ++presses)
            QTest::keyClick(&speed, Qt::Key_Left);
        QVERIFY(user.settle());
        const double rpm = user.window.findChild<ScenePanel*>()->scene().rpm;
        QVERIFY(rpm < Scene().rpm);
        QCOMPARE(view.views()->simulation.rpm, rpm);

        user.click("teachPause");
        view.showMoment(0.02);
        const int early = user.find<QFrame>("teachCursor").x();
        const QImage before = view.bearing->grab().toImage();
        view.showMoment(0.03);
        QVERIFY(user.find<QFrame>("teachCursor").x() > early);
        QVERIFY(view.bearing->grab().toImage() != before);

        user.click("teachAnalyse");
        QVERIFY(user.settle());
        QVERIFY(user.text("verdict").startsWith("Outer race"));
    }

    void aLessonMovesOnAndAQuizKeepsItsSecret() {
        WindowDriver user;
        TeachView& view = openTeach(user);
        user.choose("activity", 1);
        user.click("nextStep");
        QCOMPARE(user.text("lessonText"), lessons().front().steps.at(1).text);

        user.find<QComboBox>("activity").setCurrentIndex(int(lessons().size()) + 1);
        QVERIFY(user.settle());
        QVERIFY(!user.find<QComboBox>("teachFault").isVisible());
        user.photograph("quiz");
        user.click(qPrintable(QString("answer.") + nameOf(faultNames, view.views()->simulation.fault).key));
        QVERIFY(user.text("lessonText").startsWith("Right."));
        QVERIFY(user.find<QComboBox>("teachFault").isVisible());
    }

    void withoutASoundDeviceTheSoundIsSaved() {
        if (Speaker().play(Samples(std::vector<float>(16))))
            QSKIP("This machine has a sound device.");
        const Folder folder;
        WindowDriver user;
        QMenu* menu = openTeach(user).listen->menu();
        emit menu->aboutToShow();
        user.chooseWhenAsked(folder.filePath("band.wav"), [&] {
            menu->actions().at(1)->trigger();
            user.settle();
        });
        const Recording sound = openRecording(folder.filePath("band.wav"));
        QCOMPARE(sound.channels.front().rateHz.value().value, Speaker::rateHz);
        CHECK_NEAR(sound.channels.front().samples.size(), 2 * Speaker::rateHz, 10);
    }

    void presentingEnlargesTheTypeAndTheDarkThemeReachesThePlots() {
        WindowDriver user;
        openTeach(user);
        const int usual = user.find<QLabel>("lessonText").fontMetrics().height();
        user.trigger("present");
        QVERIFY(user.settle());
        QVERIFY(user.window.isFullScreen());
        QVERIFY(user.find<QLabel>("lessonText").fontMetrics().height() > 1.25 * usual);
        user.trigger("present");
        user.trigger("darkTheme");
        QVERIFY(user.settle());
        QVERIFY(user.find<SignalPlot>("teachEnvelope").grab().toImage().pixelColor(2, 2).lightness() < 80);
    }

    void everyWorkspaceFitsASmallScreenAndNamesItsFields() {
        WindowDriver user;
        user.click("welcomeDemo");
        for (int workspace = 0; workspace < 5; ++workspace) {
            user.selectTab("workspaces", workspace);
            QVERIFY(user.settle());
            user.window.resize(1366, 700);
            QVERIFY(user.settle());
            QCOMPARE(user.window.size(), QSize(1366, 700));
        }
        QStringList unnamed;
        for (QWidget* widget : user.window.findChildren<QWidget*>()) {
            const bool isField =
                widget->inherits("QComboBox") || widget->inherits("QAbstractSpinBox") || widget->inherits("QSlider");
            if (isField && widget->accessibleName().isEmpty())
                unnamed << widget->objectName();
        }
        QCOMPARE(unnamed.join(' '), "");
    }
};

QTEST_MAIN(WindowTeachTest)
#include "window_teach_test.moc"
