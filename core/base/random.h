#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <random>

namespace raceway {

/// A seeded generator. Each list of keys gives its own stream, so parallel work repeats whatever the thread count.
class Random {
public:
    Random(std::initializer_list<std::uint64_t> keys) : engine_(combine(keys)) {}

    double uniform(double low, double high) { return std::uniform_real_distribution(low, high)(engine_); }
    double normal() { return normal_(engine_); }
    /// Both ends included.
    std::int64_t integer(std::int64_t low, std::int64_t high) {
        return std::uniform_int_distribution(low, high)(engine_);
    }
    void shuffle(auto& items) { std::shuffle(items.begin(), items.end(), engine_); }

private:
    static std::uint64_t combine(std::initializer_list<std::uint64_t> keys) {
        std::uint64_t state = 0;
        for (const std::uint64_t key : keys) {
            state = (state + key + 1) * 0x9e3779b97f4a7c15U;
            state ^= state >> 31U;
        }
        return state;
    }

    std::mt19937_64 engine_;
    std::normal_distribution<double> normal_;
};

} // namespace raceway
