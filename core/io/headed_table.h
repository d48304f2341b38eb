#pragma once

#include "core/base/job.h"

#include <QStringList>

#include <optional>
#include <string_view>

namespace raceway {

/// A small table of text whose columns are known by their headings, as a manifest or a bearing catalogue is.
class HeadedTable {
public:
    using Renamer = std::function<QString(const QString& heading)>;

    /// Looks among the first lines for a header with the column `key`. `text` must outlive the table.
    static std::optional<HeadedTable> find(std::string_view text, const QString& key, const Renamer& columnName);

    bool has(const QString& column) const { return columns_.contains(column); }
    /// Whether "12.000" may mean twelve thousand, as in files that are separated by semicolons.
    bool pointMayGroup() const { return separator_ == ';'; }
    /// The first row's cell in the key column; empty without rows.
    QString firstKey() const;
    /// Gives `read` each row's cells in the order of `wanted`. Any Error gets the line's number.
    void forEachRow(const QStringList& wanted, const std::function<void(const QStringList&)>& read) const;

private:
    std::string_view body_;
    char separator_ = ',';
    QStringList columns_;
    QString key_;
    Index headerLine_ = 0;
};

/// Nothing for an empty cell. Throws Error unless it holds a number above 0 that can be read in only one way.
std::optional<double> positiveNumber(const QString& cell, const char* column, bool pointMayGroup);

} // namespace raceway
