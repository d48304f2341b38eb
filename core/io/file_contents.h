#pragma once

#include "core/signal/recording.h"

namespace raceway {

constexpr Index mostSamples = 1'000'000'000; ///< In all channels of one file.
constexpr Index mostChannels = 4096;

/// A file that can be read in two ways. Its message names the option that settles it.
class Ambiguous : public Error {
public:
    using Error::Error;
};

/// A run of numbers as a reader found it, before anything is known of its role.
struct Column {
    QString name; ///< Empty when the file gives none.
    QString unit;
    std::vector<float> values;
    std::vector<double> exact; ///< In place of `values` for a column that rises, since time needs the precision.
    bool isClock = false;      ///< Read from time stamps, into seconds.
    bool leadsTable = false;   ///< First of several columns of a table or matrix.
    QString table;             ///< The matrix that the column belongs to, if any.
    ColumnRole role = ColumnRole::Auto;
    std::optional<Sourced> rateHz; ///< Where the format gives each signal its own.

    Index size() const { return std::ssize(values) + std::ssize(exact); }
    double operator[](Index i) const { return exact.empty() ? values[i] : exact[i]; }
    /// Moves `exact` into `values`.
    void round();
};

struct Scalar {
    QString name;
    double value = 0;
    QString unit;
    bool isAttribute = false; ///< Says nothing about signals outside the path that it hangs on.
};

/// What every reader returns. Names of nested things are paths, such as "run(2).bearing.gs".
struct FileContents {
    std::vector<Column> columns;
    std::vector<Scalar> scalars;
    QStringList notes;
};

/// Called with each part of a mapped file that has been read, so that its pages need not stay in memory.
using PagesRead = std::function<void(std::string_view)>;

/// Whether a column that starts with `head` may be an axis: it rises, and seldom falls.
bool mayBeAxis(std::span<const double> head);

/// Throws Error past `mostSamples` or `mostChannels`.
void checkSize(Index channels, Index samples);

} // namespace raceway
