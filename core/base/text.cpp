#include "core/base/text.h"

#include <cmath>

namespace raceway {

QString number(double value, int digits) {
    const double size = std::abs(value);
    if (size >= std::pow(10.0, digits) - 0.5 && size < 1e15)
        return QString::number(value, 'f', 0);
    return QString::number(value, 'g', digits);
}

QString percent(double fraction, int decimals) {
    return QString::number(100 * fraction, 'f', decimals) + '%';
}

QString duration(double seconds) {
    const auto whole = std::llround(seconds);
    const auto twoDigits = [](long long value) { return QString::number(value).rightJustified(2, '0'); };
    if (whole < 60)
        return phrase("%1 s", whole);
    if (whole < 3600)
        return phrase("%1 min %2 s", whole / 60, twoDigits(whole % 60));
    return phrase("%1 h %2 min", whole / 3600, twoDigits(whole / 60 % 60));
}

} // namespace raceway
