#include "core/io/open_recording.h"

#include "core/io/hdf5_file.h"
#include "core/io/lvm_file.h"
#include "core/io/mat_file.h"
#include "core/io/mat_structure.h"
#include "core/io/public_sets.h"
#include "core/io/text_reader.h"
#include "core/io/uff_file.h"
#include "core/io/units.h"
#include "core/io/wav_file.h"

#include <QCollator>
#include <QDirIterator>
#include <QRegularExpression>

namespace raceway {
namespace {

FileContents readContents(MappedFile& file, const QString& path, const ImportChoices& choices, const Job& job) {
    const auto release = [&](std::string_view part) { file.release(part); };
    switch (formatOf(file)) {
    case FileFormat::Mat: return readMat(path, job);
    case FileFormat::Hdf5: return readHdf5(path, job);
    case FileFormat::Wav: return readWav(path, job);
    case FileFormat::Uff: return readUff(file.text(), release, job);
    case FileFormat::Lvm: return readLvm(file.text(), release, job);
    case FileFormat::Text: break;
    }
    return readText(file.text(), choices, release, job);
}

} // namespace

FileFormat formatOf(MappedFile& file) {
    const std::string_view bytes = file.bytes();
    if (looksLikeMat(bytes))
        return FileFormat::Mat;
    if (looksLikeHdf5(bytes))
        return FileFormat::Hdf5;
    if (looksLikeWav(bytes))
        return FileFormat::Wav;
    if (bytes.starts_with("TDSm") || bytes.starts_with("TDSh"))
        fail("Raceway does not read TDMS files. Export the signal from LabVIEW or DIAdem as LVM, CSV or HDF5.");
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0"))
        fail("Raceway does not read Excel or ZIP files. Save the sheet as CSV, or unpack the archive.");
    const std::string_view text = file.text();
    if (looksLikeUff(text))
        return FileFormat::Uff;
    if (looksLikeLvm(text))
        return FileFormat::Lvm;
    if (text.substr(0, 4096).find('\0') != std::string_view::npos)
        fail("It is neither text nor a MAT, HDF5, WAV or Universal file. Text must be UTF-8, or UTF-16 with a "
             "byte-order mark.");
    if (text.starts_with("# Created by Octave"))
        fail("It is in Octave's own text format. Save it with -v7.");
    return FileFormat::Text;
}

Recording openRecording(const QString& path, const ImportChoices& choices, const Job& job) {
    try {
        MappedFile file(path);
        Recording recording = interpretWithPublicSets(readContents(file, path, choices, job), path, choices);
        recording.path = QFileInfo(path).absoluteFilePath();
        recording.name = QFileInfo(path).fileName();
        recording.import = choices;
        recording.fingerprint = file.fingerprint();
        return recording;
    } catch (const Ambiguous& doubt) {
        throw Ambiguous(phrase("%1: %2", path, describe(doubt)));
    } catch (const Error& error) {
        fail("%1: %2", path, describe(error));
    }
}

void applyOverrides(Recording& recording, const Overrides& overrides) {
    if (overrides.rpm)
        recording.rpm = Sourced{*overrides.rpm, overrides.source};
    Machine& machine = recording.machine;
    const Machine& given = overrides.machine;
    machine = {given.otherBearings.empty() ? machine.otherBearings : given.otherBearings,
               given.lines.empty() ? machine.lines : given.lines,
               given.group == IsoGroup::Unknown ? machine.group : given.group,
               given.support == Support::Unknown ? machine.support : given.support};
    for (Channel& channel : recording.channels) {
        if (overrides.rateHz)
            channel.rateHz = Sourced{*overrides.rateHz, overrides.source};
        channel.unit = overrides.unit ? usualSpelling(*overrides.unit) : channel.unit;
        channel.bearing = overrides.bearing.value_or(channel.bearing);
    }
}

QStringList recordingsIn(const QString& folder) {
    static const QRegularExpression extension(
        R"(^(mat|csv|tsv|txt|dat|asc|h5|hdf5?|he5|wav|uff|unv|uff58|lvm|tdms|\d*)$)");
    static const QRegularExpression notData("^(readme|license|licence|notes)",
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (extension.match(extensionOf(file.fileName())).hasMatch() && !file.fileName().contains(notData) &&
            !isSideFileOfPublicSet(file.absoluteFilePath()))
            paths << file.filePath();
    }
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::sort(paths, collator);
    return paths;
}

} // namespace raceway
