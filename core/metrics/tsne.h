#pragma once

#include "core/metrics/scores.h"

namespace raceway {

/// The exact method costs the square of the points, so callers show a sample of at most this many.
constexpr Index mostTsnePoints = 1000;

/// Exact t-SNE (van der Maaten and Hinton, 2008) that can go on from its last layout when the features change.
class Tsne {
public:
    /// Points keep their places by position in `features`; an added point starts beside its nearest earlier one.
    /// The first call starts from the two principal components.
    void setFeatures(const Rows& features, const Job& job = {});
    void iterate(Index iterations, const Job& job = {});
    std::vector<Point> layout() const;

private:
    void placeNewPoints(const Rows& features);

    Index count_ = 0;
    std::vector<float> affinities_; ///< count × count, symmetric, adding up to 1.
    std::vector<float> x_, y_;
    std::vector<Point> velocity_, gain_;
    Index exaggeratedLeft_ = 0;
};

/// A finished layout of `features`.
std::vector<Point> tsne(const Rows& features, const Job& job = {});

} // namespace raceway
