#include "core/diagnosis/simulator.h"
#include "core/io/write_recording.h"
#include "tests/support/support.h"
#include "tests/support/window_driver.h"
#include "widgets/style/theme.h"

#include <QtWidgets>

using namespace raceway;
using namespace raceway::test;

namespace {

QString output(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput() + process.readAllStandardError();
}

QString report(const QStringList& arguments) {
    return output(QCoreApplication::applicationDirPath() + "/raceway-cli", QStringList("report") + arguments);
}

QImage pageOf(const QString& pdf, int page) {
    output("pdftoppm", {"-png", "-singlefile", "-r", "80", "-f", QString::number(page), pdf, pdf});
    return QImage(pdf + ".png");
}

double shareOf(const QImage& page, const std::function<bool(QColor)>& counts) {
    int count = 0;
    for (int y = 0; y < page.height(); ++y) {
        for (int x = 0; x < page.width(); ++x)
            count += int(counts(page.pixelColor(x, y)));
    }
    return count / (double(page.width()) * page.height());
}

bool isTrace(QColor colour) {
    return colour.blue() > colour.red() + 50;
}

} // namespace

class WindowReportTest : public QObject {
    Q_OBJECT

    Folder folder_;

private slots:
    void init() { forgetProfile(); }

    void theWindowAndTheCommandWriteTheSameReportInPrintColours() {
        const QString recording = folder_.filePath("<i>泵&1.mat");
        writeRecording(recording, simulate({.fault = Fault::Inner, .seconds = 3}));
        theme::apply({.dark = true});
        WindowDriver user;
        user.drop({recording});
        QVERIFY(user.settle());
        user.choose("bearing", 1);
        QVERIFY(user.settle());
        user.click("exportReport");
        QVERIFY(user.settle());
        QVERIFY(user.find<QPlainTextEdit>("reportVerdict").toPlainText().startsWith("Inner race"));
        user.find<QLineEdit>("reportMachine").setText("给水泵 <b>7</b> %1");
        user.find<QPlainTextEdit>("reportAction").setPlainText("Replace it in March.");
        const QString fromWindow = folder_.filePath("window.pdf");
        user.saveReport(fromWindow);
        const QString text = textOfPdf(fromWindow);
        const QString checksum = QCryptographicHash::hash(contentOf(recording), QCryptographicHash::Sha256).toHex();
        for (const char* part : {"给水泵", "<b>7</b> %1", "<i>", "Inner race", "Replace it in March.", "Page 1 of"})
            CHECK_CONTAINS(text, part);
        CHECK_CONTAINS(QString(text).remove(' '), checksum);
        const QImage views = pageOf(fromWindow, 2);
        QVERIFY(shareOf(views, isTrace) > 0.005);
        QVERIFY(shareOf(views, [](QColor colour) { return colour == Qt::white; }) > 0.5);

        user.trigger("saveProject", folder_.filePath("pump.rwproj"));
        QVERIFY(user.settle());
        CHECK_CONTAINS(report({folder_.filePath("pump.rwproj"), "--out", folder_.filePath("command.pdf")}), "Wrote");
        QCOMPARE(textOfPdf(folder_.filePath("command.pdf")), text);
    }

    void aFolderIsSummarisedWorstFirst() {
        const Folder route;
        writeRecording(route.filePath("a sound.mat"), simulate({.fault = Fault::None, .seconds = 2}));
        writeRecording(route.filePath("b worn.mat"), simulate({.fault = Fault::Outer, .seconds = 2}));
        const QString pdf = folder_.filePath("route.pdf");
        CHECK_CONTAINS(report({route.path(), "--bearing", "6205", "--paper", "letter", "--out", pdf}), "Wrote");
        const QString text = textOfPdf(pdf);
        QVERIFY(text.contains("b worn.mat") && text.indexOf("b worn.mat") < text.indexOf("a sound.mat"));
        CHECK_CONTAINS(output("pdfinfo", {pdf}), "612 x 792");
    }

    void tenMillionSamplesMakeASmallFile() {
        writeRecording(folder_.filePath("long.wav"), simulate({.seconds = 200, .rateHz = 50000}));
        const QString pdf = folder_.filePath("long.pdf");
        CHECK_CONTAINS(report({folder_.filePath("long.wav"), "--bearing", "6205", "--rpm", "1772", "--out", pdf}),
                       "Wrote");
        QVERIFY(QFileInfo(pdf).size() < 3'000'000);
        QVERIFY(shareOf(pageOf(pdf, 2), isTrace) > 0.005);
    }
};

QTEST_MAIN(WindowReportTest)
#include "window_report_test.moc"
