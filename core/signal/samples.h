#pragma once

#include "core/base/job.h"

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace raceway {

/// Samples `first` up to, but not including, `first + count`.
struct Span {
    Index first = 0;
    Index count = 0;

    Index end() const { return first + count; }
    bool overlaps(Span other) const { return first < other.end() && other.first < end(); }
    bool operator==(const Span&) const = default;
};

/// An immutable buffer that copies share, safe to read from any thread.
class Samples {
public:
    Samples() = default;
    explicit Samples(std::vector<float> values)
        : values_(std::make_shared<const std::vector<float>>(std::move(values))) {}

    Index size() const { return values_ ? std::ssize(*values_) : 0; }
    float operator[](Index index) const { return (*values_)[index]; }
    std::span<const float> all() const { return values_ ? std::span(*values_) : std::span<const float>(); }
    std::span<const float> view(Span span) const { return all().subspan(span.first, span.count); }
    Samples times(double factor) const {
        std::vector<float> scaled(size());
        std::ranges::transform(all(), scaled.begin(), [factor](float value) { return float(value * factor); });
        return Samples(std::move(scaled));
    }

private:
    std::shared_ptr<const std::vector<float>> values_;
};

} // namespace raceway
