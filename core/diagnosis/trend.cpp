#include "core/diagnosis/trend.h"

#include "core/diagnosis/quality.h"
#include "core/dsp/envelope.h"
#include "core/signal/statistics.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>

namespace raceway {
namespace {

constexpr Index fewestInBaseline = 4;

/// Whether another fault has one of its first harmonics there too, as 3 × BPFO lies on 2 × BPFI in a 6205.
bool isShared(double order, Fault fault, const FaultOrders& orders) {
    return std::ranges::any_of(std::array{Fault::Outer, Fault::Inner, Fault::Ball}, [&](Fault other) {
        const double multiple = order / impactOrder(orders, other);
        return other != fault && multiple < 5.5 && std::abs(std::round(multiple) / multiple - 1) < 0.015;
    });
}

double faultIndicator(const Series& envelope, double hz, Fault fault, const FaultOrders& orders) {
    double sum = 0;
    for (const double harmonic : {1, 2, 3}) {
        if (harmonic > 1 && isShared(harmonic * impactOrder(orders, fault), fault, orders))
            continue;
        const Index first = envelope.nearest(0.99 * harmonic * hz);
        sum += std::pow(envelope.extent({first, envelope.nearest(1.01 * harmonic * hz) - first + 1}).high, 2);
    }
    return std::sqrt(sum);
}

Series pooled(const Series& spectrum) {
    const Index width = std::max<Index>(1, spectrum.size() / 512);
    std::vector<float> values(spectrum.size() / width);
    for (Index i = 0; i < std::ssize(values); ++i)
        values[i] = spectrum.extent({i * width, width}).high;
    return {Samples(std::move(values)), double(width - 1) / 2 * spectrum.step(), double(width) * spectrum.step()};
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

/// Five robust standard deviations above the median, and at least a set ratio to it, since a few quiet recordings
/// understate how much a healthy machine varies.
std::optional<double> limitOf(std::span<const TrendPoint> baseline, Indicator indicator) {
    std::vector<double> values;
    for (const TrendPoint& point : baseline) {
        if (const auto value = point.values.at(std::size_t(indicator)))
            values.push_back(*value);
    }
    if (std::ssize(values) < fewestInBaseline)
        return std::nullopt;
    const double centre = median(values);
    for (double& value : values)
        value = std::abs(value - centre);
    constexpr double deviationsInSigma = 1.4826;
    return std::max(centre + 5 * deviationsInSigma * median(values),
                    centre * (faultOf(indicator) == Fault::None ? 1.5 : 2));
}

double excess(const Trend& trend, Index point, Indicator indicator) {
    const auto value = trend.points[point].values.at(std::size_t(indicator));
    const auto limit = trend.limits.at(std::size_t(indicator));
    return value && limit > 0.0 ? *value / *limit : 0;
}

/// One knock lifts a single recording, so an excess counts only when a neighbour or the recording's own diagnosis
/// bears it out, or when no later recording can.
void raiseAlarms(Trend& trend) {
    std::vector<Index> measured;
    for (Index i = trend.learntFrom; i < std::ssize(trend.points); ++i) {
        if (trend.points[i].values.front())
            measured.push_back(i);
    }
    for (std::size_t k = 0; k < measured.size(); ++k) {
        TrendPoint& point = trend.points[measured[k]];
        for (const auto& [indicator, key, title] : indicatorNames) {
            const auto exceeds = [&, which = indicator](std::size_t at) {
                return excess(trend, measured[at], which) > 1;
            };
            const bool diagnosed = faultOf(indicator) != Fault::None && faultOf(indicator) == point.diagnosis.fault();
            if (exceeds(k) && (diagnosed || k + 1 == measured.size() || exceeds(k + 1) || (k > 0 && exceeds(k - 1))))
                point.alarms.push_back(indicator);
        }
        if (!point.alarms.empty() && !trend.firstAlarm)
            trend.firstAlarm = measured[k];
    }
}

/// The recording's own verdict, or else a fault whose indicator alone is in alarm: more noise lifts them all.
Fault faultBehind(const TrendPoint& point) {
    std::vector<Indicator> faults = point.alarms;
    std::erase_if(faults, [](Indicator indicator) { return faultOf(indicator) == Fault::None; });
    return point.diagnosis.fault() == Fault::None && faults.size() == 1 ? faultOf(faults.front())
                                                                        : point.diagnosis.fault();
}

} // namespace

Fault faultOf(Indicator indicator) {
    return Fault(std::max(0, int(indicator) - int(Indicator::CrestFactor)));
}

TrendPoint measureTrendPoint(const Recording& recording, Index channel, std::optional<Span> span, const Job& job) {
    const Channel& source = recording.channels[channel];
    const Excerpt excerpt = excerptOf(source, span);
    const auto rpm = recording.rpm ? std::optional(recording.rpm->value) : std::nullopt;
    TrendPoint point{.path = recording.path,
                     .diagnosis = diagnose(excerpt, rpm, source.bearing, recording.machine, job),
                     .spectrum = pooled(spectrum(excerpt, {}, job).amplitudes),
                     .unit = excerpt.unit};
    if (qualityOf(excerpt).silent)
        return point;
    const Statistics found = statistics(excerpt.view());
    point.values = {found.acRms, found.kurtosis, found.crestFactor};
    const auto orders = ordersOf(source.bearing);
    if (!orders || !rpm)
        return point;
    const Series envelope = envelopeSpectrum(excerpt, std::nullopt, job).spectrum.amplitudes;
    for (const auto& name : indicatorNames) {
        const double hz = impactOrder(*orders, faultOf(name.value)) * point.diagnosis.refinedRpm.value_or(*rpm) / 60;
        if (hz > 3 * envelope.step() && hz < envelope.position(envelope.size() - 1))
            point.values.at(std::size_t(name.value)) = faultIndicator(envelope, hz, faultOf(name.value), *orders);
    }
    return point;
}

QDateTime timeInName(const QString& name) {
    static const QRegularExpression pattern(
        R"((?<!\d)((?:19|20)\d\d)([-._]?)(\d\d)\2(\d\d)(?:[-._ T]?(\d\d)[-._:h]?(\d\d)(?:[-._:m]?(\d\d))?)?(?!\d))");
    const auto match = pattern.match(name);
    const auto part = [&](int group) { return match.captured(group).toInt(); };
    const QTime time(part(5), part(6), part(7));
    return time.isValid() ? QDateTime(QDate(part(1), part(3), part(4)), time, Qt::UTC) : QDateTime();
}

Trend assembleTrend(std::vector<TrendPoint> points, Index baseline) {
    Trend trend{.points = std::move(points)};
    for (TrendPoint& point : trend.points) {
        const QFileInfo file(point.path);
        point.time = timeInName(file.fileName()).isValid() ? timeInName(file.fileName())
                                                           : timeInName(file.path().section('/', -1));
        if (point.unit != trend.points.front().unit)
            fail("%1 and %2 are in different units, so they cannot be compared. State one unit for all.",
                 trend.points.front().path, point.path);
    }
    const auto undated = [](const TrendPoint& point) { return !point.time.isValid(); };
    if (std::ranges::any_of(trend.points, undated) ||
        (trend.points.size() > 1 && trend.points.front().time == trend.points.back().time)) {
        trend.problems << phrase(
            "Not every name holds a date of its own, year first, so the recordings are in the order of their names.");
        for (TrendPoint& point : trend.points)
            point.time = {};
    }
    std::ranges::stable_sort(trend.points, std::less(), &TrendPoint::time);

    const Index count = std::ssize(trend.points);
    const Index wanted = baseline > 0 ? baseline : std::max(count / 4, fewestInBaseline);
    if (wanted < count) {
        for (const auto& name : indicatorNames)
            trend.limits.at(std::size_t(name.value)) = limitOf(std::span(trend.points).first(wanted), name.value);
    }
    if (!trend.limits.front()) {
        trend.problems << phrase("Alarms need at least %1 sound recordings to learn from, and one more to judge.",
                                 fewestInBaseline);
        return trend;
    }
    trend.learntFrom = wanted;
    const auto baselineEnd = trend.points.begin() + wanted;
    if (std::any_of(trend.points.begin(), baselineEnd, [](const TrendPoint& point) {
            return !point.diagnosis.findings.empty() &&
                   point.diagnosis.findings.front().confidence == Confidence::Strong;
        }))
        trend.problems << phrase("The recordings that the limits were learnt from already show a fault.");
    raiseAlarms(trend);
    if (trend.firstAlarm)
        trend.alarmFault = faultBehind(trend.points[*trend.firstAlarm]);
    return trend;
}

} // namespace raceway
