#pragma once

#include "core/base/job.h"
#include "core/base/names.h"

#include <QCommandLineParser>

namespace raceway::cli {

/// A command line that makes no sense, whatever the files hold. Exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

using Options = QList<QCommandLineOption>;

/// Runs `work`, which reads an option's value, so that any Error in it counts as bad usage.
auto asUsage(const auto& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw UsageError(describe(error));
    }
}

/// A parsed command line. Each getter gives nothing for an absent option and throws UsageError for a bad value.
class Arguments {
public:
    Arguments(const Options& options, const QStringList& words);

    QStringList operands() const { return parser_.positionalArguments(); }
    bool has(const QString& name) const { return parser_.optionNames().contains(name); }
    QString text(const QString& name) const { return has(name) ? parser_.value(name) : QString(); }
    QStringList texts(const QString& name) const { return has(name) ? parser_.values(name) : QStringList(); }
    std::optional<double> number(const QString& name, double low, double high) const;
    std::optional<Index> integer(const QString& name, Index low, Index high) const;
    /// Exactly `count` numbers of 0 or more, parted by `separator`.
    std::optional<std::vector<double>> numbers(const QString& name, qsizetype count, QChar separator = ',') const;
    /// The path after --out, which must end in one of `extensions`.
    QString output(const QStringList& extensions) const;

    template <typename Enum, std::size_t Size>
    std::optional<Enum> choice(const QString& name, const Names<Enum, Size>& names) const {
        const auto value = valueOf(names, text(name));
        if (has(name) && !value)
            reject(name, phrase("one of %1", keysOf(names).join(", ")));
        return value;
    }

    [[noreturn]] void reject(const QString& name, const QString& expected) const;

private:
    QCommandLineParser parser_;
};

template <typename Enum, std::size_t Size>
QCommandLineOption choiceOption(const QString& name, const QString& description, const Names<Enum, Size>& names) {
    return {name, phrase("%1: %2.", description, keysOf(names).join(", ")), "NAME"};
}

} // namespace raceway::cli
