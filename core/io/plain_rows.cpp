#include "core/io/plain_rows.h"

#include "core/base/parallel.h"

#include <QtEndian>

#include <bit>
#include <cstring>

// Three passes, none with a loop over one number's digits. A bitmap marks the bytes that are no digits. It gives the
// length of each run of digits, so a batch of numbers is copied into records of one layout. SIMD then converts those.

namespace raceway {
namespace {

using Word = std::uint64_t;
using Digits = PlainRows::Digits;

constexpr Index mostDigits = sizeof(Digits::words);
constexpr Index mostDecimals = 63;
/// Bytes that are read from a number's start on, at most.
constexpr Index reach = 72;

constexpr auto powersOfTen = [] {
    std::array<double, mostDecimals + 1> powers{};
    long double power = 1;
    for (double& stored : powers)
        stored = double(std::exchange(power, 10 * power));
    return powers;
}();

RACEWAY_SIMD void markNonDigits(const char* text, Index words, std::uint8_t* bits) {
#pragma omp simd
    for (Index i = 0; i < words; ++i) {
        const Word offset = qFromLittleEndian<Word>(text + 8 * i) ^ 0x3030303030303030U;
        Word flags = ((offset | ((offset & 0x7f7f7f7f7f7f7f7fU) + 0x7676767676767676U)) & 0x8080808080808080U) >> 7U;
        flags |= flags >> 7U;
        flags |= flags >> 14U;
        bits[i] = std::uint8_t(flags | flags >> 28U);
    }
}

/// Reads "e-05" or the like at `end`, and moves that past it. False unless it is a modest exponent.
RACEWAY_INLINE bool takeExponent(const char*& end, Index& decimals) {
    const bool shrinks = *++end == '-';
    end += Index(shrinks) | Index(*end == '+');
    const char* const first = end;
    Index exponent = 0;
    for (; end < first + 3 && *end >= '0' && *end <= '9'; ++end)
        exponent = 10 * exponent + *end - '0';
    decimals += exponent * (2 * Index(shrinks) - 1);
    return end > first && decimals <= mostDecimals;
}

/// Copies the number at `start`, whose non-digits `marks` has from its lowest bit, and spills into the record after
/// `digits`. Returns the number's end, or null.
RACEWAY_INLINE const char* copyNumber(const char* start, Word marks, char decimal, Digits* digits) {
    // Nothing that the number's length depends on waits for its first byte.
    const auto sign = Index(marks & 1U);
    const Word negative = *start == '-';
    if (sign != Index(negative) + Index(*start == '+'))
        return nullptr;
    marks &= ~Word(1);
    const char* const point = start + std::countr_zero(marks);
    const char* end = point;
    Index length = 0;
    if (*point == decimal) [[likely]] {
        end = start + std::countr_zero(marks & (marks - 1));
        length = end - point - 1;
    }
    const Index count = point - start - sign + length;
    Index decimals = length;
    if (count < 1 || count > mostDigits || ((*end | ' ') == 'e' && !takeExponent(end, decimals)))
        return nullptr;
    // Zeros are appended, since dividing by a tenth is not quite multiplying by ten.
    const Index zeros = std::max<Index>(-decimals, 0);
    if (count + zeros > mostDigits)
        return nullptr;
    char* const last = reinterpret_cast<char*>(digits) + mostDigits - zeros;
    *digits = {};
    std::memcpy(last - count, start + sign, sizeof(Digits));
    std::memcpy(last - length, point + 1, sizeof(Digits));
    if (zeros > 0) [[unlikely]]
        std::memset(last, 0, sizeof(Digits));
    digits->divisor = std::bit_cast<double>(std::bit_cast<Word>(powersOfTen[decimals + zeros]) | negative << 63U);
    return end;
}

RACEWAY_INLINE double eightDigits(Word word) {
    word = qFromLittleEndian(word) & 0x0f0f0f0f0f0f0f0fU;
    word = (10 * word + (word >> 8U)) & 0x00ff00ff00ff00ffU;
    word = (100 * word + (word >> 16U)) & 0x0000ffff0000ffffU;
    return double(int(word) * 10000 + int(word >> 32U));
}

/// Returns the place of the first value that is both inexact and so close to halfway between two floats that it might
/// round to the wrong one, or else `count`.
RACEWAY_SIMD int convert(const Digits* digits, int count, double* values) {
    constexpr std::uint32_t halfway = 1U << 28U;
    int firstDoubt = count;
#pragma omp simd reduction(min : firstDoubt)
    for (int i = 0; i < count; ++i) {
        const auto& words = digits[i].words;
        const double whole = (eightDigits(words[0]) * 1e8 + eightDigits(words[1])) * 1e8 + eightDigits(words[2]);
        const double value = values[i] = whole / digits[i].divisor;
        const int isInexact = int(whole >= 0x1p53) | int(std::abs(digits[i].divisor) > 1e22);
        const bool isNearTie = ((std::uint32_t(std::bit_cast<Word>(value)) - halfway + 8) & (2 * halfway - 1)) <= 16;
        const int doubt = (isInexact & int(isNearTie)) != 0 ? i : count;
        firstDoubt = doubt < firstDoubt ? doubt : firstDoubt;
    }
    return firstDoubt;
}

} // namespace

PlainRows::PlainRows(std::string_view text, Dialect dialect, std::vector<ColumnTarget> targets)
    : text_(text), dialect_{dialect.separator, dialect.decimal == ',' ? ',' : '.'}, targets_(std::move(targets)),
      nonDigits_(text.size() / 8), batchRows_(16 * ceilDivide(24, std::ssize(targets_))),
      digits_(batchRows_ * targets_.size() + 1), values_(digits_.size()) {
    markNonDigits(text.data(), std::ssize(nonDigits_), nonDigits_.data());
}

RACEWAY_SIMD Index PlainRows::scan(Index& offset) {
    // Local copies, since a store of bytes might change any member.
    const char* const text = text_.data();
    const std::uint8_t* const nonDigits = nonDigits_.data();
    const auto [separator, decimal] = dialect_;
    const Index limit = std::ssize(text_) - reach;
    Digits* digits = digits_.data();
    Index row = 0;
    for (Index at = offset; row < batchRows_; ++row, offset = at) {
        for (const Digits* const rowEnd = digits + targets_.size();;) {
            while (at < limit && text[at] == ' ') [[unlikely]]
                ++at;
            if (at >= limit)
                return row;
            const Word marks = qFromLittleEndian<Word>(nonDigits + Word(at) / 8) >> Word(at) % 8;
            const char* const end = copyNumber(text + at, marks, decimal, digits++);
            if (!end)
                return row;
            at = end + 1 - text;
            if (digits == rowEnd)
                break;
            if (*end != separator)
                return row;
        }
        if (text[at - 1] == '\n') [[likely]]
            continue;
        at += Index(text[at - 1] == separator);
        if (text[at - 1] == '\r' && text[at] == '\n')
            ++at;
        else if (text[at - 1] != '\r' && text[at - 1] != '\n')
            return row;
    }
    return row;
}

Index PlainRows::take(std::string_view& rest, Index slot) {
    const Index columns = std::ssize(targets_);
    Index offset = rest.data() - text_.data();
    const Index scanned = dialect_.decimal == dialect_.separator ? 0 : scan(offset);
    const Index rows = convert(digits_.data(), int(scanned * columns), values_.data()) / columns;
    if (rows == scanned)
        rest = text_.substr(offset);
    for (Index row = 0; row < rows && rows < scanned; ++row)
        takeLine(rest);
    for (Index column = 0; column < columns; ++column) {
        const auto store = [&, from = &values_[column]]<typename Value>(Value* to) {
#pragma omp simd
            for (Index row = 0; row < rows; ++row)
                to[row] = Value(from[row * columns]);
        };
        targets_[column].exact ? store(targets_[column].exact + slot) : store(targets_[column].values + slot);
    }
    return rows;
}

} // namespace raceway
