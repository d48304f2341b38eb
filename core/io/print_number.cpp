#include "core/io/print_number.h"

#include <QtEndian>

#include <dragonbox/dragonbox.h>

#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace raceway {
namespace {

constexpr std::array<double, 16> tens{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                      1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

/// The digits of a number under 10^8, one to a byte, with the first in the lowest. Each round halves every group.
std::uint64_t eightDigits(std::uint64_t value) {
    const std::uint64_t fours = value / 10'000 | value % 10'000 << 32U;
    const std::uint64_t hundreds = fours * 10'486 >> 20U & 0x7f'0000'007fU;
    const std::uint64_t twos = hundreds | (fours - 100 * hundreds) << 16U;
    const std::uint64_t firsts = twos * 103 >> 10U & 0x000f'000f'000f'000fU;
    return firsts | (twos - 10 * firsts) << 8U;
}

/// Prints `digits` / 10^`decimals`, for `digits` from 1 to under 10^16 and at most 15 decimals.
char* printFixed(char* to, bool negative, std::uint64_t digits, int decimals) {
    const std::uint64_t high = eightDigits(digits / 100'000'000);
    const std::uint64_t low = eightDigits(digits % 100'000'000);
    const int point = 16 - decimals;
    const int first = std::min(point - 1, (high ? std::countr_zero(high) : 64 + std::countr_zero(low)) / 8);
    const int end = 16 - (low ? std::countl_zero(low) : 64 + std::countl_zero(high)) / 8;
    constexpr std::uint64_t zeroCharacters = 0x3030'3030'3030'3030U;
    const __uint128_t text = __uint128_t(low | zeroCharacters) << 64U | high | zeroCharacters;
    const auto storeFrom = [text](int place, char* at) {
        const __uint128_t rest = text >> (8 * place);
        qToLittleEndian(std::uint64_t(rest), at);
        qToLittleEndian(std::uint64_t(rest >> 64U), at + 8);
    };
    *to = '-';
    to += int(negative);
    storeFrom(first, to);
    to += point - first;
    *to = '.';
    storeFrom(std::min(point, 15), to + 1);
    return end > point ? to + 1 + end - point : to;
}

} // namespace

[[gnu::flatten]] char* printNumber(char* to, float value) {
    if (const float size = std::abs(value); size >= 1e-3F && size < 1e5F) {
        const auto shortest = jkj::dragonbox::to_decimal(size, jkj::dragonbox::policy::trailing_zero::ignore);
        if (shortest.exponent <= 0)
            return printFixed(to, value < 0, shortest.significand, -shortest.exponent);
    }
    return std::to_chars(to, to + numberRoom, value).ptr;
}

[[gnu::flatten]] char* printNumber(char* to, double value) {
    if (const double size = std::abs(value); size >= 1e-4 && size < 1e11) {
        int decimals = 15;
        while (size * tens[decimals] >= 1e12)
            --decimals;
        const double scaled = size * tens[decimals];
        const auto nearest = std::int64_t(std::llrint(scaled));
        // The product was rounded, which matters only this near to a tie.
        if (std::abs(scaled - double(nearest)) < 0.499)
            return printFixed(to, value < 0, nearest, decimals);
    }
    return std::to_chars(to, to + numberRoom, value, std::chars_format::general, 12).ptr;
}

} // namespace raceway
