#include "core/diagnosis/bursts.h"

#include <cmath>
#include <numeric>

namespace raceway {
namespace {

struct Impact {
    double seconds;
    float power;
};

/// The moments at which the envelope, smoothed over a tenth of `period`, is well above its median and is the highest
/// within 0.4 periods.
std::vector<Impact> impactsOf(const SquaredEnvelope& envelope, double period) {
    const Index width = std::max<Index>(4, Index(0.1 * period * envelope.rateHz));
    const auto reach = Index(0.4 * period * envelope.rateHz);
    if (std::ssize(envelope.power) <= width)
        return {};
    std::vector<float> smooth(envelope.power.size() - width);
    double sum = std::accumulate(envelope.power.begin(), envelope.power.begin() + width, 0.0);
    for (Index i = 0; i < std::ssize(smooth); ++i) {
        smooth[i] = float(sum);
        sum += envelope.power[i + width] - envelope.power[i];
    }
    std::vector<float> sorted = smooth;
    std::ranges::nth_element(sorted, sorted.begin() + std::ssize(sorted) / 2);
    const float threshold = 4 * sorted[sorted.size() / 2];

    std::vector<Impact> impacts;
    for (Index i = reach; i + reach < std::ssize(smooth); ++i) {
        const auto isHigher = [&](float other) { return other > smooth[i]; };
        if (smooth[i] <= threshold || isHigher(smooth[i + 1]) || isHigher(smooth[i - 1]) ||
            std::any_of(smooth.begin() + i - reach, smooth.begin() + i + reach, isHigher))
            continue;
        const auto top = std::max_element(envelope.power.begin() + i, envelope.power.begin() + i + width);
        impacts.push_back({envelope.startSeconds + double(top - envelope.power.begin()) / envelope.rateHz, smooth[i]});
        i += reach;
    }
    return impacts;
}

} // namespace

std::optional<Finding> findBallBursts(const Subbands& prewhitened, Band band, const Bearing& bearing, double shaftHz) {
    const double period = 1 / (impactOrder(bearing.orders, Fault::Ball) * shaftHz);
    const SquaredEnvelope envelope = prewhitened.squaredEnvelope(band, 0);
    if (envelope.kurtosis < 3 || period * envelope.rateHz < 10)
        return std::nullopt;
    const std::vector<Impact> impacts = impactsOf(envelope, period);

    // Gaps are counted in periods. Those of 0.6 to 1.4 would be spread evenly if the impacts came by chance.
    constexpr double widest = 0.4;
    constexpr double closest = 0.1;
    std::vector<double> gaps;
    Bursts bursts;
    float strongest = 0;
    for (std::size_t i = 1; i < impacts.size(); ++i) {
        const double gap = (impacts[i].seconds - impacts[i - 1].seconds) / period;
        if (std::abs(gap - 1) < widest)
            gaps.push_back(gap);
        if (std::abs(gap - 1) >= closest)
            continue;
        ++bursts.pairs;
        if (const float weaker = std::min(impacts[i - 1].power, impacts[i].power); weaker > strongest) {
            strongest = weaker;
            bursts.firstSeconds = impacts[i - 1].seconds;
            bursts.secondSeconds = impacts[i].seconds;
        }
    }
    if (gaps.empty())
        return std::nullopt;
    bursts.pairsByChance = double(gaps.size()) * closest / widest;
    const double excess =
        (double(bursts.pairs) - bursts.pairsByChance) / std::sqrt(bursts.pairsByChance * (1 - closest / widest));
    std::ranges::sort(gaps);
    const double slip = 1 / gaps[gaps.size() / 2] - 1;
    const auto isNearer = [&](Fault other) {
        return std::abs((1 + slip) / period / (impactOrder(bearing.orders, other) * shaftHz) - 1) < std::abs(slip);
    };
    if (excess < 4 || bursts.pairs < 15 || std::abs(slip) > 0.05 || isNearer(Fault::Inner) || isNearer(Fault::Outer))
        return std::nullopt;
    return Finding{.fault = Fault::Ball,
                   .bearing = bearing,
                   .band = band,
                   .prewhitened = true,
                   .kurtosis = envelope.kurtosis,
                   .shaftHz = shaftHz,
                   .hz = (1 + slip) / period,
                   .slip = slip,
                   .bursts = bursts,
                   .score = excess / 4};
}

} // namespace raceway
