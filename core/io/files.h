#pragma once

#include <QFile>
#include <QStringList>

#include <functional>
#include <string_view>

namespace raceway {

/// A whole file mapped into memory. Throws Error, without the file's name, when it is missing, unreadable or empty.
class MappedFile {
public:
    explicit MappedFile(const QString& path);

    std::string_view bytes() const { return bytes_; }
    /// The bytes as UTF-8, without a byte-order mark. Valid as long as this object.
    std::string_view text();
    /// Lets the system drop the pages of `part` from this process's memory. They can still be read.
    void release(std::string_view part) const;
    /// Changes when the file's size or either of its ends does.
    QString fingerprint() const;

private:
    QFile file_;
    std::string_view bytes_;
    QByteArray decoded_;
};

/// Replaces `path` with what `write` produces, all at once or not at all. Throws Error naming the path.
void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write);

/// The same for a library that writes only to a path. `write` gets a temporary one, and returns whether it could.
void writeByWayOfDraft(const QString& path, const std::function<bool(const QString& draft)>& write);

/// `name`, with a number added if `taken` holds it already.
QString unusedName(const QString& name, const QStringList& taken);

/// Throws Error when `path` is one of `sources` or cannot be written. Call it before long work, not after.
void checkOutputPath(const QString& path, const QStringList& sources);

/// The extension in lower case, without its dot.
QString extensionOf(const QString& path);

} // namespace raceway
