#include "app/cli/arguments.h"

#include "core/io/files.h"

#include <cmath>

namespace raceway::cli {

Arguments::Arguments(const Options& options, const QStringList& words) {
    parser_.addOptions(options);
    if (!parser_.parse(words))
        throw UsageError(parser_.errorText());
}

void Arguments::reject(const QString& name, const QString& expected) const {
    throw UsageError(phrase("--%1 takes %2, not \"%3\".", name, expected, text(name)));
}

std::optional<double> Arguments::number(const QString& name, double low, double high) const {
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const double value = text(name).toDouble(&isNumber);
    const bool valid = isNumber && value >= low && value <= high;
    if (!valid)
        reject(name, phrase("a number from %1 to %2", low, high));
    return value;
}

std::optional<Index> Arguments::integer(const QString& name, Index low, Index high) const {
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const Index value = text(name).toLongLong(&isNumber);
    if (!isNumber || value < low || value > high)
        reject(name, phrase("a whole number from %1 to %2", low, high));
    return value;
}

std::optional<std::vector<double>> Arguments::numbers(const QString& name, qsizetype count, QChar separator) const {
    if (!has(name))
        return std::nullopt;
    const QStringList parts = text(name).split(separator);
    std::vector<double> values;
    for (const QString& part : parts) {
        bool isNumber = false;
        values.push_back(part.toDouble(&isNumber));
        if (!isNumber || !std::isfinite(values.back()) || values.back() < 0 || parts.size() != count)
            reject(name, phrase("%1 numbers parted by \"%2\"", count, QString(separator)));
    }
    return values;
}

QString Arguments::output(const QStringList& extensions) const {
    if (has("out") && !extensions.contains(extensionOf(text("out"))))
        reject("out", phrase("a file name that ends in .%1", extensions.join(", .")));
    return text("out");
}

} // namespace raceway::cli
