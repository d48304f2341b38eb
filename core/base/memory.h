#pragma once

#include <cstddef>
#include <vector>

namespace raceway {

/// Asks the system to back untouched memory with huge pages, which it hands out several times as fast.
void preferHugePages(void* memory, std::size_t bytes);

template <typename T>
void reserveLarge(std::vector<T>& values, std::size_t count) {
    values.reserve(count);
    preferHugePages(values.data(), count * sizeof(T));
}

/// `count` zeros, for a buffer that may be large.
template <typename T>
std::vector<T> zeros(std::size_t count) {
    std::vector<T> values;
    reserveLarge(values, count);
    values.resize(count);
    return values;
}

} // namespace raceway
