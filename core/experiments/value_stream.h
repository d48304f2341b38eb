#pragma once

// Copies plain values between processes of one build. An aggregate is copied member by member, so none can be omitted.
// Not a file format: it has no version, and the reader trusts its input.

#include "core/signal/samples.h"

#include <QDataStream>
#include <QMap>

#include <ranges>

namespace raceway {

template <typename T>
concept QtStreamable = std::same_as<T, QString> || std::same_as<T, QStringList>;

template <typename T>
void writeValue(QDataStream& stream, const T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
        stream.writeRawData(reinterpret_cast<const char*>(&value), sizeof(T));
    } else if constexpr (QtStreamable<T>) {
        stream << value;
    } else if constexpr (std::same_as<T, Samples>) {
        writeValue(stream, value.size());
        stream.device()->write(reinterpret_cast<const char*>(value.all().data()), qint64(value.all().size_bytes()));
    } else if constexpr (requires { value.keys(); }) {
        writeValue(stream, std::pair(value.keys(), value.values()));
    } else if constexpr (std::ranges::range<T>) {
        writeValue(stream, Index(std::ranges::distance(value)));
        for (const auto& element : value)
            writeValue(stream, element);
    } else {
        const auto& [... members] = value;
        (writeValue(stream, members), ...);
    }
}

/// `value` must be default-constructed.
template <typename T>
void readValue(QDataStream& stream, T& value) {
    Index count = 0;
    if constexpr (std::is_trivially_copyable_v<T>) {
        stream.readRawData(reinterpret_cast<char*>(&value), sizeof(T));
    } else if constexpr (QtStreamable<T>) {
        stream >> value;
    } else if constexpr (std::same_as<T, Samples>) {
        readValue(stream, count);
        std::vector<float> values(count);
        stream.device()->read(reinterpret_cast<char*>(values.data()), qint64(std::span(values).size_bytes()));
        value = Samples(std::move(values));
    } else if constexpr (requires { value.keys(); }) {
        std::pair<decltype(value.keys()), decltype(value.values())> entries;
        readValue(stream, entries);
        for (qsizetype i = 0; i < entries.first.size(); ++i)
            value.insert(entries.first[i], entries.second[i]);
    } else if constexpr (std::ranges::range<T>) {
        for (readValue(stream, count); count > 0; --count) {
            if constexpr (requires { value.emplace_back(); })
                readValue(stream, value.emplace_back());
            else
                readValue(stream, value.emplace());
        }
    } else {
        auto& [... members] = value;
        (readValue(stream, members), ...);
    }
}

} // namespace raceway
