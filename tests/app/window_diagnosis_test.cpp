#include "core/diagnosis/simulator.h"
#include "core/io/write_recording.h"
#include "tests/support/support.h"
#include "tests/support/window_driver.h"
#include "widgets/plots/marks.h"
#include "widgets/style/theme.h"

using namespace raceway;
using namespace raceway::test;

namespace {

void openDemo(WindowDriver& user) {
    user.click("welcomeDemo");
    QVERIFY(user.settle());
}

} // namespace

class WindowDiagnosisTest : public QObject {
    Q_OBJECT

    Folder folder_;

private slots:
    void initTestCase() { theme::apply(); }
    void init() { forgetProfile(); }

    void theVerdictFollowsTheMachineAndItsEvidenceCanBeSeen() {
        WindowDriver user;
        openDemo(user);
        QCOMPARE(user.text("verdict"), "Inner race fault, with strong evidence; severity: developed.");
        user.selectTab("views", int(View::Spectrum));
        emit user.find<QLabel>("evidence").linkActivated("1");
        QVERIFY(user.settle());
        auto& envelope = user.find<SignalPlot>("envelope");
        QVERIFY(envelope.isVisible());
        CHECK_CONTAINS(cursorReading(*envelope.markedPane()), "Δ 29.5");
        CHECK_CONTAINS(user.text("evidence"), user.text("caption").section(" Hz", 0, 0).mid(5));
        user.photograph("verdict");

        user.click("moreMachine");
        user.choose("isoGroup", 2);
        user.choose("support", 1);
        user.type("knownLines", "<b>vanes</b> 5.415x");
        QVERIFY(user.settle());
        QCOMPARE(user.text("verdict"), "No bearing fault found.");
        CHECK_CONTAINS(user.text("action"), "zone B");
        user.type("rpm", " ");
        QVERIFY(user.settle());
        QCOMPARE(user.text("verdict"), "Inconclusive: the shaft speed is not known.");
        CHECK_CONTAINS(user.text("evidence"), "A family at 159.9 Hz");
    }

    void cursorsSnapMeasureAndSetTheSpeed() {
        WindowDriver user;
        writeRecording(folder_.filePath("tone.wav"),
                       {.channels = {{.samples = Samples(sine(16000, 24.7 / 2000, 2)), .rateHz = Sourced{2000, {}}}}});
        user.drop({folder_.filePath("tone.wav")});
        QVERIFY(user.settle());
        auto& spectrum = user.find<SignalPlot>("spectrum");
        user.choose("tool", 2);
        user.clickAt(spectrum, *spectrum.markedPane(), 27);
        QCOMPARE(cursorReading(*spectrum.markedPane()), "24.7 Hz · 2");
        WindowDriver::answering([&] { user.click("pinNote"); },
                                [](QWidget& dialog) {
                                    QTest::keyClicks(dialog.findChild<QLineEdit*>(), "<i>imbalance");
                                    QTest::keyClick(&dialog, Qt::Key_Return);
                                });
        QCOMPARE(spectrum.markedPane()->marks->notes.at(0).text, "<i>imbalance");
        user.click("setSpeed");
        user.choose("frequencyUnit", int(FrequencyUnit::Orders));
        user.choose("scaling", int(Scaling::PeakToPeak));
        user.click("showPeaks");
        QVERIFY(user.settle());
        CHECK_NEAR(user.find<QLineEdit>("rpm").text().toDouble(), 1482, 0.1);
        QCOMPARE(user.find<QTableWidget>("peaks").item(0, 0)->text(), "1.000");
        QCOMPARE(user.find<QTableWidget>("peaks").item(0, 1)->text(), "4");
        QCOMPARE(spectrum.markedPane()->y()->label(), "Amplitude (peak-to-peak)");
        user.choose("spectrumUnit", 3);
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.text("placeholder"), "unit is not known");

        auto& waveform = user.find<SignalPlot>("waveform");
        Pane& pane = *waveform.markedPane();
        pane.show({1, 1.2});
        user.choose("tool", 4);
        pane.marks->cursor.reset();
        user.clickAt(waveform, pane, 1.05);
        user.clickAt(waveform, pane, 1.05 + 1 / 24.7);
        CHECK_NEAR(cursorReading(pane).section(" · ", -1).chopped(3).toDouble(), 24.7, 0.7);
    }

    void theInstrumentsWorkOnAChannelThatTheUserMakes() {
        WindowDriver user;
        openDemo(user);
        user.click("process");
        user.choose("filter", int(FilterKind::LowPass));
        user.find<QLineEdit>("filterHigh").setText("9000");
        user.click("makeChannel");
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.text("processProblem"), "half the sample rate");
        user.photograph("process");
        user.find<QLineEdit>("filterHigh").setText("4000");
        user.click("makeChannel");
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.text("subjectTitle"), "low-pass 4000 Hz");
        user.selectTab("views", int(View::Spectrum));
        user.choose("overlay", 1);
        user.choose("scale", int(AmplitudeScale::Decibels));
        QVERIFY(user.settle());
        user.click("showPeaks");
        QCOMPARE(user.find<SignalPlot>("spectrum").markedPane()->traces.size(), 2U);
        user.photograph("overlay");
        for (const View view : {View::Cepstrum, View::Coherence, View::Kurtogram}) {
            user.selectTab("views", int(view));
            QVERIFY(user.settle());
            QVERIFY(user.find<SignalPlot>(nameOf(viewNames, view).key).table().rows > 0);
            user.photograph(nameOf(viewNames, view).key);
        }
        auto& kurtogram = user.find<SignalPlot>("kurtogram");
        user.clickAt(kurtogram, *kurtogram.panes()[0], 3100);
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.text("caption"), "Band 3000 to");
    }

    void aBearingIsDescribedAndKept() {
        WindowDriver user;
        openDemo(user);
        auto& field = user.find<QComboBox>("bearing");
        emit field.activated(field.count() - 1);
        user.photograph("bearings");
        user.find<QTabWidget>("bearingPages").setCurrentIndex(1);
        for (const auto& [name, text] : {std::pair("geometryElements", "9"),
                                         {"elementDiameter", "7,94"},
                                         {"pitchDiameter", "39.04"},
                                         {"bearingName", "Pump DE"}})
            user.find<QLineEdit>(name).setText(text);
        user.click("useBearing");
        QVERIFY(user.settle());
        QCOMPARE(field.currentText(), "Pump DE");
        QCOMPARE(user.text("inner"), "159.9 Hz");
        QVERIFY(ordersOf({"pump de"}));
    }

    void aDatedFolderGivesATrendAndASurvey() {
        const Folder history;
        for (int day = 10; day < 26; ++day)
            writeRecording(history.filePath(phrase("2026-03-%1.mat", day)),
                           simulate({.fault = day < 20 ? Fault::None : Fault::Outer,
                                     .seconds = 2,
                                     .impactG = 0.1 * (day - 17),
                                     .seed = std::uint64_t(day)}));
        history.write("2026-03-26.mat", "broken");
        WindowDriver user;
        user.drop({history.path()});
        user.choose("trend.bearing", 1);
        QVERIFY(user.settle());
        QCOMPARE(user.text("trend.headline"), "First alarm at 2026-03-20 00:00: Outer race fault.");
        CHECK_CONTAINS(user.text("trend.problems"), "2026-03-26.mat");
        user.photograph("trend");
        auto& plot = user.find<SignalPlot>("trend.indicators");
        user.clickAt(plot, *plot.panes()[1], double(QDateTime({2026, 3, 22}, {}, Qt::UTC).toSecsSinceEpoch()));
        QVERIFY(user.settle());
        QVERIFY(user.text("subjectTitle").startsWith("2026-03-22.mat"));
        QVERIFY(user.text("verdict").startsWith("Outer race"));

        user.selectTab("workspaces", 1);
        user.drop({history.path()});
        user.choose("survey.bearing", 1);
        QVERIFY(user.settle());
        auto& table = user.find<QTableWidget>("survey.table");
        QCOMPARE(table.item(0, 2)->text(), "Outer race");
        user.photograph("survey");
        table.sortByColumn(0, Qt::AscendingOrder);
        emit table.cellActivated(1, 0);
        QVERIFY(user.settle());
        QVERIFY(user.text("subjectTitle").startsWith("2026-03-11.mat"));
    }
};

QTEST_MAIN(WindowDiagnosisTest)
#include "window_diagnosis_test.moc"
