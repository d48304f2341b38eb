#include "core/io/write_recording.h"
#include "tests/support/support.h"

#include <QtEndian>
#include <future>
#include <hdf5.h>

using namespace raceway;
using namespace raceway::test;

namespace {

Recording twoChannels(Index length) {
    const Sourced rate{25600, {}};
    return {.channels = {{.name = "=drive end/x", .samples = Samples(noise(length, 1)), .unit = "m/s²", .rateHz = rate},
                         {.name = "fs", .samples = Samples(noise(length, 2)), .rateHz = rate}},
            .rpm = Sourced{1492.5, {}}};
}

QByteArray uffHeader(const char* kind, int function, int type, Index count, int even) {
    return QString::asprintf("    -1\n%s\nProbe\nNONE\nNONE\nNONE\nNONE\n%5d 0 0 0 NONE\n%10d%10d%10d  0.00000E+00  "
                             "3.90625E-05  0.00000E+00\n"
                             "        17    0    0    0 Time                 s\n        12    0    0    0 Acceleration "
                             "        m/s#\nNONE\nNONE\n",
                             kind, function, type, int(count), even)
        .toLatin1()
        .replace('#', "\xb2");
}

QByteArray asciiUff(std::span<const float> values) {
    QByteArray text = uffHeader("    58", 1, 2, std::ssize(values), 1);
    for (std::size_t i = 0; i < values.size(); ++i)
        text += QByteArray::number(values[i], 'E', 8) + (i % 6 == 5                                   ? "\n"
                                                         : i + 1 < values.size() && values[i + 1] < 0 ? ""
                                                                                                      : " ");
    return text + "\n    -1\n";
}

QByteArray binaryUff(std::span<const float> values) {
    QByteArray text =
        uffHeader("    58b 2 2 11 " + QByteArray::number(8 * std::ssize(values)), 1, 4, std::ssize(values), 1);
    for (const double value : values) {
        std::array<char, 8> bytes{};
        qToBigEndian(value, bytes.data());
        text.append(bytes.data(), 8);
    }
    return text + "    -1\n";
}

QByteArray lvm(std::span<const float> values, const char* step, bool withTime) {
    QByteArray text = "LabVIEW "
                      "Measurement\t\nSeparator\tTab\n***End_of_Header***\n\nChannels\t1\nSamples\t7\nY_Unit_"
                      "Label\tVolts\nDelta_X\t" +
                      QByteArray(step) + "\n***End_of_Header***\nX_Value\tProbe\tComment\n";
    for (std::size_t i = 0; i < values.size(); ++i)
        text += QByteArray((withTime ? QByteArray::number(double(i) / 25600, 'e', 9) : "") + '\t' +
                           QByteArray::number(values[i], 'e', 8) + "\r\n")
                    .replace('.', ',');
    return text;
}

/// A dataset of int16 in chunks. With `written` false it is only declared.
hid_t addDataset(hid_t file, const char* name, std::array<hsize_t, 2> sides, bool written) {
    const hid_t creation = H5Pcreate(H5P_DATASET_CREATE);
    H5Pset_chunk(creation, 2, std::array<hsize_t, 2>{2, 2}.data());
    const hid_t dataset = H5Dcreate2(file, name, H5T_STD_I16BE, H5Screate_simple(2, sides.data(), nullptr), H5P_DEFAULT,
                                     creation, H5P_DEFAULT);
    std::vector<int> values(written ? sides[0] * sides[1] : 0);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = int(i * 37 % 101);
    if (written)
        H5Dwrite(dataset, H5T_NATIVE_INT, H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data());
    return dataset;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

    Folder folder_;

    Recording open(const QByteArray& content) { return openRecording(folder_.write("signal", content)); }

    QByteArray written(const QString& extension, const Recording& recording) {
        writeRecording(folder_.filePath("out." + extension), recording);
        return contentOf(folder_.filePath("out." + extension));
    }

private slots:
    void everyExportReadsBack() {
        // Longer than one block of the readers.
        const Recording original = twoChannels(150000);
        for (const QString& extension : recordingExtensions()) {
            const Recording back = open(written(extension, original));
            QCOMPARE(back.channels.size(), 2U);
            for (const int i : {0, 1}) {
                QVERIFY(std::ranges::equal(back.channels[i].samples.all(), original.channels[i].samples.all()));
                QCOMPARE(back.channels[i].rateHz.value_or(Sourced()).value, 25600.0);
            }
            QCOMPARE(back.channels[0].unit, extension == "wav" ? "" : "m/s²");
            QCOMPARE(back.rpm.value_or(Sourced()).value, extension == "wav" ? 0 : 1492.5);
        }
        CHECK_CONTAINS(written("csv", twoChannels(20)), ",'=drive end");
        Recording odd = twoChannels(100);
        odd.channels[0].rateHz->value = odd.channels[1].rateHz->value = 99.5;
        CHECK_FAILS(written("wav", odd), "whole number");
        odd.channels[1].rateHz->value = 200;
        CHECK_FAILS(written("mat", odd), "differ in rate");
        QCOMPARE(open(written("h5", odd)).channels[1].rateHz->value, 200.0);
    }

    void universalAndLabviewFilesGiveTheirSignal() {
        const auto values = noise(500);
        for (const QByteArray& content :
             {asciiUff(values),
              asciiUff(values).replace("E-0", "D-00").replace("3.90625D", "3.90625E").replace('\n', "\r\n"),
              binaryUff(values), lvm(values, "3,906250E-5", false), lvm(values, "1,000000", true)}) {
            const Channel channel = open(content).channels.at(0);
            QCOMPARE(channel.name, "Probe");
            QCOMPARE(channel.unit, content.startsWith("Lab") ? "V" : "m/s²");
            QCOMPARE(channel.rateHz.value_or(Sourced()).value, 25600.0);
            QVERIFY(std::ranges::equal(channel.samples.all(), values));
        }
        QCOMPARE(open(lvm(values, "0,000977", false)).channels[0].rateHz->value, 1024.0);
        CHECK_CONTAINS(open(lvm(values, "0,000020", false)).notes.join(' '), "too few digits");
        const QByteArray spectrum = uffHeader("    58", 4, 5, 1, 1) + " 1.0 2.0\n    -1\n";
        CHECK_FAILS(open(spectrum), "spectra");
        CHECK_CONTAINS(open(spectrum + asciiUff(values)).notes.join(' '), "left out");
        CHECK_FAILS(open(uffHeader("    58", 1, 2, 900'000'000, 1) + " 1.0 2.0\n    -1\n"),
                    "900000000 samples and holds 2");
        QCOMPARE(open("    -1\n    58\n    12\n     3\n").channels[0].samples[1], 58.0F);
    }

    void anHdf5AttributeHoldsForItsOwnDatasetOnly() {
        for (const bool complete : {true, false}) {
            const QString path = folder_.filePath(complete ? "made.h5" : "hollow.h5");
            const hid_t access = H5Pcreate(H5P_FILE_ACCESS);
            H5Pset_fclose_degree(access, H5F_CLOSE_STRONG);
            const hid_t file = H5Fcreate(qPrintable(path), H5F_ACC_TRUNC, H5P_DEFAULT, access);
            const int rateHz = 5120;
            H5Awrite(H5Acreate2(addDataset(file, "a", {100, 3}, true), "Sampling Rate", H5T_STD_I32LE,
                                H5Screate(H5S_SCALAR), H5P_DEFAULT, H5P_DEFAULT),
                     H5T_NATIVE_INT, &rateHz);
            addDataset(file, "b", {2, complete ? 100U : 400'000'000U}, complete);
            H5Fclose(file);
        }
        const Recording recording = openRecording(folder_.filePath("made.h5"));
        const auto channel = [&](const char* name) { return recording.channels[findChannel(recording, name)]; };
        QCOMPARE(channel("a(:,3)").samples[4], float(14 * 37 % 101));
        QCOMPARE(channel("a(:,3)").rateHz.value_or(Sourced()).value, 5120.0);
        QCOMPARE(channel("b(2,:)").samples[4], float(104 * 37 % 101));
        QVERIFY(!channel("b(2,:)").rateHz);
        CHECK_FAILS(openRecording(folder_.filePath("hollow.h5")), "does not hold them all");
    }

    void aTruncatedFileIsRefusedAndACorruptOneGainsNoSamples() {
        const auto values = noise(200);
        Recording recording = twoChannels(200);
        recording.channels.pop_back();
        Random random{9};
        for (const QByteArray& whole : {written("wav", recording), written("h5", recording), written("mat", recording),
                                        asciiUff(values), binaryUff(values), lvm(values, "0.001", true)}) {
            for (int trial = 0; trial < 200; ++trial) {
                // Nothing in an LVM file says how long it should be.
                const QByteArray cut = whole.left(qsizetype(random.integer(whole.size() / 2, whole.size() - 9)));
                QVERIFY2(whole.startsWith("Lab") || !failureOf([&] { open(cut); }).isEmpty(), whole.left(8));
                // In HDF5 only the samples are spoilt: its library, not Raceway, parses the rest.
                QByteArray spoilt = whole;
                const Index first =
                    whole.contains("HDF")
                        ? whole.indexOf(QByteArrayView(
                              reinterpret_cast<const char*>(recording.channels[0].samples.all().data()), 8))
                        : 0;
                spoilt[qsizetype(random.integer(first, first > 0 ? first + 799 : whole.size() - 1))] =
                    char(random.integer(0, 255));
                Index samples = 0;
                failureOf([&] { samples = open(spoilt).channels[0].samples.size(); });
                QVERIFY(samples <= (whole.startsWith("RIFF") ? 800 : 201));
            }
        }
    }

    void aLoadCanBeCancelledAndManyRunAtOnce() {
        const std::stop_source stop;
        stop.request_stop();
        const Recording recording = twoChannels(5000);
        for (const QString& extension : recordingExtensions()) {
            written(extension, recording);
            const QString path = folder_.filePath("out." + extension);
            QVERIFY_THROWS_EXCEPTION(Cancelled, openRecording(path, {}, {stop.get_token()}));
            std::array<std::future<Recording>, 20> loads;
            std::ranges::generate(loads,
                                  [&] { return std::async(std::launch::async, [&] { return openRecording(path); }); });
            for (auto& load : loads)
                QCOMPARE(load.get().channels[1].samples[4999], recording.channels[1].samples[4999]);
        }
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
