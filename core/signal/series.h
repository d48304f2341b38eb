#pragma once

#include "core/signal/samples.h"

#include <limits>

namespace raceway {

struct Extent {
    float low = std::numeric_limits<float>::infinity();
    float high = -std::numeric_limits<float>::infinity();
};

/// Values at `origin + i * step` on some axis, with a min/max pyramid so that a plot costs per pixel and not per
/// sample. Building one reads every value; copies are cheap.
class Series {
public:
    Series() = default;
    Series(Samples values, double origin, double step);

    const Samples& values() const { return values_; }
    Index size() const { return values_.size(); }
    double step() const { return step_; }
    double position(Index index) const { return origin_ + double(index) * step_; }
    /// The index nearest to `position`, kept inside the series.
    Index nearest(double position) const;
    /// The exact least and greatest value in `span`.
    Extent extent(Span span) const;
    /// The extents of `count` equal columns from position `from` to `to`, which together hold every value between
    /// the two. Each column meets the next. Its edge may move by a sixteenth of its width, to where the pyramid has
    /// one.
    std::vector<Extent> columns(double from, double to, Index count) const;

private:
    Samples values_;
    double origin_ = 0;
    double step_ = 1;
    std::shared_ptr<const std::vector<std::vector<Extent>>> levels_;
};

} // namespace raceway
