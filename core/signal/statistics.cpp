#include "core/signal/statistics.h"

#include "core/base/parallel.h"

#include <cmath>

namespace raceway {

RACEWAY_SIMD double mean(std::span<const float> values) {
    const float* data = values.data();
    const Index count = std::ssize(values);
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (Index i = 0; i < count; ++i)
        sum += data[i];
    return count > 0 ? sum / double(count) : 0;
}

RACEWAY_SIMD double dot(std::span<const float> a, std::span<const float> b) {
    const float* left = a.data();
    const float* right = b.data();
    const Index count = std::ssize(a);
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (Index i = 0; i < count; ++i)
        sum += double(left[i]) * double(right[i]);
    return sum;
}

RACEWAY_SIMD Statistics statistics(std::span<const float> values) {
    const float* data = values.data();
    const Index count = std::ssize(values);
    const double centre = mean(values);
    double second = 0;
    double fourth = 0;
    double largest = 0;
#pragma omp simd reduction(+ : second, fourth) reduction(max : largest)
    for (Index i = 0; i < count; ++i) {
        const double square = (data[i] - centre) * (data[i] - centre);
        second += square;
        fourth += square * square;
        largest = square > largest ? square : largest;
    }
    if (second <= 0)
        return {.mean = centre, .rms = std::abs(centre)};
    const double variance = second / double(count);
    return {.mean = centre,
            .rms = std::sqrt(variance + centre * centre),
            .acRms = std::sqrt(variance),
            .peak = std::sqrt(largest),
            .crestFactor = std::sqrt(largest / variance),
            .kurtosis = fourth / double(count) / (variance * variance)};
}

} // namespace raceway
