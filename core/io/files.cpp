#include "core/io/files.h"

#include "core/base/error.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>
#include <QTemporaryFile>

#ifdef Q_OS_UNIX
#include <sys/mman.h>
#endif

namespace raceway {
namespace {

/// QSaveFile takes a last write that a full disk cuts short for a success, and would commit the stump.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    bool isWhole() { return flush() && error() == NoError && QSaveFile::size() == bytes_; }

protected:
    qint64 writeData(const char* data, qint64 count) override {
        bytes_ = std::max(bytes_, pos() + count);
        return QSaveFile::writeData(data, count);
    }

private:
    qint64 bytes_ = 0;
};

} // namespace

MappedFile::MappedFile(const QString& path) : file_(path) {
    const QFileInfo info(path);
    if (!info.exists())
        fail("There is no such file.");
    if (!info.isFile())
        fail("This is not a file.");
    if (info.size() == 0)
        fail("The file is empty.");
    const uchar* data = file_.open(QIODevice::ReadOnly) ? file_.map(0, file_.size()) : nullptr;
    if (!data)
        fail("The file cannot be read: %1.", file_.errorString());
    bytes_ = {reinterpret_cast<const char*>(data), std::size_t(file_.size())};
}

std::string_view MappedFile::text() {
    const QByteArrayView view(bytes_.data(), std::ssize(bytes_));
    const auto marked = QStringConverter::encodingForData(view);
    if (!marked)
        return bytes_;
    if (decoded_.isNull())
        decoded_ = QString(QStringDecoder(*marked)(view)).toUtf8();
    return {decoded_.constData(), std::size_t(decoded_.size())};
}

void MappedFile::release([[maybe_unused]] std::string_view part) const {
#ifdef Q_OS_UNIX
    // Reading one byte can map the whole huge page around it, with parts that were released before.
    constexpr std::size_t page = 1 << 21;
    const std::size_t first = (part.data() - bytes_.data()) / page * page;
    if (decoded_.isNull())
        madvise(const_cast<char*>(bytes_.data()) + first, part.data() + part.size() - bytes_.data() - first,
                MADV_DONTNEED);
#endif
}

QString MappedFile::fingerprint() const {
    const std::size_t end = std::min<std::size_t>(bytes_.size(), 1 << 14);
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(bytes_.substr(0, end));
    hash.addData(bytes_.substr(bytes_.size() - end));
    return toText(bytes_.size()) + '-' + hash.result().toHex().left(16);
}

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    WholeFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (!file.isWhole())
            fail("%1 cannot be written: the disk is full. What was there before is untouched.", path);
        if (file.commit())
            return;
    }
    fail("%1 cannot be written: %2.", path, file.errorString());
}

void writeByWayOfDraft(const QString& path, const std::function<bool(const QString&)>& write) {
    // Beside its target, since the folder for temporary files may be small.
    QTemporaryFile draft(QFileInfo(path).absolutePath() + "/.raceway-XXXXXX");
    if (!draft.open() || !write(draft.fileName()))
        fail("%1 cannot be written: the disk is full, or its folder is not writable.", path);
    const MappedFile finished(draft.fileName());
    writeAtomically(path, [&](QIODevice& out) { out.write(finished.bytes().data(), std::ssize(finished.bytes())); });
}

QString unusedName(const QString& name, const QStringList& taken) {
    QString candidate = name;
    for (int copy = 2; taken.contains(candidate); ++copy)
        candidate = name + '_' + toText(copy);
    return candidate;
}

void checkOutputPath(const QString& path, const QStringList& sources) {
    const QFileInfo target(path);
    for (const QString& source : sources) {
        if (target.exists() && target.canonicalFilePath() == QFileInfo(source).canonicalFilePath())
            fail("%1 is an input, and would be overwritten. Choose another name.", path);
    }
    const QFileInfo folder(target.absolutePath());
    if (!folder.isDir())
        fail("%1 cannot be written: its folder does not exist.", path);
    if (target.isDir())
        fail("%1 cannot be written: it is a folder.", path);
    if (!folder.isWritable() || (target.exists() && !target.isWritable()))
        fail("%1 cannot be written: permission denied.", path);
}

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace raceway
