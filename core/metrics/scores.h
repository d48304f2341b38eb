#pragma once

#include "core/base/job.h"

#include <optional>
#include <span>
#include <vector>

namespace raceway {

/// Equal-length rows of floats: one for each window.
struct Rows {
    Index width = 0;
    std::vector<float> values;

    Index size() const { return width > 0 ? std::ssize(values) / width : 0; }
    std::span<const float> operator[](Index row) const { return std::span(values).subspan(row * width, width); }
    void append(std::span<const float> more) { values.insert(values.end(), more.begin(), more.end()); }
};

struct Point {
    double x = 0;
    double y = 0;
};

struct ClassScores {
    Index support = 0; ///< Windows that truly belong to the class.
    double precision = 0;
    double recall = 0;
    double f1 = 0;
    std::optional<double> auc; ///< One against the rest; undefined without windows on both sides.
    std::vector<Point> roc;    ///< x: false-positive rate, y: true-positive rate.
};

/// As in scikit-learn: a ratio over zero counts as 0, and macro means cover the classes that occur or are predicted.
struct Scores {
    double accuracy = 0;
    ClassScores macro; ///< Its AUC and ROC are means over the classes that have them.
    std::vector<ClassScores> classes;
    std::vector<std::vector<Index>> confusion; ///< [true class][predicted class]
};

/// The first of the highest.
Index mostLikely(std::span<const float> probabilities);

Scores score(std::span<const Index> truth, const Rows& probabilities);

} // namespace raceway
