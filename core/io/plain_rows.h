#pragma once

#include "core/base/job.h"
#include "core/io/text_cells.h"

#include <array>

namespace raceway {

/// Where the values of one column go: one of the two is set.
struct ColumnTarget {
    float* values = nullptr;
    double* exact = nullptr;
};

/// The fast way through rows that hold nothing but bare numbers. Each float is the one that `parseNumber` leads to.
/// So is each double of up to 15 digits and 22 decimals; any other is within three units in its last place.
class PlainRows {
public:
    PlainRows(std::string_view text, Dialect dialect, std::vector<ColumnTarget> targets);

    /// Takes rows from `rest`, an end of the text, into the targets from `slot` on, and returns how many. Takes none
    /// at a row of any other kind, or at the text's last few.
    Index take(std::string_view& rest, Index slot);

    /// A number as 24 digits, in the low halves of their bytes, and the signed power of ten to divide them by.
    struct Digits {
        std::array<std::uint64_t, 3> words;
        double divisor;
    };

private:
    /// Fills `digits_` from `offset` on, and moves it past the rows that it returns the count of.
    Index scan(Index& offset);

    std::string_view text_;
    Dialect dialect_;
    std::vector<ColumnTarget> targets_;
    std::vector<std::uint8_t> nonDigits_; ///< One bit for each byte of the text.
    Index batchRows_;
    std::vector<Digits> digits_; ///< Row after row, and one more to spill into.
    std::vector<double> values_;
};

} // namespace raceway
