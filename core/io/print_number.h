#pragma once

// The very text of std::to_chars, several times as fast at the sizes that signals and their axes have.

namespace raceway {

/// The bytes that one number may overwrite, though it takes fewer.
constexpr int numberRoom = 40;

/// The fewest digits that read back as `value`. Returns their end.
char* printNumber(char* to, float value);
/// Twelve significant digits, without zeros at the end. Returns their end.
char* printNumber(char* to, double value);

} // namespace raceway
