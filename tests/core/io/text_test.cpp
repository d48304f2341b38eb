#include "core/io/files.h"
#include "core/io/table.h"
#include "tests/support/support.h"

#include <QStringEncoder>

using namespace raceway;
using namespace raceway::test;

namespace {

constexpr int rowCount = 300;

double valueAt(int row) {
    return std::round(1e4 * std::sin(row * 0.7)) / 1e3;
}

/// `pattern` for each row, with {t} and {ms} the time at 2 kHz, {i} the row's number and {v} its value.
QString rows(const QString& pattern, QChar decimal = '.', int count = rowCount) {
    QString text;
    const auto spelt = [&](double value, int decimals) {
        return QString::number(value, 'f', decimals).replace('.', decimal);
    };
    for (int i = 0; i < count; ++i)
        text += QString(pattern)
                    .replace("{t}", spelt(i / 2000.0, 4))
                    .replace("{ms}", spelt(i / 2.0, 1))
                    .replace("{i}", toText(i))
                    .replace("{v}", spelt(valueAt(i), 3));
    return text;
}

QByteArray withLine(const QString& text, int line, const QString& replacement) {
    QStringList lines = text.split('\n');
    lines[line - 1] = replacement;
    return lines.join('\n').toUtf8();
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

    Folder folder_;

    Recording open(const QByteArray& content, const QString& name = "signal.csv", const ImportChoices& choices = {}) {
        return openRecording(folder_.write(name, content), choices);
    }

private slots:
    void everyDialectGivesTheSameSignal_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<double>("rateHz");
        const auto add = [](const char* name, const QString& text, double rateHz = 2000) {
            QTest::newRow(name) << text.toUtf8() << rateHz;
        };
        add("plain", "time,a\n" + rows("{t},{v}\n"));
        add("no last line end", "time,a\n" + rows("{t},{v}\n").chopped(1));
        add("CRLF and a mark", "\ufefftime,a\r\n" + rows("{t},{v}\r\n"));
        add("CR", "time,a\r" + rows("{t},{v}\r"));
        add("semicolons and decimal commas", "Zeit [s];a\n" + rows("{t};{v}\n", ','));
        add("quoted decimal commas", "\"time\",\"a\"\n" + rows("\"{t}\",\"{v}\"\n", ','));
        add("tabs and a trailing one", "t\ta\t\n" + rows("{t}\t{v}\t\n"));
        add("aligned with spaces", "# Time (s)   a (g)\n" + rows("  {t}   {v}\n"));
        add("milliseconds", "Time (ms),a\n" + rows("{ms},{v}\n"));
        add("a units row", "time,a\nms,g\n" + rows("{ms},{v}\n"));
        add("titles and blank lines", "Pump 3, run 12\n\n,\ntime,a\n\n" + rows("{t},{v}\n") + "\n,\n");
        add("time stamps", "stamp,a\n" + rows("2024-03-01T23:59:0{t}Z,{v}\n"));
        add("a counter and a text column", ",time,a,state\n" + rows("{i},{t},{v},ok\n"));
        add("no header", rows("{t},{v}\n"));
        add("the rate in a preamble", "Sample rate: 2 kHz\na\n" + rows("{v}\n"));
        add("the rate in a column", "a,fs\n" + rows("{v},2000\n"));
        add("metadata beside the data", "Sample Interval,5e-4,," + rows("{t},{v},\n,,,").chopped(3));
        add("start and increment", "CH1,Start,Increment,\nVolt,-1e-3,5e-4\n" + rows("{v},\n"));
        add("one column", rows("{v}\n"), 0);
        add("one column with decimal commas", rows("{v}\n", ','), 0);
        add("a counter is no time", "index,DE_time\n" + rows("{i},{v}\n"), 0);
        add("time in no stated unit", "time,a\n" + rows("{ms},{v}\n"), 0);
        add("a grouped rate", "Sample rate: 2,000 Hz\na\n" + rows("{v}\n"), 0);
        add("rates that disagree", "fs=4000\ntime,a\n" + rows("{t},{v}\n"), 0);
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                                       "time\ta\n" + rows("{t}\t{v}\n")))
                                << 2000.0;
    }

    void everyDialectGivesTheSameSignal() {
        QFETCH(QByteArray, content);
        QFETCH(double, rateHz);
        const Recording recording = open(content);
        QCOMPARE(recording.channels.size(), 1U);
        const Channel& channel = recording.channels[0];
        QCOMPARE(channel.rateHz.value_or(Sourced()).value, rateHz);
        QCOMPARE(channel.samples.size(), rowCount);
        for (int i = 0; i < rowCount; ++i)
            QCOMPARE(channel.samples[i], float(valueAt(i)));
    }

    void namesUnitsAndSpeedAreRead() {
        const Recording recording = open(("X (m/s^2),轴承 [g],RPM\n" + rows("{v},{v},1725\n")).toUtf8());
        QCOMPARE(recording.channels.size(), 2U);
        QCOMPARE(recording.channels[0].unit, "m/s²");
        QCOMPARE(recording.channels[1].name, "轴承 [g]");
        QCOMPARE(recording.rpm->value, 1725.0);
        QCOMPARE(open(("加速度（g）\n" + rows("{v}\n")).toUtf8()).channels[0].unit, "g");
    }

    void roundedTimesGiveTheTrueRateAndAGapGivesNone() {
        for (const double rateHz : {12000.0, 25600.0, 48828.0}) {
            QString text = "time,a\n";
            for (int i = 0; i < 60000; ++i)
                text += QString::number(i / rateHz, 'f', 4) + ',' + toText(valueAt(i)) + '\n';
            CHECK_NEAR(open(text.toUtf8()).channels[0].rateHz->value, rateHz, 0.5);
        }
        const Recording gapped = open(withLine("time,a\n" + rows("{t},{v}\n"), 100, ""));
        QVERIFY(!gapped.channels[0].rateHz);
        CHECK_CONTAINS(gapped.notes.join(' '), "samples are missing");
    }

    void randomTablesSurviveEveryDialect() {
        Random random{11};
        for (int trial = 0; trial < 300; ++trial) {
            const auto oneOf = [&](const QStringList& choices) {
                return choices[random.integer(0, choices.size() - 1)];
            };
            const QString separator = oneOf({",", ";", "\t", " ", " ; ", ", "});
            const QString decimal = separator.contains(',') ? "." : oneOf({".", ","});
            const QString end = oneOf({"", separator}) + oneOf({"\n", "\r\n", "\r"});
            const QString quote = oneOf({"", "", "\""});
            const char format = trial % 2 == 0 ? 'e' : 'f';
            const auto values = noise(120, trial);
            const auto cell = [&](double value) {
                return quote + QString::number(value, format, 9).replace(".", decimal) + quote;
            };
            QString text = oneOf({"", "Pump 3" + end + end, "# a comment" + end}) + oneOf({"time", "TIME", "t(s)"}) +
                           separator + "a" + separator + "b" + end;
            for (int row = 0; row < 60; ++row)
                text += cell(row / 2560.0) + separator + cell(values[row]) + separator + cell(values[60 + row]) + end;
            const auto encoding =
                std::array{QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}.at(trial % 3);
            const Recording recording = open(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
            QVERIFY2(recording.channels.size() == 2 && recording.channels[1].samples.size() == 60,
                     qPrintable(text.left(200)));
            QCOMPARE(recording.channels[1].rateHz.value_or(Sourced()).value, 2560.0);
            CHECK_NEAR(recording.channels[1].samples[59], values[119], 1e-6);
        }
    }

    void onlyTrulyUnevenTimeIsResampled() {
        Random random{3};
        QString uneven = "time (s),a\n";
        QString jittered = uneven;
        double time = 0;
        for (int i = 0; i < 4000; ++i) {
            uneven += number(time, 10) + ',' + number(std::sin(200 * time), 8) + '\n';
            time += random.uniform(0.2, 1.8) * (i < 2000 ? 1e-3 : 5e-4);
            jittered += number((i + random.uniform(0, 0.4)) / 1000, 10) + ',' + toText(valueAt(i)) + '\n';
        }
        const Recording resampled = open(uneven.toUtf8());
        CHECK_CONTAINS(resampled.notes.join(' '), "resampled");
        const Excerpt excerpt = excerptOf(resampled.channels[0]);
        for (Index i = 0; i < excerpt.span.count; ++i)
            CHECK_NEAR(excerpt.samples[i], std::sin(200 * double(i) / excerpt.rateHz), 2e-3);
        const Recording untouched = open(jittered.toUtf8());
        QVERIFY(untouched.notes.isEmpty());
        QCOMPARE(untouched.channels[0].rateHz->value, 1000.0);
        QCOMPARE(untouched.channels[0].samples[77], float(valueAt(77)));
    }

    void anAmbiguityNamesTheOptionThatSettlesIt() {
        const QByteArray commas = "12,5\n3,25\n7,5\n9,75\n";
        CHECK_FAILS(open(commas), "--decimal comma");
        QCOMPARE(open(commas, "a.csv", {.decimal = DecimalMark::Comma}).channels[0].samples[1], 3.25F);
        QCOMPARE(open(commas, "a.csv", {.decimal = DecimalMark::Point}).channels[1].samples[1], 25.0F);
        const QByteArray unitless = ("tick,a,b\n" + rows("{ms},{v},1500\n")).toUtf8();
        CHECK_CONTAINS(open(unitless, "a.csv", {.roles = {{1, ColumnRole::Time}}}).notes.join(' '), "--time-unit");
        const Recording settled =
            open(unitless, "a.csv",
                 {.timeUnit = TimeUnit::Milliseconds, .roles = {{1, ColumnRole::Time}, {3, ColumnRole::Speed}}});
        QCOMPARE(settled.channels.size(), 1U);
        QCOMPARE(settled.channels[0].rateHz->value, 2000.0);
        QCOMPARE(settled.rpm->value, 1500.0);
        CHECK_FAILS(open(unitless, "a.csv", {.roles = {{4, ColumnRole::Time}}}), "no column 4");
    }

    void aBadCellIsNamedByItsLine() {
        const QString text = "a,b\n" + rows("{v},{v}\n", '.', 200000);
        for (const int line : {2, 3, 150, 190000}) {
            CHECK_FAILS(open(withLine(text, line, "1.5,")), "Line " + toText(line) + " has no value in column \"b\"");
            CHECK_FAILS(open(withLine(text, line, "NaN,1.5")),
                        "Line " + toText(line) + " has no value in column \"a\"");
            CHECK_FAILS(open(withLine(text, line, "1.5,oops")), "Line " + toText(line) + ", column \"b\": \"oops\"");
            CHECK_FAILS(open(withLine(text, line + 1, "1.5,2.5,3.5")), "Line " + toText(line + 1) + " has more values");
        }
        CHECK_FAILS(open((text + "1.5").toUtf8()), "cut short");
        CHECK_FAILS(open(withLine(rows("{v}\n"), 40, "")), "Line 40 has no value");
        CHECK_FAILS(open(("a\n#DIV/0!\n" + rows("{v}\n")).toUtf8()), "Line 2, column \"a\"");
        CHECK_CONTAINS(open(("t,a\n" + rows("{t} s,{v}\n")).toUtf8()).notes.join(' '), "Column 1 was left out");
    }

    void aColumnMayEndEarly() {
        const Recording recording = open(("a,b\n" + rows("{v},{v}\n", '.', 100) + rows("{v},\n")).toUtf8());
        QCOMPARE(recording.channels[0].samples.size(), 400);
        QCOMPARE(recording.channels[1].samples.size(), 100);
    }

    void whatIsNoRecordingIsRefusedByName() {
        CHECK_FAILS(open(""), "signal.csv: The file is empty");
        CHECK_FAILS(open("just some\nwords\n"), "No columns of numbers");
        CHECK_FAILS(open("12,5\n3,25\n7,5\n9,75\n"), "decimal comma");
        CHECK_FAILS(open(("Frequency (Hz),a\n" + rows("{ms},{v}\n")).toUtf8()), "holds a spectrum");
        CHECK_FAILS(open("TDSm1234"), "TDMS");
        CHECK_FAILS(open(QByteArray(100, '\0')), "neither text nor a MAT");
        CHECK_FAILS(openRecording(folder_.filePath("absent.mat")), "no such file");
    }

    void damagedTextNeverGainsSamples() {
        const QByteArray clean = ("Rate: 2 kHz\n\"t (s)\";a\ns;g\n" + rows("{t};{v}\n", ',', 40)).toUtf8();
        Random random{5};
        for (int trial = 0; trial < 1500; ++trial) {
            QByteArray damaged = clean.left(random.integer(1, clean.size()));
            for (int change = 0; change < trial % 4; ++change)
                damaged[qsizetype(random.integer(0, damaged.size() - 1))] = "\",;: \t#-e.\n\r0x"[random.integer(0, 13)];
            Index longest = 0;
            failureOf([&] { longest = open(damaged).channels[0].samples.size(); });
            QVERIFY(longest <= damaged.count('\n') + damaged.count('\r') + 1);
        }
    }

    void publicLayoutsAreRecognised() {
        QString seu = "Title\tball\nFrequency\tLimit\t2000\nTotal\tData\tRows\t9\nData\n" +
                      rows(QString("{v}\t").repeated(8) + '\n');
        for (const QString& text : {seu, QString(seu).replace('\t', ',')}) {
            const Recording recording = open(text.toUtf8(), "ball_20_0.csv");
            QCOMPARE(recording.channels[1].name, "Planetary x");
            QCOMPARE(recording.channels[1].rateHz->value, 5120.0);
            QCOMPARE(recording.rpm->value, 1200.0);
        }
        const Recording femto = open(rows("9;39;39;{i};{v};{v}\n").toUtf8(), "Bearing1_1/acc_00001.csv");
        QCOMPARE(femto.channels.size(), 2U);
        QCOMPARE(femto.channels[0].rateHz->value, 25600.0);
    }

    void exportedTextIsNoFormulaAndNoInputIsOverwritten() {
        const QString path = folder_.filePath("out.csv");
        writeCsv(path, Table::of({"=cmd()", "a,\"b\""}, {{QString("-x"), -1.5F}, {QVariant(), 0.1}}));
        QCOMPARE(contentOf(path), "'=cmd(),\"a,\"\"b\"\"\"\n'-x,-1.5\n,0.1\n");
        CHECK_FAILS(checkOutputPath(folder_.path() + "/./out.csv", {path}), "would be overwritten");
        CHECK_FAILS(writeAtomically(path,
                                    [](QIODevice& file) {
                                        file.write("half");
                                        fail("interrupted");
                                    }),
                    "interrupted");
        QVERIFY(contentOf(path).startsWith("'=cmd"));
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
