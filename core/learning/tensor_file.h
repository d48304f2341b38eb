#pragma once

#include "core/learning/classifier.h"

#include <QJsonObject>

namespace raceway {

/// The content of a file in the safetensors layout. `description` is kept in its metadata, under "raceway".
struct TensorFile {
    QJsonObject description;
    Weights tensors;
};

void writeTensorFile(const QString& path, const QJsonObject& description, std::span<const NamedTensor* const> tensors);

/// Checks every size against the file's, and the content against its checksum. Errors do not name the file.
TensorFile readTensorFile(const QString& path);

} // namespace raceway
