#include "core/diagnosis/simulator.h"
#include "core/io/mat_file.h"
#include "tests/support/support.h"
#include "tests/support/window_driver.h"
#include "widgets/style/theme.h"

#include <QtWidgets>

using namespace raceway;
using namespace raceway::test;

namespace {

double numberAfter(const QString& text, const QString& lead) {
    return QRegularExpression(lead + R"(\s*(-?[\d.]+))").match(text).captured(1).toDouble();
}

int pixelsOf(const QImage& image, QColor colour) {
    int count = 0;
    for (int i = 0; i < image.width() * image.height(); ++i)
        count += image.pixel(i % image.width(), i / image.width()) == colour.rgb() ? 1 : 0;
    return count;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    Folder folder_;
    QString twoParts_;
    QString manifest_;

    static void startTraining(WindowDriver& user, const QString& manifest, Index steps) {
        user.drop({manifest});
        QVERIFY(user.settle([&] { return user.find<QPushButton>("train").isVisible(); }));
        user.type("settings", tinySettings(steps));
        user.click("train");
    }

private slots:
    void initTestCase() {

        theme::apply();
        manifest_ = writeEasyDataset(folder_);
        // One second of a 500 Hz sine of amplitude 1, then one of 2,000 Hz and amplitude 3.
        std::vector<float> samples = sine(12000, 500 / 12000.0);
        std::ranges::copy(sine(12000, 2000 / 12000.0, 3), std::back_inserter(samples));
        twoParts_ = folder_.filePath("two parts.mat");
        writeMat(twoParts_,
                 {.channels = {{.name = "accel_g", .samples = Samples(samples), .rateHz = Sourced{12000, {}}}},
                  .rpm = Sourced{1772, {}}});
    }

    void init() { forgetProfile(); }

    void openSelectTrainStopExport() {
        WindowDriver user;
        user.clickAndChoose("welcomeOpen", twoParts_);
        QVERIFY(user.settle());
        QCOMPARE(user.text("subjectTitle"), "two parts.mat · accel_g");
        QCOMPARE(user.text("rateSource"), "From \"fs\" in the file");
        QCOMPARE(user.text("rms"), "1.58 g");

        auto& waveform = user.find<SignalPlot>("waveform");
        auto& spectrum = user.find<SignalPlot>("spectrum");
        user.drag(waveform, *waveform.panes()[0], 0.2, 0.8);
        QVERIFY(user.settle());
        QCOMPARE(user.text("rms"), "0.707 g");
        QCOMPARE(user.text("kurtosis"), "1.5");
        user.hover(spectrum, *spectrum.panes()[0], 500);
        CHECK_NEAR(numberAfter(spectrum.readOut(), "^"), 500, 1);
        CHECK_NEAR(numberAfter(spectrum.readOut(), "Hz"), 1, 0.005);
        user.hover(spectrum, *spectrum.panes()[0], 2000);
        QVERIFY(spectrum.readOut().contains("e-") || numberAfter(spectrum.readOut(), "Hz") < 1e-3);

        startTraining(user, manifest_, 0);
        user.click("stop");
        QVERIFY(user.settle());
        user.type("settings", tinySettings(0) + " epochs=10000 schedule=constant");
        user.click("train");
        auto& embedding = user.find<TsneChart>("tsne");
        auto& loss = user.find<Chart>("loss");
        QVERIFY(user.settle([&] {
            return loss.table().rows >= 12 && embedding.table().rows > 0 && user.text("stage").contains("left");
        }));
        CHECK_CONTAINS(user.text("headline"), "Validation accuracy");
        QVERIFY(user.find<Chart>("roc").table().rows > 0);

        user.click("pause");
        QVERIFY(user.settle([&] { return user.text("stage").startsWith("Paused"); }));
        const Index checks = loss.table().rows;
        user.selectTab("workspaces", 0);
        user.selectTab("views", int(View::Modes));
        QVERIFY(user.settle([&] { return user.text("caption").contains("orthogonality index"); }));
        user.selectTab("workspaces", 3);
        QCOMPARE(loss.table().rows, checks);
        user.click("pause");
        QVERIFY(user.settle([&] { return loss.table().rows > checks; }));

        user.click("stop");
        QVERIFY(user.settle());
        QVERIFY(numberAfter(user.text("headline"), "Test accuracy") > 80);
        CHECK_CONTAINS(user.text("headline"), "Unseen condition");
        CHECK_CONTAINS(user.text("runDetails"), "stopped early");
        QCOMPARE(user.find<QTableWidget>("scores").item(3, 0)->text(), "Macro mean");

        user.click("exportReport");
        user.saveReport(folder_.filePath("report.pdf"));
        const QString text = textOfPdf(folder_.filePath("report.pdf"));
        for (const QString& part : {QString("two parts.mat"), QString("RMS 0.707 g"), QString("500.0 Hz"),
                                    QString("Unfamiliar"), user.text("headline").left(21)})
            CHECK_CONTAINS(text, part);
        QCOMPARE(user.message("errors"), "");
    }

    void aBadFileDisturbsNothingAndAMissingRateIsAskedFor() {
        WindowDriver user;
        user.drop({twoParts_, folder_.write("cut <i>.mat", contentOf(twoParts_).left(5000))});
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.message("errors"), "cut <i>.mat: The MAT file is truncated");
        QCOMPARE(user.text("rms"), "1.58 g");

        const Samples wave(sine(2000, 0.25));
        writeMat(folder_.filePath("bare.mat"),
                 {.channels = {{.name = "a", .samples = wave}, {.name = "b", .samples = wave.times(2)}}});
        user.drop({folder_.filePath("bare.mat")});
        QVERIFY(user.settle());
        QVERIFY(user.find<QWidget>("ratePrompt").isVisible());
        user.photograph("rate-prompt");
        user.type("promptRate", "4,000");
        QVERIFY(user.find<QWidget>("ratePrompt").isVisible());
        user.type("promptRate", "4000");
        QVERIFY(user.settle());
        QCOMPARE(user.text("rateSource"), "From your entry");
        CHECK_CONTAINS(user.text("rpmSource"), "Enter it");

        auto& list = user.find<QTreeWidget>("recordings");
        QCOMPARE(list.topLevelItemCount(), 2);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.topLevelItem(1)->child(1)).center());
        QVERIFY(user.settle());
        QCOMPARE(user.text("peak"), "1.91"); // 2 cos 0.3, since no sample falls on a crest.
        auto& spectrum = user.find<SignalPlot>("spectrum");
        user.hover(spectrum, *spectrum.panes()[0], 1000);
        QCOMPARE(spectrum.readOut(), "1000.0 Hz   2");
    }

    void theViewsFollowZoomBandAndMachine() {
        WindowDriver user;
        user.photograph("welcome");
        user.click("welcomeDemo");
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.text("subjectTitle"), "simulated");
        CHECK_CONTAINS(user.text("caption"), "near BPFI");
        auto& envelope = user.find<SignalPlot>("envelope");
        user.drag(envelope, *envelope.panes()[0], 1000, 2200);
        QVERIFY(user.settle());
        CHECK_NEAR(numberAfter(user.text("caption"), "Band"), 2200, 10);
        CHECK_NEAR(user.find<QLineEdit>("bandLow").text().toDouble(), 2200, 10);
        user.photograph("envelope");
        user.type("rpm", "1000");
        QVERIFY(user.settle());
        QCOMPARE(user.text("inner"), "90.3 Hz");
        QVERIFY(!user.text("caption").contains("near BPFI"));
        user.type("bandHigh", "9000");
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.text("placeholder"), "half the sample rate");

        user.selectTab("views", int(View::Scalogram));
        QVERIFY(user.settle());
        auto& scalogram = user.find<SignalPlot>("scalogram");
        const Pane& pane = *scalogram.panes()[0];
        const auto firstSecond = [&] { return scalogram.table().header[1].mid(2).toDouble(); };
        user.scroll(scalogram, pane, 2.5, 18);
        QVERIFY(user.settle());
        CHECK_NEAR(pane.x()->range().size(), 5 * std::pow(0.8, 18), 1e-6);
        CHECK_NEAR(firstSecond(), pane.x()->range().lower, 1e-3);
        const double before = firstSecond();
        user.drag(scalogram, pane, 2.52, 2.49);
        QVERIFY(user.settle());
        CHECK_NEAR(firstSecond(), before + 0.03, 1e-3);
        user.photograph("scalogram");
        user.click("resetView");
        QVERIFY(user.settle());
        QCOMPARE(pane.x()->range().size(), 5.0);
        user.selectTab("views", int(View::Spectrogram));
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.text("caption"), "129 rows");
        user.selectTab("views", int(View::Modes));
        user.type("modeCount", "6");
        QVERIFY(user.settle());
        QCOMPARE(user.find<SignalPlot>("modes").panes().size(), 21U);
        user.photograph("modes");
    }

    void oneImpactAmongMillionsShowsAndExportsAreFaithful() {
        std::vector<float> samples(3'000'000);
        samples[1'234'567] = 1;
        const QString path = folder_.filePath("impact.mat");
        writeMat(path, {.channels = {{.name = "x", .samples = Samples(samples), .rateHz = Sourced{48000, {}}}}});
        WindowDriver user;
        user.drop({path});
        QVERIFY(user.settle());
        auto& waveform = user.find<SignalPlot>("waveform");
        const QRect upperHalf =
            waveform.panes()[0]->rect()->rect().adjusted(0, 0, 0, -waveform.panes()[0]->rect()->height() / 2);
        QVERIFY(pixelsOf(waveform.grab(upperHalf).toImage(), theme::trace) > upperHalf.height() / 2);

        user.drop({twoParts_});
        QVERIFY(user.settle());
        for (const char* name : {"wave.png", "wave.svg", "wave.csv"})
            user.clickAndChoose("exportWaveform", folder_.filePath(name));
        QVERIFY(user.settle());
        QVERIFY(pixelsOf(QImage(folder_.filePath("wave.png")), theme::trace) > 10000);
        QVERIFY(contentOf(folder_.filePath("wave.svg")).contains("Time (s)"));
        const Channel back = openRecording(folder_.filePath("wave.csv")).channels.at(0);
        QCOMPARE(back.rateHz->value, 12000.0);
        QVERIFY(std::ranges::equal(back.samples.all(), openRecording(twoParts_).channels[0].samples.all()));

        user.drop({folder_.filePath("wave.csv")});
        QVERIFY(user.settle());
        user.clickAndChoose("exportView", folder_.filePath("wave.csv"));
        CHECK_CONTAINS(user.message("errors"), "would be overwritten");
    }

    void aModelIsSavedReopenedEvaluatedAndRun() {
        const QString path = folder_.filePath("kept.rwmodel");
        {
            WindowDriver trainer;
            startTraining(trainer, manifest_, 120);
            QVERIFY(trainer.settle());
            trainer.clickAndChoose("saveModel", path);
            QVERIFY(trainer.settle());
            QVERIFY(trainer.window.close());
        }
        WindowDriver user;
        user.drop({path, manifest_});
        QVERIFY(user.settle());
        QVERIFY(user.text("estimate").startsWith("Takes about"));
        CHECK_CONTAINS(user.text("headline"), "Unseen condition");
        user.click("evaluate");
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.text("headline"), "Windows not trained on");

        auto& confusion = user.find<ConfusionView>("confusion");
        QTest::mouseClick(&confusion, Qt::LeftButton, {}, confusion.cellRect(2, 2).center().toPoint());
        QVERIFY(user.settle());
        user.click("nextWindow");
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.message("tour"), "True class inner, predicted inner. Window 2 of");
        CHECK_CONTAINS(user.text("span"), "1024 samples");
        QVERIFY(user.text("subjectTitle").startsWith("inner"));
        if (countGpus() == 0) {
            user.choose("device", int(DeviceChoice::Cuda));
            user.click("classifyHere");
            QVERIFY(user.settle());
            CHECK_CONTAINS(user.message("errors"), "No CUDA GPU can be used.");
            user.choose("device", int(DeviceChoice::Auto));
        }
        user.click("classifyHere");
        QVERIFY(user.settle());
        QVERIFY(user.find<QCheckBox>("showAttention").isVisible());
        user.photograph("tour");

        user.drop({folder_.filePath("outer0.mat")});
        QVERIFY(user.settle());
        const QImage plain = user.find<SignalPlot>("waveform").grab().toImage();
        user.click("classifyHere");
        QVERIFY(user.settle());
        QVERIFY(user.message("modelAnswer").startsWith("outer"));
        QVERIFY(pixelsOf(user.find<SignalPlot>("waveform").grab().toImage(), theme::paper) <
                pixelsOf(plain, theme::paper) * 3 / 4);
    }

    void aFailedRunLeavesTheEarlierModel() {
        WindowDriver user;
        startTraining(user, manifest_, 20);
        QVERIFY(user.settle());
        const QString earlier = user.text("headline");
        user.type("settings", tinySettings(40) + " learning-rate=1e12");
        user.click("train");
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.message("errors"), "diverged");
        QCOMPARE(user.text("headline"), earlier);

        auto& embedding = user.find<TsneChart>("tsne");
        QTest::mouseClick(embedding.viewport(), Qt::LeftButton, {}, embedding.positionOf(0).toPoint());
        CHECK_CONTAINS(user.message("tour"), "Window 1 of 1");

        QTimer::singleShot(0, [] { QApplication::activeModalWidget()->close(); });
        QVERIFY(!user.window.close());
    }

    void filesAreLabelledAndAnExperimentRunOnThem() {
        WindowDriver user;
        for (const char* name : {"none0.mat", "none1.mat", "outer0.mat", "outer1.mat"}) {
            user.drop({folder_.filePath(name)});
            QVERIFY(user.settle());
        }
        user.selectTab("workspaces", 3);
        user.find<QAction>("labelFiles").trigger();
        auto& table = user.find<QTableWidget>("entries");
        for (const int row : {0, 2}) {
            user.click("saveManifest");
            CHECK_CONTAINS(user.text("editorProblem"), "0.mat has no label");
            table.clearSelection();
            table.setRangeSelected({row, 1, row + 1, 1}, true);
            table.item(row, 1)->setText(row == 0 ? "good" : "worn");
        }
        user.clickAndChoose("saveManifest", folder_.filePath("mine.csv"));
        QCOMPARE(loadDataset(folder_.filePath("mine.csv")).labels, QStringList({"good", "worn"}));

        user.type("settings", tinySettings(8));
        user.type("repeats", "1");
        user.click("runExperiment");
        QVERIFY(user.settle());
        QCOMPARE(user.text("headline"), "Leakage by split");
        QCOMPARE(user.find<QTableWidget>("experimentTable").item(2, 0)->text(), "Shuffled (optimistic)");
        user.photograph("experiment");
    }

    void theDemoTrainsFromTheWelcomePageAndClosingEndsIt() {
        WindowDriver user;
        user.click("welcomeTrain");
        QVERIFY(user.settle([&] { return user.find<TsneChart>("tsne").table().rows > 0; }));
        CHECK_CONTAINS(user.text("caveat"), "simulated");
        CHECK_CONTAINS(user.text("headline"), "Unseen bearings");
        user.photograph("training");
        user.click("pause");
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
