#include "core/io/units.h"

#include <QHash>
#include <QRegularExpression>

namespace raceway {
namespace {

QRegularExpressionMatch trailingWord(const QString& name) {
    static const QRegularExpression pattern(
        R"((?:[(（]([^()（）]+)[)）]|\[([^\[\]]+)\]|(?<=.)[_ ]([^_ ]+)|(?<=.)/(\w+))\s*$)");
    return pattern.match(name);
}

} // namespace

QString canonicalUnit(const QString& text) {
    static const auto spellings = [] {
        // In a file that is not UTF-8, a ² or a µ arrives as the replacement character.
        QHash<QString, QString> table;
        for (const char* line : {"g gs g's",
                                 "mg",
                                 "m/s² m/s\ufffd m/s^2 m/s2 m/s/s ms-2 ms2 mps2",
                                 "mm/s² mm/s^2 mm/s2",
                                 "m/s",
                                 "mm/s mms",
                                 "in/s ips",
                                 "µm μm um \ufffdm",
                                 "mm",
                                 "mil mils",
                                 "V volt volts",
                                 "mV",
                                 "Pa",
                                 "Nm",
                                 "s sec secs second seconds",
                                 "ms msec millis millisecond milliseconds",
                                 "µs μs \ufffds us usec micros microsecond microseconds",
                                 "ns",
                                 "min minutes",
                                 "Hz s/s sps",
                                 "kHz ks/s",
                                 "rpm 1/min r/min rev/min u/min"}) {
            const QStringList words = QString::fromUtf8(line).split(' ');
            for (const QString& word : words)
                table.insert(word.toLower(), words.front());
        }
        return table;
    }();
    static const QRegularExpression brackets(R"([()（）\[\]\s])");
    return spellings.value(text.toLower().remove(brackets));
}

QString usualSpelling(const QString& text) {
    return canonicalUnit(text).isEmpty() ? text.trimmed() : canonicalUnit(text);
}

QString unitInName(const QString& name) {
    const auto match = trailingWord(name);
    return canonicalUnit(match.captured(match.lastCapturedIndex()));
}

QString bareName(const QString& name) {
    static const QRegularExpression path(R"(^.*\.(?=\p{L}))");
    static const QRegularExpression punctuation(R"([^\p{L}\p{N}])");
    QString bare = unitInName(name).isEmpty() ? name : name.left(trailingWord(name).capturedStart());
    return bare.remove(path).remove(punctuation).toLower();
}

std::optional<double> secondsIn(const QString& unit) {
    static const QHash<QString, double> seconds{{"s", 1}, {"ms", 1e-3}, {"µs", 1e-6}, {"ns", 1e-9}, {"min", 60}};
    return seconds.contains(unit) ? std::optional(seconds[unit]) : std::nullopt;
}

} // namespace raceway
