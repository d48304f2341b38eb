#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace raceway {

/// One value of an enumeration with the word that commands and files use for it, and its title on screen.
template <typename Enum>
struct Named {
    Enum value;
    const char* key;
    const char* title;
};

template <typename Enum, std::size_t Size>
using Names = std::array<Named<Enum>, Size>;

/// `names` lists the values in their order of declaration.
template <typename Enum, std::size_t Size>
const Named<Enum>& nameOf(const Names<Enum, Size>& names, Enum value) {
    return names.at(std::size_t(value));
}

template <typename Enum, std::size_t Size>
std::optional<Enum> valueOf(const Names<Enum, Size>& names, const QString& key) {
    for (const auto& name : names) {
        if (key.compare(QLatin1String(name.key), Qt::CaseInsensitive) == 0)
            return name.value;
    }
    return std::nullopt;
}

template <typename Enum, std::size_t Size>
QStringList keysOf(const Names<Enum, Size>& names) {
    QStringList keys;
    for (const auto& name : names)
        keys << name.key;
    return keys;
}

} // namespace raceway
