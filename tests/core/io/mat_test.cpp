#include "core/io/mat_file.h"
#include "tests/support/support.h"

#include <matio.h>

using namespace raceway;
using namespace raceway::test;

namespace {

matvar_t* numbers(const char* name, const std::vector<double>& values, std::size_t columns = 1) {
    std::array<std::size_t, 2> sides{values.size() / columns, columns};
    return Mat_VarCreate(name, MAT_C_DOUBLE, MAT_T_DOUBLE, 2, sides.data(), const_cast<double*>(values.data()), 0);
}

matvar_t* structure(const char* name, std::vector<matvar_t*> fields) {
    std::array<std::size_t, 2> sides{1, 1};
    fields.push_back(nullptr);
    return Mat_VarCreate(name, MAT_C_STRUCT, MAT_T_STRUCT, 2, sides.data(), static_cast<void*>(fields.data()), 0);
}

std::vector<double> signal(Index length, std::uint64_t seed = 1) {
    const auto samples = noise(length, seed);
    return {samples.begin(), samples.end()};
}

} // namespace

class MatTest : public QObject {
    Q_OBJECT

    Folder folder_;

    QString save(const std::vector<matvar_t*>& variables, int version = MAT_FT_MAT5, bool compressed = false,
                 const QString& name = "test.mat") {
        QString path = folder_.filePath(name);
        mat_t* file = Mat_CreateVer(qPrintable(path), nullptr, mat_ft(version));
        for (matvar_t* variable : variables) {
            Mat_VarWrite(file, variable, compressed ? MAT_COMPRESSION_ZLIB : MAT_COMPRESSION_NONE);
            Mat_VarFree(variable);
        }
        Mat_Close(file);
        return path;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("version");
        QTest::addColumn<bool>("compressed");
        QTest::newRow("v4") << int(MAT_FT_MAT4) << false;
        QTest::newRow("v5") << int(MAT_FT_MAT5) << false;
        QTest::newRow("v7") << int(MAT_FT_MAT5) << true;
        QTest::newRow("v7.3") << int(MAT_FT_MAT73) << true;
    }

    void vectorsAndMatricesInEitherDirection() {
        QFETCH_GLOBAL(int, version);
        QFETCH_GLOBAL(bool, compressed);
        const auto values = signal(600);
        const Recording recording =
            openRecording(save({numbers("a", values, 600), numbers("b", values, 2), numbers("c", values, 300),
                                numbers("Fs", {25600}), numbers("rpm", {1500})},
                               version, compressed));
        QCOMPARE(recording.channels.size(), 5U);
        QCOMPARE(recording.channels[0].samples[599], float(values[599]));
        QCOMPARE(recording.channels[findChannel(recording, "b(:,2)")].samples[5], float(values[305]));
        QCOMPARE(recording.channels[findChannel(recording, "c(2,:)")].samples[5], float(values[11]));
        QCOMPARE(recording.channels[4].rateHz->value, 25600.0);
        CHECK_CONTAINS(recording.channels[4].rateHz->source, "Fs");
        QCOMPARE(recording.rpm->value, 1500.0);
    }

    void eachStructKeepsItsOwnRate() {
        QFETCH_GLOBAL(int, version);
        QFETCH_GLOBAL(bool, compressed);
        std::vector<double> time(200);
        std::ranges::generate(time, [i = 0]() mutable { return 3600 + i++ / 8000.0; });
        if (version == MAT_FT_MAT4)
            QSKIP("Version 4 has no structs.");
        const Recording recording = openRecording(
            save({structure("run", {structure("drive", {numbers("x", signal(200)), numbers("fs", {12000})}),
                                    structure("fan", {numbers("t", time), numbers("x", signal(200, 2))})})},
                 version, compressed));
        QCOMPARE(recording.channels.size(), 2U);
        QCOMPARE(recording.channels[0].name, "run.drive.x");
        QCOMPARE(recording.channels[0].rateHz->value, 12000.0);
        QCOMPARE(recording.channels[1].rateHz->value, 8000.0);
    }

    void manyVariablesKeepTheirOrderThoughOnlySomeAreCompressed() {
        QFETCH_GLOBAL(int, version);
        QFETCH_GLOBAL(bool, compressed);
        const QString path = folder_.filePath("many.mat");
        mat_t* file = Mat_CreateVer(qPrintable(path), nullptr, mat_ft(version));
        const auto valuesOf = [](Index i) { return signal(20'001 + i, i); };
        for (Index i = 10; i < 50; ++i) {
            matvar_t* variable = numbers(qPrintable('x' + toText(i)), valuesOf(i));
            Mat_VarWrite(file, variable, compressed && i % 3 != 0 ? MAT_COMPRESSION_ZLIB : MAT_COMPRESSION_NONE);
            Mat_VarFree(variable);
        }
        Mat_Close(file);
        const Recording recording = openRecording(path);
        QCOMPARE(recording.channels.size(), 40U);
        QCOMPARE(matVariableNames(path).size(), 40);
        for (Index i = 10; i < 50; ++i) {
            QCOMPARE(recording.channels[i - 10].name, 'x' + toText(i));
            QVERIFY(std::ranges::equal(recording.channels[i - 10].samples.all(), valuesOf(i)));
        }
    }

    void aFileCutAnywhereIsRefused() {
        QFETCH_GLOBAL(int, version);
        QFETCH_GLOBAL(bool, compressed);
        const QByteArray whole = contentOf(save({numbers("x", signal(3000))}, version, compressed));
        for (qsizetype size = 140; size < whole.size(); size += 397)
            CHECK_FAILS(openRecording(folder_.write("cut.mat", whole.left(size))),
                        "cut.mat: The MAT file is truncated");
        CHECK_FAILS(openRecording(folder_.write("cut.mat", whole.chopped(1))), "truncated");
    }

    void damageNeverGivesOtherSamples() {
        QFETCH_GLOBAL(int, version);
        QFETCH_GLOBAL(bool, compressed);
        if (version != MAT_FT_MAT5)
            QSKIP("Only version 5 repeats its sizes, and has checksums when compressed.");
        const auto values = signal(500);
        const QByteArray whole = contentOf(save({numbers("x", values)}, version, compressed));
        Random random{1};
        for (int trial = 0; trial < 400; ++trial) {
            QByteArray damaged = whole;
            damaged[qsizetype(random.integer(128, compressed ? whole.size() - 1 : 183))] = char(random.integer(0, 255));
            Samples read;
            failureOf([&] { read = openRecording(folder_.write("damaged.mat", damaged)).channels[0].samples; });
            QVERIFY(read.size() == 0 ||
                    (read.size() == 500 && (!compressed || std::ranges::equal(read.all(), values))));
        }
    }

    void cwruIsKnownByItsVariablesAndNothingElseIsGuessed() {
        QFETCH_GLOBAL(int, version);
        const auto open = [&](const char* name, const std::vector<matvar_t*>& variables) {
            return openRecording(save(variables, version, false, name));
        };
        const Recording renamed = open("IR007_1.mat", {numbers("i", signal(100)), numbers("X106_FE_time", signal(99))});
        const Channel& fan = renamed.channels[findChannel(renamed)];
        QCOMPARE(fan.rateHz->value, 12000.0);
        QCOMPARE(fan.bearing.name, "6203");
        QCOMPARE(renamed.rpm->value, 1772.0);
        const Recording two =
            open("99.mat", {numbers("X098_DE_time", signal(99)), numbers("X099_DE_time", signal(99))});
        QCOMPARE(two.channels[findChannel(two, "DE")].name, "X099_DE_time");
        QCOMPARE(two.channels[1].rateHz->value, 48000.0);
        QVERIFY(!open("106.mat", {numbers("x", signal(99))}).channels[0].rateHz);
        QVERIFY(!open("999.mat", {numbers("X999_DE_time", signal(99))}).channels[0].rateHz);
        QVERIFY(!open("slow.mat", {numbers("x", signal(99)), numbers("rate", {25})}).channels[0].rateHz);
    }

    void aGapInASignalIsNamed() {
        QFETCH_GLOBAL(int, version);
        auto values = signal(100);
        values[41] = NAN;
        CHECK_FAILS(openRecording(save({numbers("x", values)}, version)), "Element 42 of \"x\"");
    }
};

QTEST_GUILESS_MAIN(MatTest)
#include "mat_test.moc"
