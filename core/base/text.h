#pragma once

#include <QCoreApplication>
#include <QString>

#include <concepts>

namespace raceway {

/// `value` to at most `digits` significant digits, with a decimal point in every locale and no exponent from
/// 0.0001 up.
QString number(double value, int digits = 6);

/// A fraction as "99.31%".
QString percent(double fraction, int decimals = 2);

/// Seconds as "42 s" or "3 min 05 s".
QString duration(double seconds);

/// `text` in the language that was set, or as it is.
QString translate(const char* text);

inline QString toText(const QString& value) {
    return value;
}

inline QString toText(std::integral auto value) {
    return QString::number(value);
}

inline QString toText(std::floating_point auto value) {
    return number(value);
}

/// Translates `pattern` and fills %1, %2... in one pass, so that a '%' in a user's text stays as it is.
/// tests/core/base/language_test.cpp finds the literals in the first argument, and demands their translation.
template <typename... Values>
QString phrase(const char* pattern, const Values&... values) {
    QString translated = translate(pattern);
    if constexpr (sizeof...(values) == 0)
        return translated;
    else
        return translated.arg(toText(values)...);
}

} // namespace raceway
