#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace raceway;
using namespace raceway::test;

namespace {

struct Outcome {
    int status = 0;
    QJsonValue json;
    QString errors;
};

} // namespace

class CliTest : public QObject {
    Q_OBJECT

    Folder folder_;

    /// Runs the real program in the test's folder, with no display, no GPU and a German locale.
    Outcome run(const QString& line) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CUDA_VISIBLE_DEVICES", "-1");
        environment.remove("DISPLAY");
        environment.remove("QT_QPA_PLATFORM");
        environment.insert("LC_NUMERIC", "de_DE.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(QCoreApplication::applicationDirPath() + "/raceway-cli",
                      QProcess::splitCommand(line + " --json"));
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QJsonDocument::fromJson(process.readAllStandardOutput()).object(), process.readAllStandardError()};
    }

    QJsonValue answer(const QString& line) {
        const Outcome outcome = run(line);
        if (outcome.status != 0)
            QTest::qFail(qPrintable(line + ": " + outcome.errors), __FILE__, __LINE__);
        return outcome.json;
    }

    static QString tiny(Index steps) { return " --set \"" + tinySettings(steps) + '"'; }

private slots:
    void initTestCase() {
        answer("simulate --fault inner --seconds 2 --out inner.csv");
        answer("simulate --fault outer --seconds 1 --rate 25600 --rpm 1500 --out outer.mat");
        writeEasyDataset(folder_);
        folder_.write("bare.txt", QByteArray("0.5\n-0.5\n1.5\n").repeated(100));
    }

    void eachMachineOfARouteGetsItsOwnVerdict() {
        folder_.write("route.csv", "file,rpm,bearing,lines\ninner.csv,,6205,\nouter.mat,1500,9 "
                                   "elements,\nouter.mat,,6205,vanes 3.585x\nabsent.mat,,,\n");
        const Outcome route = run("diagnose route.csv --out verdicts.csv");
        QCOMPARE(route.status, 1);
        CHECK_CONTAINS(route.errors, "absent.mat: There is no such file");
        const QJsonValue results = route.json["results"];
        QCOMPARE(results[0]["fault"], "inner");
        QCOMPARE(results[0]["confidence"], "strong");
        QCOMPARE(results[1]["fault"], "outer");
        QCOMPARE(results[1]["confidence"], "possible");
        QCOMPARE(results[2]["fault"], "none");
        QVERIFY(results[2]["confidence"].isNull());
        CHECK_CONTAINS(contentOf(folder_.filePath("verdicts.csv")), ",inner,strong,");
        QCOMPARE(answer("diagnose inner.csv")["results"][0]["fault"], "inconclusive");
        QCOMPARE(run("diagnose inner.csv --geometry 9,8,10").status, 2);
    }

    void aRunUpIsDiagnosedOnceItsOrdersAreTracked() {
        answer("simulate --rpm 900 --end-rpm 2400 --seconds 3 --out runup.h5");
        QCOMPARE(answer("diagnose runup.h5 --bearing 6205 --tacho tacho")["results"][0]["fault"], "outer");
        CHECK_NEAR(answer("envelope runup.h5 --tacho tacho --axis orders")["peaks"][0]["orders"].toDouble(), 3.5848,
                   0.02);
    }

    void instrumentsAndExportsAnswer() {
        CHECK_NEAR(answer("spectrum outer.mat --to-unit mm/s --scaling rms")["peaks"][0]["amplitude"].toDouble(),
                   0.04 * 9806.65 / (2 * M_PI * 25) / M_SQRT2, 0.1);
        QVERIFY(answer("kurtogram inner.csv --out k.png")["spectral_kurtosis"].toDouble() > 2);
        QVERIFY(answer("cepstrum inner.csv")["peak_seconds"].toDouble() > 0);
        QCOMPARE(answer("coherence inner.csv --out c.svg")["rows"], 32);
        answer("vmd inner.csv --out modes.wav");
        QCOMPARE(answer("info modes.wav")["channels"].toArray().size(), 6);
        QCOMPARE(answer("features inner.csv --bearing 6205 --window 4000 --out features.mat")["channels"], 43);
        answer("export inner.csv --band-pass 2000,4000 --samples 1000 --out part.h5");
        QCOMPARE(answer("info part.h5")["channels"][0]["samples"], 1000);
        CHECK_CONTAINS(run("export inner.csv --out inner.csv").errors, "would be overwritten");
    }

    void infoListsWhatTheFileStates() {
        const QJsonValue inner = answer("info inner.csv");
        QCOMPARE(inner["channels"][0]["samples"], 24000);
        QCOMPARE(inner["channels"][0]["rate_hz"], 12000);
        QCOMPARE(inner["channels"][0]["unit"], "g");
        QCOMPARE(inner["rpm"], 1772);
        const QJsonValue bare = answer("info bare.txt");
        QVERIFY(bare["channels"][0]["rate_hz"].isNull() && bare["rpm"].isNull());
        CHECK_NEAR(bare["channels"][0]["rms"].toDouble(), std::sqrt(2.75 / 3), 1e-9);
    }

    void analysesGiveTheirKeys() {
        CHECK_NEAR(answer("spectrum bare.txt --rate 300")["peaks"][0]["hz"].toDouble(), 100, 0.01);
        const QJsonValue envelope = answer("envelope outer.mat --band 2000,4000 --orders 3.5848,5.4152,2.3567,0.3983");
        CHECK_NEAR(envelope["peaks"][0]["hz"].toDouble(), 89.6, 0.9);
        CHECK_NEAR(envelope["fault_hz"]["outer"].toDouble(), 89.62, 0.01);
        QCOMPARE(envelope["band_hz"], QJsonArray({2000, 4000}));
        QCOMPARE(answer("cwt inner.csv --rows 50 --columns 70")["rows"], 50);
        QCOMPARE(answer("stft inner.csv --frame 64 --samples 1024")["columns"], 33);
        const QJsonValue vmd = answer("vmd inner.csv --modes 3 --start 100 --samples 1001 --threads 1");
        QCOMPARE(vmd["centre_hz"].toArray().size(), 3);
        QCOMPARE(vmd["samples"], 1001);
        QVERIFY(vmd["seconds"].toDouble() > 0 && vmd["iterations"].toInt() > 0 &&
                vmd["reconstruction_error"].toDouble() > 0);
    }

    void everyViewExportsInEveryFormat() {
        for (const char* command : {"spectrum", "envelope", "cwt", "stft", "vmd"}) {
            for (const auto& [extension, mark] : {std::pair("csv", " (Hz),"), std::pair("png", "\x89PNG"),
                                                  std::pair("svg", "(Hz)<"), std::pair("pdf", "%PDF")}) {
                answer(QString("%1 inner.csv --samples 3000 --out view.%2").arg(command, extension));
                const QByteArray content = contentOf(folder_.filePath(QString("view.") + extension));
                QVERIFY2(content.contains(mark) || content.startsWith("time (s),mode 1 (g)"),
                         qPrintable(QString(command) + extension));
            }
        }
    }

    void mistakesGetTheirStatusAndCause_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("spectrum bare.txt") << 1 << "--rate";
        QTest::newRow("info absent.mat") << 1 << "absent.mat: There is no such file";
        QTest::newRow("spectrum inner.csv --out inner.csv") << 1 << "would be overwritten";
        QTest::newRow("spectrum inner.csv --channel 2") << 1 << "no channel";
        QTest::newRow("vmd inner.csv --start 24000") << 1 << "outside";
        QTest::newRow("envelope inner.csv --band 1000,9000") << 1 << "half the sample rate";
        QTest::newRow("train easy.csv --out absent/model") << 1 << "folder does not exist";
        QTest::newRow("train easy.csv --split group") << 1 << "groups in every class";
        QTest::newRow("predict inner.csv inner.csv") << 1 << "not a Raceway model";
        QTest::newRow("transmogrify") << 2 << "no command";
        QTest::newRow("info") << 2 << "Usage";
        QTest::newRow("info inner.csv --colour") << 2 << "colour";
        QTest::newRow("spectrum inner.csv --rate nan") << 2 << "--rate takes";
        QTest::newRow("spectrum inner.csv --out x.xlsx") << 2 << "ends in .csv";
        QTest::newRow("cwt inner.csv --wavelet haar") << 2 << "not a known wavelet";
        QTest::newRow("train demo --model alexnet") << 2 << "no model";
        QTest::newRow("experiment noise demo --shard 0/4") << 2 << "from 1 to N";
    }

    void mistakesGetTheirStatusAndCause() {
        QFETCH(QString, cause);
        const Outcome outcome = run(QTest::currentDataTag());
        QTEST(outcome.status, "status");
        CHECK_CONTAINS(outcome.errors, cause);
    }

    void aModelIsTrainedEvaluatedRunAndReported() {
        const QJsonValue trained = answer("train easy.csv --split time --device cpu --out easy.rwmodel" + tiny(120));
        QCOMPARE(trained["split"], "time");
        QCOMPARE(trained["device"], "cpu");
        QVERIFY(trained["test"]["accuracy"].toDouble() > 0.95 && trained["test"]["macro_auc"].toDouble() > 0.95 &&
                trained["epochs"].toInt() > 1);
        QCOMPARE(answer("evaluate easy.rwmodel easy.csv --device cpu")["test"]["confusion"],
                 trained["test"]["confusion"]);
        QVERIFY(answer("evaluate easy.rwmodel easy.csv --snr -30")["test"]["accuracy"].toDouble() < 0.7);

        const Outcome predicted = run("predict easy.rwmodel inner0.mat absent.mat none1.mat --out labels.csv");
        QCOMPARE(predicted.status, 1);
        QCOMPARE(predicted.json["results"][0]["label"], "inner");
        QCOMPARE(predicted.json["results"][1]["label"], "none");
        QCOMPARE(predicted.json["results"][1]["unfamiliar"], false);
        CHECK_CONTAINS(QString(contentOf(folder_.filePath("labels.csv"))), "none1.mat,none,");

        QFile::copy(folder_.filePath("outer0.mat"), folder_.filePath("<b>pump&1.mat"));
        QCOMPARE(answer("report <b>pump&1.mat --bearing 6205 --model easy.rwmodel --out report.pdf")["pages"], 5);
        for (const QString command :
             {"predict easy.rwmodel inner0.mat", "report inner0.mat --model easy.rwmodel --out gpu.pdf"})
            CHECK_CONTAINS(run(command + " --device cuda").errors, "No CUDA GPU can be used.");
        const QString text = textOfPdf(folder_.filePath("report.pdf"));
        for (const char* part : {"<b>pump&1.mat", "near BPFO", "cmor1.5-1", "K = 4", "answer outer", "Time split",
                                 "Confusion matrix", "Page 5 of 5"})
            CHECK_CONTAINS(text, part);
    }

    void anExperimentLeavesItsTableAndChart() {
        const QJsonValue rows = answer("experiment loads easy.csv --repeats 2 --out study" + tiny(6))["rows"];
        QCOMPARE(rows[1]["name"], "Tested at loaded");
        QCOMPARE(rows[1]["runs"], 2);
        QVERIFY(contentOf(folder_.filePath("study/loads.csv")).startsWith("name,split,runs,accuracy,accuracy_sd"));
        QVERIFY(contentOf(folder_.filePath("study/loads.png")).startsWith("\x89PNG"));
        CHECK_CONTAINS(textOfPdf(folder_.filePath("study/loads.pdf")), "Tested at idle");
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
