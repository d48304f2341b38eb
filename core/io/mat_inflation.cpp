#include "core/io/mat_inflation.h"

#include "core/base/parallel.h"
#include "core/io/files.h"
#include "core/io/mat_structure.h"

#include <libdeflate.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>

namespace raceway {
namespace {

/// One variable as a MAT file of its own, which is never on a disk.
class PlainMat {
public:
    PlainMat(std::string_view header, const MatElement& variable, const Job& job) {
        const Index size = std::ssize(header) + variable.plainBytes;
        // Some writers compress padding that the variable's size leaves out.
        constexpr Index padding = 8;
        const int descriptor = memfd_create("raceway", MFD_CLOEXEC);
        const bool hasRoom = ftruncate(descriptor, size + padding) == 0;
        if (!file_.open(descriptor, QIODevice::ReadWrite, QFile::AutoCloseHandle) || !hasRoom)
            throw std::bad_alloc();
        char* const bytes = reinterpret_cast<char*>(file_.map(0, size + padding));
        if (!bytes)
            throw std::bad_alloc();
        char* const body = std::ranges::copy(header, bytes).out;
        std::memset(bytes + matSubsystemOffsetAt, 0, 8);
        if (!variable.isCompressed)
            std::ranges::copy(variable.stored, body);
        else if (inflate(variable.stored, body, variable.plainBytes + padding) < variable.plainBytes)
            failMatDamaged();
        checkMatStructure({bytes, std::size_t(size)}, job);
        file_.unmap(reinterpret_cast<uchar*>(bytes));
        file_.resize(size);
    }

    QString path() const { return "/proc/self/fd/" + toText(file_.handle()); }

private:
    /// The number of bytes that `stream` holds, or 0 if it is damaged or they do not fit.
    static Index inflate(std::string_view stream, char* to, Index room) {
        const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        if (!inflater)
            throw std::bad_alloc();
        std::size_t count = 0;
        const auto result = libdeflate_zlib_decompress(inflater.get(), stream.data(), stream.size(), to, room, &count);
        return result == LIBDEFLATE_SUCCESS ? Index(count) : 0;
    }

    QFile file_;
};

/// How many variables from the front to inflate side by side, within bounds on memory and open files.
Index batchSize(std::span<const MatElement> variables) {
    Index count = 1;
    Index bytes = variables[0].plainBytes;
    for (; count < std::min<Index>(std::ssize(variables), 16); ++count) {
        bytes += variables[count].plainBytes;
        if (bytes > 256'000'000)
            break;
    }
    return count;
}

} // namespace

void forEachPlainMat(const QString& path, const Job& job, const std::function<void(const QString&)>& visit) {
    const MappedFile file(path);
    const std::vector<MatElement> variables = checkMatStructure(file.bytes(), job);
    if (std::ranges::none_of(variables, &MatElement::isCompressed))
        return visit(path);
    for (std::span<const MatElement> rest = variables; !rest.empty();) {
        std::vector<std::optional<PlainMat>> batch(batchSize(rest));
        parallelFor(std::ssize(batch), job, [&](Index i) {
            batch[i].emplace(file.bytes().substr(0, matHeaderBytes), rest[i], job);
            file.release(rest[i].stored);
        });
        for (std::optional<PlainMat>& plain : batch) {
            visit(plain->path());
            plain.reset();
        }
        rest = rest.subspan(batch.size());
    }
}

} // namespace raceway
