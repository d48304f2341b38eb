#include "core/metrics/scores.h"

#include <algorithm>
#include <numeric>

namespace raceway {
namespace {

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

/// The corners of the curve. Tied scores move together, which gives a diagonal step.
std::vector<Point> rocCurve(std::span<const Index> truth, const Rows& probabilities, Index positive) {
    const auto positives = double(std::ranges::count(truth, positive));
    const double negatives = double(truth.size()) - positives;
    if (positives == 0 || negatives == 0)
        return {};
    std::vector<std::pair<float, bool>> ranked;
    ranked.reserve(truth.size());
    for (Index i = 0; i < std::ssize(truth); ++i)
        ranked.emplace_back(probabilities[i][positive], truth[i] == positive);
    std::ranges::sort(ranked, std::greater());

    std::vector<Point> curve{{0, 0}};
    double hits = 0;
    for (std::size_t i = 0; i < ranked.size(); ++i) {
        hits += ranked[i].second ? 1 : 0;
        if (i + 1 < ranked.size() && ranked[i + 1].first == ranked[i].first)
            continue;
        const Point point{(double(i + 1) - hits) / negatives, hits / positives};
        if (curve.size() > 1 && (curve[curve.size() - 2].x == point.x || curve[curve.size() - 2].y == point.y))
            curve.pop_back();
        curve.push_back(point);
    }
    return curve;
}

double areaUnder(std::span<const Point> curve) {
    double area = 0;
    for (std::size_t i = 1; i < curve.size(); ++i)
        area += (curve[i].x - curve[i - 1].x) * (curve[i].y + curve[i - 1].y) / 2;
    return area;
}

/// The heights at which `curve` arrives at `x` and leaves it.
std::pair<double, double> heightsAt(std::span<const Point> curve, double x) {
    const auto at = std::ranges::equal_range(curve, x, {}, &Point::x);
    if (!at.empty())
        return {at.front().y, at.back().y};
    const Point before = at.begin()[-1];
    const Point after = at.begin()[0];
    const double y = before.y + (after.y - before.y) * (x - before.x) / (after.x - before.x);
    return {y, y};
}

void averageCurves(Scores& scores) {
    std::vector<double> corners;
    double curves = 0;
    for (const ClassScores& one : scores.classes) {
        curves += one.auc ? 1 : 0;
        std::ranges::transform(one.roc, std::back_inserter(corners), &Point::x);
    }
    std::ranges::sort(corners);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    for (const double x : corners) {
        Point arriving{x, 0};
        Point leaving{x, 0};
        for (const ClassScores& one : scores.classes) {
            const auto [low, high] = one.auc ? heightsAt(one.roc, x) : std::pair(0.0, 0.0);
            arriving.y += low;
            leaving.y += high;
        }
        scores.macro.roc.push_back({x, arriving.y / curves});
        if (leaving.y > arriving.y)
            scores.macro.roc.push_back({x, leaving.y / curves});
    }
    if (curves > 0)
        scores.macro.auc = std::min(1.0, areaUnder(scores.macro.roc));
}

} // namespace

Index mostLikely(std::span<const float> probabilities) {
    return std::ranges::max_element(probabilities) - probabilities.begin();
}

Scores score(std::span<const Index> truth, const Rows& probabilities) {
    const Index classes = probabilities.width;
    Scores scores;
    scores.confusion.assign(classes, std::vector<Index>(classes));
    for (Index i = 0; i < std::ssize(truth); ++i)
        ++scores.confusion[truth[i]][mostLikely(probabilities[i])];

    double correct = 0;
    double occurring = 0;
    for (Index c = 0; c < classes; ++c) {
        const auto hits = double(scores.confusion[c][c]);
        ClassScores one{.support = std::reduce(scores.confusion[c].begin(), scores.confusion[c].end())};
        double predicted = 0;
        for (const auto& row : scores.confusion)
            predicted += double(row[c]);
        one.precision = ratio(hits, predicted);
        one.recall = ratio(hits, double(one.support));
        one.f1 = ratio(2 * hits, predicted + double(one.support));
        one.roc = rocCurve(truth, probabilities, c);
        if (!one.roc.empty())
            one.auc = std::min(1.0, areaUnder(one.roc));
        correct += hits;
        occurring += one.support > 0 || predicted > 0 ? 1 : 0;
        scores.macro.precision += one.precision;
        scores.macro.recall += one.recall;
        scores.macro.f1 += one.f1;
        scores.classes.push_back(std::move(one));
    }
    for (double* sum : {&scores.macro.precision, &scores.macro.recall, &scores.macro.f1})
        *sum = ratio(*sum, occurring);
    scores.macro.support = std::ssize(truth);
    scores.accuracy = ratio(correct, double(truth.size()));
    averageCurves(scores);
    return scores;
}

} // namespace raceway
