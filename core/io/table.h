#pragma once

#include "core/signal/recording.h"

#include <QStringList>
#include <QVariant>

namespace raceway {

/// Rows of numbers and text, produced on demand so that exporting a long signal does not copy it.
struct Table {
    QStringList header;
    Index rows = 0;
    /// A float, double, integer or QString; null for an empty cell. Must own what it reads: workers call it, several at
    /// once.
    std::function<QVariant(Index row, Index column)> cell;
    QStringList comments;                 ///< Written above the header, after "# ".
    std::function<Recording()> recording; ///< Set when the columns are signals, which other formats can hold too.

    static Table of(const QStringList& header, const QList<QVariantList>& rows);
};

/// Writes UTF-8 with commas and decimal points. Text that a spreadsheet would run as a formula gets a leading
/// apostrophe. The file appears whole or not at all.
void writeCsv(const QString& path, const Table& table, const Job& job = {});

} // namespace raceway
