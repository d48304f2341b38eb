#include "core/project/batch.h"
#include "core/project/verdict.h"
#include "tests/support/support.h"

using namespace raceway;
using namespace raceway::test;

class RealDataTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_WITHOUT_REAL_DATA(); }

    void recordingsOpenAtTheirRateAndSpeed_data() {
        QTest::addColumn<double>("rateHz");
        QTest::addColumn<double>("rpm");
        QTest::newRow("cwru/106.mat") << 12000.0 << 1772.0;
        QTest::newRow("cwru/97.mat") << 48000.0 << 1796.0;
        QTest::newRow("cwru/174.mat") << 48000.0 << 1796.0;
        QTest::newRow("cwru/278.mat") << 12000.0 << 1796.0;
        QTest::newRow("cwru/3006.mat") << 12000.0 << 1772.0;
        QTest::newRow("mfpt/OuterRaceFault_vload_1.mat") << 48828.0 << 1500.0;
        QTest::newRow("hit/Normal_600.mat") << 51200.0 << 600.0;
        QTest::newRow("ims/2004.02.12.10.32.39") << 20480.0 << 2000.0;
        QTest::newRow("femto/Bearing1_4/acc_00001.csv") << 25600.0 << 1800.0;
        QTest::newRow("formats/csv/cwru_contest_TEST1.csv") << 0.0 << 1725.0;
        QTest::newRow("formats/csv/rigol_NewFile1.csv") << 50000.0 << 0.0;
        QTest::newRow("formats/csv/tektronix_tds_F0000CH1.CSV") << 250.0 << 0.0;
        QTest::newRow("formats/csv/tektronix_tek0000.csv") << 1000.0 << 0.0;
        QTest::newRow("formats/mat_v4/testmulti_4.2c_SOL2.mat") << 0.0 << 0.0;
        QTest::newRow("formats/mat_v73/struct.mat") << 0.0 << 0.0;
        QTest::newRow("formats/uff/Sample_UFF58_ascii.uff") << 65536.0 << 0.0;
        QTest::newRow("formats/uff/Sample_UFF58b_bin.uff") << 65536.0 << 0.0;
        QTest::newRow("formats/uff/binary8byte.uff") << 100.0 << 0.0;
        QTest::newRow("formats/uff/time-history-not-all-columns-filled.uff") << 20000.0 << 0.0;
        QTest::newRow("formats/lvm/long_single_header_multi_ch.lvm") << 1024.0 << 0.0;
        QTest::newRow("formats/lvm/multi_time_column.lvm") << 51200.0 << 0.0;
        QTest::newRow("formats/lvm/short.lvm") << 25600.0 << 0.0;
        QTest::newRow("formats/lvm/with_empty_fields.lvm") << 1000.0 << 0.0;
    }

    void recordingsOpenAtTheirRateAndSpeed() {
        const Recording recording = openRecording(realData(QTest::currentDataTag()));
        QTEST(recording.channels[findChannel(recording)].rateHz.value_or(Sourced()).value, "rateHz");
        QTEST(recording.rpm.value_or(Sourced()).value, "rpm");
    }

    void anInnerRaceFaultPeaksAtBpfi() {
        const EnvelopeAnalysis analysis = analyseEnvelope({openRecording(realData("cwru/106.mat"))}, {});
        CHECK_NEAR(analysis.lines[1].hz, 159.9, 0.05);
        CHECK_NEAR(analysis.spectrum.peaks[0].hz, 159.9, 1.6);
    }

    void whatHoldsNoSignalIsRefusedWithItsCause() {
        CHECK_FAILS(openRecording(realData("formats/uff/sample_dataset58_psd.uff")), "spectra");
        CHECK_FAILS(openRecording(realData("formats/uff/TestLab_161_164_18_15_82.uff")), "no dataset 58");
        CHECK_FAILS(openRecording(realData("formats/uff/dataset_milestone_in_header.uff")),
                    "2508876 samples and holds 42");
        CHECK_FAILS(openRecording(realData("formats/tdms/raw_timestamps.tdms")), "TDMS");
    }

    void publicFoldersAreLabelled() {
        const auto labelOf = [](const QString& folder, const QString& file) {
            const std::vector<Entry> entries = entriesOf(realData(folder));
            const auto found =
                std::ranges::find_if(entries, [&](const Entry& entry) { return entry.path.endsWith(file); });
            return found == entries.end() ? QString() : cellsOf(*found).mid(1, 4).join('|');
        };
        QCOMPARE(labelOf("mfpt", "/InnerRaceFault_vload_1.mat"), "inner|inner||");
        QCOMPARE(labelOf("ims", "/2004.02.16.04.32.39"), "outer|test 2, bearing 1||1");
        QCOMPARE(labelOf("ims", "/2004.02.19.06.22.39"), "");
        QCOMPARE(labelOf("femto/Bearing1_4", "/acc_00001.csv"), "Bearing1_4|Bearing1_4|1|");
        const Folder renamed;
        QFile::copy(realData("cwru/278.mat"), renamed.filePath("first.mat"));
        QFile::copy(realData("cwru/3006.mat"), renamed.filePath("second.mat"));
        const std::vector<Entry> entries = entriesOf(renamed.path());
        QCOMPARE(cellsOf(entries[0]).mid(1, 4).join('|'), "inner|FE inner 7 mil|0 hp|FE");
        QCOMPARE(cellsOf(entries[1]).mid(1, 4).join('|'), "ball|DE ball 28 mil|1 hp|DE");
    }

    void cwruIsDiagnosedWithoutCryingWolf() {
        int diagnosable = 0;
        int fanEnd = 0;
        for (const QString& line :
             QString(contentOf(realData("cwru/truth.csv"))).split('\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList cells = line.trimmed().split(',');
            const Recording recording = openRecording(realData("cwru/" + cells[0] + ".mat"));
            const Diagnosis found = diagnose(Subject{recording, findChannel(recording, cells[1])});
            const bool right = faultKeyOf(found) == cells[3];
            diagnosable += right && cells[9].startsWith('Y') ? 1 : 0;
            fanEnd += right && cells[1] == "FE" ? 1 : 0;
            for (const Finding& finding : found.findings)
                QVERIFY2(finding.confidence != Confidence::Strong || cells[3] == nameOf(faultNames, finding.fault).key,
                         qPrintable(line));
        }
        QVERIFY(diagnosable >= 21);
        QVERIFY(fanEnd >= 9);
    }

    void everyLabelledFileOfMfptAndHitIsRight() {
        for (const char* folder : {"mfpt", "hit"}) {
            for (const SurveyRow& row : survey(entriesOf(realData(folder)), openerWith({}))) {
                const QChar initial = row.entry.label.front().toLower();
                QCOMPARE(faultKeyOf(row.diagnosis.value()).front(), initial);
            }
        }
    }

    void theImsAlarmComesWithTheFaultAndNoSooner() {
        for (const char* channel : {"1", "2", "3", "4"}) {
            const Trend trend = trendOf(entriesOf(QStringList{realData("ims")}), openerWith({.channel = channel}), 0);
            QVERIFY(trend.firstAlarm >= 15);
            for (const TrendPoint& healthy : std::span(trend.points).first(15))
                QVERIFY(healthy.diagnosis.findings.empty() ||
                        healthy.diagnosis.findings[0].confidence == Confidence::Possible);
            QVERIFY(trend.points[33].diagnosis.isInconclusive() && trend.points[34].diagnosis.isInconclusive());
            if (channel[0] == '1')
                QCOMPARE(headline(trend), "First alarm at 2004-02-16 04:32: Outer race fault.");
        }
    }

    void vmdAgreesWithVmdpy() {
        const Recording recording = openRecording(realData("cwru/106.mat"));
        const ModeAnalysis brief = analyseModes({recording, 0, Span{0, 1024}}, {});
        const ModeAnalysis whole = analyseModes({recording, 0, Span{0, 120000}}, {});
        for (std::size_t k = 0; k < 4; ++k) {
            CHECK_NEAR(brief.modes[k].centreHz, (std::array{616.5, 1360.6, 2724.7, 3563.9}.at(k)), 0.5);
            CHECK_NEAR(whole.modes[k].centreHz, (std::array{615.8, 1348.9, 2760.9, 3572.2}.at(k)), 0.5);
        }
        CHECK_NEAR(brief.summary.reconstructionError, 0.287, 1e-3);
        CHECK_NEAR(brief.summary.orthogonalityIndex, 0.040, 1e-3);
    }
};

QTEST_GUILESS_MAIN(RealDataTest)
#include "real_data_test.moc"
