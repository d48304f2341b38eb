#include "core/learning/tensor_file.h"

#include "core/base/error.h"
#include "core/io/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <zlib.h>

#include <bit>

namespace raceway {
namespace {

static_assert(std::endian::native == std::endian::little, "Tensors are copied as they lie in memory.");

constexpr const char* metadataKey = "__metadata__";

uLong extendCrc(uLong crc, std::span<const char> bytes) {
    return bytes.empty() ? crc : crc32_z(crc, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

NamedTensor readTensor(const QString& name, const QJsonObject& entry, std::string_view data) {
    static const QHash<QString, double> typeBytes{{"F32", 4}, {"I64", 8}, {"U8", 1}};
    NamedTensor tensor{.name = name.toStdString(), .type = entry["dtype"].toString().toStdString()};
    double bytes = typeBytes.value(entry["dtype"].toString(), -1);
    for (const auto& side : entry["shape"].toArray()) {
        tensor.shape.push_back(std::max<Index>(side.toInteger(), 0));
        bytes *= double(tensor.shape.back());
    }
    const Index first = entry["data_offsets"][0].toInteger(-1);
    const Index end = entry["data_offsets"][1].toInteger(-1);
    if (first < 0 || end < first || end > std::ssize(data) || double(end - first) != bytes)
        fail("The model file is damaged: \"%1\" does not have the size it declares.", name);
    tensor.bytes.assign(data.begin() + first, data.begin() + end);
    return tensor;
}

} // namespace

void writeTensorFile(const QString& path, const QJsonObject& description, std::span<const NamedTensor* const> tensors) {
    const QByteArray described = QJsonDocument(description).toJson(QJsonDocument::Compact);
    QJsonObject header;
    uLong crc = extendCrc(0, described);
    qint64 offset = 0;
    for (const NamedTensor* tensor : tensors) {
        QJsonArray shape;
        for (const qint64 side : tensor->shape)
            shape.append(side);
        const qint64 first = std::exchange(offset, offset + std::ssize(tensor->bytes));
        header[QString::fromStdString(tensor->name)] = QJsonObject{{"dtype", QString::fromStdString(tensor->type)},
                                                                   {"shape", shape},
                                                                   {"data_offsets", QJsonArray{first, offset}}};
        crc = extendCrc(crc, tensor->bytes);
    }
    header[metadataKey] = QJsonObject{{"raceway", QString::fromUtf8(described)}, {"crc32", toText(crc)}};
    QByteArray json = QJsonDocument(header).toJson(QJsonDocument::Compact);
    json = json.leftJustified((json.size() + 7) / 8 * 8, ' ');

    writeAtomically(path, [&](QIODevice& file) {
        const qint64 length = json.size();
        file.write(reinterpret_cast<const char*>(&length), sizeof length);
        file.write(json);
        for (const NamedTensor* tensor : tensors)
            file.write(tensor->bytes.data(), std::ssize(tensor->bytes));
    });
}

TensorFile readTensorFile(const QString& path) {
    const MappedFile file(path);
    const std::string_view bytes = file.bytes();
    if (bytes.size() < 10 || bytes[8] != '{')
        fail("This is not a Raceway model.");
    const auto length = qFromLittleEndian<quint64>(bytes.data());
    if (length > bytes.size() - 8)
        fail("The model file is truncated.");
    QJsonObject header = QJsonDocument::fromJson(QByteArray::fromRawData(bytes.data() + 8, qsizetype(length))).object();
    const QJsonObject metadata = header.take(metadataKey).toObject();
    if (!metadata.contains("raceway"))
        fail("This is not a Raceway model, or its header is damaged.");
    const QByteArray described = metadata["raceway"].toString().toUtf8();
    const std::string_view data = bytes.substr(8 + length);
    if (toText(extendCrc(extendCrc(0, described), data)) != metadata["crc32"].toString())
        fail("The model file is truncated or damaged: its checksum does not match.");

    TensorFile content{.description = QJsonDocument::fromJson(described).object()};
    std::size_t total = 0;
    for (auto entry = header.begin(); entry != header.end(); ++entry) {
        content.tensors.push_back(readTensor(entry.key(), entry->toObject(), data));
        total += content.tensors.back().bytes.size();
        if (total > data.size())
            fail("The model file is damaged: its tensors overlap.");
    }
    return content;
}

} // namespace raceway
