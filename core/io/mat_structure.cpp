#include "core/io/mat_structure.h"

#include "core/io/file_contents.h"

#include <QtEndian>

#include <zlib.h>

#include <array>
#include <optional>

namespace raceway {
namespace {

constexpr Index version4HeaderBytes = 20;

[[noreturn]] void failTruncated() {
    fail("The MAT file is truncated: it ends in the middle of a variable. Copy or save it again.");
}

Index word(const char* bytes, bool bigEndian) {
    return bigEndian ? qFromBigEndian<quint32>(bytes) : qFromLittleEndian<quint32>(bytes);
}

/// The size of the version 4 variable at the start of `bytes`, if its header is a valid one.
std::optional<double> version4VariableBytes(std::string_view bytes) {
    constexpr std::array<double, 6> elementBytes{8, 4, 4, 2, 2, 1};
    for (const bool bigEndian : {false, true}) {
        const auto field = [&](Index i) { return word(bytes.data() + 4 * i, bigEndian); };
        const Index type = field(0) - (bigEndian ? 1000 : 0);
        if (type >= 0 && type / 10 < std::ssize(elementBytes) && type % 10 <= 2 && field(3) <= 1 && field(4) >= 1 &&
            field(4) <= 256)
            return double(version4HeaderBytes + field(4)) +
                   double(field(1)) * double(field(2)) * double(1 + field(3)) * elementBytes[type / 10];
    }
    return std::nullopt;
}

void checkVersion4(std::string_view bytes) {
    while (!bytes.empty()) {
        if (std::ssize(bytes) < version4HeaderBytes)
            failTruncated();
        const auto size = version4VariableBytes(bytes);
        if (!size)
            failMatDamaged();
        if (*size > double(bytes.size()))
            failTruncated();
        bytes.remove_prefix(std::size_t(*size));
    }
}

/// Reads one variable from front to back, inflating it piece by piece when it is compressed.
class VariableStream {
public:
    VariableStream(std::string_view bytes, bool compressed, const Job& job)
        : bytes_(bytes), compressed_(compressed), job_(job) {
        zlib_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
        zlib_.avail_in = uInt(bytes.size());
        if (compressed_ && inflateInit(&zlib_) != Z_OK)
            throw std::bad_alloc();
    }
    ~VariableStream() { inflateEnd(&zlib_); }
    Q_DISABLE_COPY_MOVE(VariableStream)

    Index position() const { return position_; }

    /// Advances by `count` bytes and returns them, if they are few enough to fit the buffer.
    const char* take(Index count) {
        position_ += count;
        if (count < 0 || (!compressed_ && position_ > std::ssize(bytes_)))
            failMatDamaged();
        if (!compressed_)
            return bytes_.data() + position_ - count;
        for (; count > 0; count -= std::ssize(buffer_)) {
            job_.throwIfStopped();
            zlib_.next_out = reinterpret_cast<Bytef*>(buffer_.data());
            zlib_.avail_out = uInt(std::min(count, std::ssize(buffer_)));
            if (inflate(&zlib_, Z_NO_FLUSH) < Z_OK || zlib_.avail_out != 0)
                failMatDamaged();
        }
        return buffer_.data();
    }

private:
    std::string_view bytes_;
    bool compressed_;
    const Job& job_;
    z_stream zlib_{};
    Index position_ = 0;
    std::vector<char> buffer_ = std::vector<char>(compressed_ ? 1 << 16 : 0);
};

constexpr Index matrixType = 14;
constexpr Index compressedType = 15;

/// Walks the parts of a version 5 matrix of `size` bytes: flags, dimensions, name, then data or members.
void checkMatrix(VariableStream& stream, Index size, bool bigEndian, int depth) {
    constexpr int deepest = 64;
    constexpr std::array<double, 14> typeBytes{0, 1, 1, 2, 2, 4, 4, 4, 0, 8, 0, 0, 8, 8};
    const Index end = stream.position() + size;
    Index arrayClass = 0;
    double elements = 1;
    Index part = 0;
    for (; stream.position() < end; ++part) {
        const Index tag = word(stream.take(4), bigEndian);
        const bool packed = tag > 0xffff;
        const Index type = tag & 0xffff;
        const Index bytes = packed ? tag >> 16 : word(stream.take(4), bigEndian);
        const Index room = packed ? 4 : std::min((bytes + 7) / 8 * 8, end - stream.position());
        if (bytes > room || depth > deepest || (part < 2 && bytes > 256) || (part == 0 && bytes < 4))
            failMatDamaged();
        if (type == matrixType && part > 1) {
            checkMatrix(stream, bytes, bigEndian, depth + 1);
            stream.take(room - bytes);
            continue;
        }
        const bool isNumeric = arrayClass >= 6 && arrayClass <= 15;
        if (isNumeric && part >= 3) {
            checkSize(0, Index(std::min(elements, 1e18)));
            if (type >= std::ssize(typeBytes) || elements * typeBytes[type] != double(bytes))
                failMatDamaged();
        }
        const char* data = stream.take(room);
        if (part == 0)
            arrayClass = word(data, bigEndian) & 0xff;
        for (Index i = 0; part == 1 && i + 4 <= bytes; i += 4)
            elements *= double(word(data + i, bigEndian));
    }
    const bool lacksData = arrayClass >= 6 && arrayClass <= 15 && elements > 0 && part < 4;
    const bool lacksMembers = (arrayClass == 1 || arrayClass == 2) && elements > double(size);
    if (stream.position() != end || lacksData || lacksMembers)
        failMatDamaged();
}

std::vector<MatElement> checkVersion5(std::string_view bytes, bool bigEndian, const Job& job) {
    std::vector<MatElement> variables;
    bytes.remove_prefix(matHeaderBytes);
    while (!bytes.empty()) {
        if (bytes.size() < 8 || word(bytes.data() + 4, bigEndian) > std::ssize(bytes) - 8)
            failTruncated();
        const bool compressed = word(bytes.data(), bigEndian) == compressedType;
        const std::string_view element = bytes.substr(0, 8 + word(bytes.data() + 4, bigEndian));
        const std::string_view stored = compressed ? element.substr(8) : element;
        VariableStream stream(stored, compressed, job);
        const Index type = word(stream.take(4), bigEndian);
        const Index size = word(stream.take(4), bigEndian);
        if (type != matrixType)
            failMatDamaged();
        if (!compressed || size > mostSamples || size / bestCompression > std::ssize(stored))
            checkMatrix(stream, size, bigEndian, 0);
        variables.push_back({stored, compressed, 8 + size});
        bytes.remove_prefix(element.size());
    }
    return variables;
}

bool isVersion4(std::string_view bytes) {
    return std::ssize(bytes) >= version4HeaderBytes && version4VariableBytes(bytes);
}

bool hasVersion5Header(std::string_view bytes) {
    return std::ssize(bytes) >= matHeaderBytes && (bytes.substr(126, 2) == "IM" || bytes.substr(126, 2) == "MI") &&
           (bytes[124] == 0 || bytes[125] == 0);
}

} // namespace

bool looksLikeMat(std::string_view bytes) {
    return isVersion4(bytes) || hasVersion5Header(bytes) ||
           (std::ssize(bytes) < matHeaderBytes && bytes.starts_with("MATLAB "));
}

std::vector<MatElement> checkMatStructure(std::string_view bytes, const Job& job) {
    if (isVersion4(bytes)) {
        checkVersion4(bytes);
        return {};
    }
    if (!hasVersion5Header(bytes))
        failTruncated();
    const bool isVersion73 = bytes[124] == 2 || bytes[125] == 2;
    return isVersion73 ? std::vector<MatElement>() : checkVersion5(bytes, bytes[126] == 'M', job);
}

void failMatDamaged() {
    fail("The MAT file is damaged: a variable does not hold what its header declares. Copy or save it again.");
}

} // namespace raceway
