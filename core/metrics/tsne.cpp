#include "core/metrics/tsne.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <Eigen/Core>

#include <cmath>
#include <numeric>

namespace raceway {
namespace {

using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr Index rowsInTask = 128;

RACEWAY_SIMD float squaredDistance(const float* a, const float* b, Index width) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (Index i = 0; i < width; ++i)
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    return sum;
}

/// Fills `row` with a Gaussian over the nearest neighbours of `point`, as wide as gives the perplexity.
void conditionalAffinities(const Rows& features, Index point, double perplexity, float* row) {
    std::vector<std::pair<float, Index>> neighbours;
    for (Index other = 0; other < features.size(); ++other) {
        if (other != point)
            neighbours.emplace_back(squaredDistance(features[point].data(), features[other].data(), features.width),
                                    other);
    }
    const Index kept = std::min(std::ssize(neighbours), Index(3 * perplexity) + 1);
    std::ranges::partial_sort(neighbours, neighbours.begin() + kept);
    Eigen::ArrayXf distances(kept);
    for (Index i = 0; i < kept; ++i)
        distances[i] = neighbours[i].first - neighbours[0].first;
    distances /= std::max(distances.mean(), 1e-30F);

    Eigen::ArrayXf weights;
    float low = -10;
    float high = 15;
    for (int halving = 0; halving < 18; ++halving) {
        const float logPrecision = (low + high) / 2;
        const Eigen::ArrayXf exponents = (distances * std::exp(logPrecision)).min(60.0F);
        weights = (-exponents).exp();
        const double entropy = std::log(weights.sum()) + (weights * exponents).sum() / weights.sum();
        (entropy > std::log(perplexity) ? low : high) = logPrecision;
    }
    weights /= weights.sum();
    for (Index i = 0; i < kept; ++i)
        row[neighbours[i].second] = weights[i] > 1e-12F ? weights[i] : 0;
}

struct Forces {
    Point attraction;
    Point repulsion;
    double similarity = 0;
};

RACEWAY_SIMD Forces forcesOn(Index point, const float* x, const float* y, const float* affinities, Index count) {
    float pullX = 0, pullY = 0, pushX = 0, pushY = 0, similarity = 0;
#pragma omp simd reduction(+ : pullX, pullY, pushX, pushY, similarity)
    for (Index i = 0; i < count; ++i) {
        const float dx = x[point] - x[i];
        const float dy = y[point] - y[i];
        const float q = 1 / (1 + dx * dx + dy * dy);
        pullX += affinities[i] * q * dx;
        pullY += affinities[i] * q * dy;
        pushX += q * q * dx;
        pushY += q * q * dy;
        similarity += q;
    }
    return {{pullX, pullY}, {pushX, pushY}, similarity - 1.0};
}

/// The features along their first two principal components, by power iteration, scaled to be tiny.
Eigen::MatrixX2f principalLayout(const Rows& features) {
    Matrix centred = Eigen::Map<const Matrix>(features.values.data(), features.size(), features.width);
    centred.rowwise() -= centred.colwise().mean().eval();
    Eigen::MatrixX2f layout(features.size(), 2);
    Random random{0};
    for (int axis = 0; axis < 2; ++axis) {
        Eigen::VectorXf direction =
            Eigen::VectorXf::NullaryExpr(features.width, [&] { return float(random.normal()); });
        for (int round = 0; round < 30; ++round)
            direction = (centred.transpose() * (centred * direction)).normalized();
        layout.col(axis) = centred * direction;
        centred -= layout.col(axis) * direction.transpose();
    }
    return layout.normalized() * 1e-4F * std::sqrt(float(features.size()));
}

} // namespace

void Tsne::placeNewPoints(const Rows& features) {
    const Index known = std::min(count_, features.size());
    count_ = features.size();
    x_.resize(count_);
    y_.resize(count_);
    if (known < 3) {
        const Eigen::MatrixX2f start = principalLayout(features);
        std::ranges::copy(start.col(0), x_.begin());
        std::ranges::copy(start.col(1), y_.begin());
        exaggeratedLeft_ = 100;
    }
    Random random{std::uint64_t(known)};
    for (Index point = known; known >= 3 && point < count_; ++point) {
        const float* row = &affinities_[point * count_];
        const Index nearest = std::max_element(row, row + known) - row;
        x_[point] = x_[nearest] + float(0.1 * random.normal());
        y_[point] = y_[nearest] + float(0.1 * random.normal());
    }
}

void Tsne::setFeatures(const Rows& features, const Job& job) {
    const Index count = features.size();
    affinities_.assign(count * count, 0);
    const double perplexity = std::clamp(double(count - 1) / 3, 1.0, 30.0);
    parallelFor(count > 1 ? count : 0, job.silent(),
                [&](Index point) { conditionalAffinities(features, point, perplexity, &affinities_[point * count]); });
    Eigen::Map<Matrix> joint(affinities_.data(), count, count);
    joint = ((joint + joint.transpose()) / float(2 * count)).eval();

    // A short pull lets points that the new features put in another cluster cross over to it.
    exaggeratedLeft_ = 20;
    placeNewPoints(features);
    velocity_.assign(count, {});
    gain_.assign(count, {1, 1});
}

void Tsne::iterate(Index iterations, const Job& job) {
    std::vector<Forces> forces(count_);
    for (; iterations > 0 && count_ > 2; --iterations) {
        parallelFor(ceilDivide(count_, rowsInTask), job.silent(), [&](Index task) {
            for (Index i = task * rowsInTask; i < std::min(count_, (task + 1) * rowsInTask); ++i)
                forces[i] = forcesOn(i, x_.data(), y_.data(), &affinities_[i * count_], count_);
        });
        const double similarity =
            std::transform_reduce(forces.begin(), forces.end(), 1e-12, std::plus(), std::mem_fn(&Forces::similarity));
        const bool early = exaggeratedLeft_-- > 0;
        const double exaggeration = early ? 4 : 1;
        const double rate = double(count_) / exaggeration;
        const auto move = [&](std::vector<float>& positions, double Point::* axis) {
            for (Index i = 0; i < count_; ++i) {
                const double gradient =
                    exaggeration * forces[i].attraction.*axis - forces[i].repulsion.*axis / similarity;
                double& gain = gain_[i].*axis;
                double& velocity = velocity_[i].*axis;
                gain = gradient * velocity < 0 ? gain + 0.2 : std::max(0.01, gain * 0.8);
                velocity = (early ? 0.5 : 0.8) * velocity - rate * gain * gradient;
                positions[i] += float(velocity);
            }
        };
        move(x_, &Point::x);
        move(y_, &Point::y);
    }
}

std::vector<Point> Tsne::layout() const {
    std::vector<Point> points(count_);
    std::ranges::transform(x_, y_, points.begin(), [](float x, float y) { return Point{x, y}; });
    return points;
}

std::vector<Point> tsne(const Rows& features, const Job& job) {
    Tsne embedding;
    embedding.setFeatures(features, job);
    embedding.iterate(600, job);
    return embedding.layout();
}

} // namespace raceway
