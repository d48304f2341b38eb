#pragma once

// Writes and reads a struct as JSON from one list of its fields: `void fields(auto& visit, Struct& value)`, found by
// argument-dependent lookup, calls `visit(key, field)` for each, with a third argument for names or limits.

#include "core/base/job.h"
#include "core/base/names.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace raceway {

struct Limits {
    double low = -1e300;
    double high = 1e300;
};

template <typename T>
concept JsonList = requires(T list) { list.push_back(list.front()); } && !std::same_as<T, QString>;

template <typename T>
concept JsonOptional = std::same_as<T, std::optional<typename T::value_type>>;

class JsonWriter {
public:
    QJsonObject json;

    template <typename T, typename Rule = Limits>
    void operator()(const char* key, T& value, const Rule& rule = {}) {
        if (const QJsonValue encoded = encode(value, rule); !encoded.isNull())
            json[key] = encoded;
    }

private:
    template <typename T, typename Rule>
    static QJsonValue encode(T& value, const Rule& rule) {
        if constexpr (std::is_enum_v<T>) {
            return nameOf(rule, value).key;
        } else if constexpr (std::same_as<T, Index>) {
            return qint64(value);
        } else if constexpr (std::same_as<T, QVariantMap>) {
            return QJsonObject::fromVariantMap(value);
        } else if constexpr (std::is_arithmetic_v<T> || std::same_as<T, QString>) {
            return value;
        } else if constexpr (JsonOptional<T>) {
            return value ? encode(*value, rule) : QJsonValue();
        } else if constexpr (JsonList<T>) {
            QJsonArray array;
            for (auto& item : value)
                array.append(encode(item, rule));
            return array;
        } else {
            JsonWriter inner;
            fields(inner, value);
            return inner.json;
        }
    }
};

/// A missing key leaves its field as it was. Throws Error, with the path of keys, for a value of the wrong kind.
class JsonReader {
public:
    QJsonObject json;

    template <typename T, typename Rule = Limits>
    void operator()(const char* key, T& value, const Rule& rule = {}) {
        if (json.contains(key))
            concerning(key, [&] { decode(json.value(key), value, rule); });
    }

private:
    static void require(bool condition) {
        if (!condition)
            fail("It has a value that is not allowed.");
    }

    template <typename T, typename Rule>
    static void decode(const QJsonValue& from, T& value, const Rule& rule) {
        if constexpr (std::is_enum_v<T>) {
            require(valueOf(rule, from.toString()).has_value());
            value = *valueOf(rule, from.toString());
        } else if constexpr (std::same_as<T, bool>) {
            require(from.isBool());
            value = from.toBool();
        } else if constexpr (std::is_arithmetic_v<T>) {
            const double greatest = std::is_integral_v<T> ? 1e15 : std::numeric_limits<T>::max();
            require(from.isDouble() && from.toDouble() >= std::max(rule.low, -greatest) &&
                    from.toDouble() <= std::min(rule.high, greatest));
            value = T(from.toDouble());
        } else if constexpr (std::same_as<T, QString>) {
            require(from.isString());
            value = from.toString();
        } else if constexpr (std::same_as<T, QVariantMap>) {
            require(from.isObject());
            value = from.toObject().toVariantMap();
        } else if constexpr (JsonOptional<T>) {
            value = typename T::value_type{};
            decode(from, *value, rule);
        } else if constexpr (JsonList<T>) {
            require(from.isArray());
            value.clear();
            for (const auto& item : from.toArray())
                decode(item, value.emplace_back(), rule);
        } else {
            require(from.isObject());
            JsonReader inner{from.toObject()};
            fields(inner, value);
        }
    }
};

template <typename Visit>
constexpr bool isReading = std::same_as<Visit, JsonReader>;

} // namespace raceway
