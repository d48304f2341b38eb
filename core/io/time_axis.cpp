#include "core/io/time_axis.h"

#include "core/base/parallel.h"
#include "core/io/text_cells.h"

#include <QRegularExpression>

#include <cmath>

namespace raceway {
namespace {

/// The value with the fewest significant digits within `tolerance` of `value`.
double roundest(double value, double tolerance) {
    for (int digits = 1; digits < 12; ++digits) {
        const double rounded = QString::number(value, 'g', digits).toDouble();
        if (std::abs(rounded - value) <= tolerance)
            return rounded;
    }
    return value;
}

/// Whether the long step before `index` moves all later stamps, as lost samples do and rounding or jitter do not.
bool isLasting(std::span<const double> times, Index index, double step) {
    const Index reach = std::min({Index(32), index, std::ssize(times) - index});
    double shift = 0;
    for (Index i = 0; i < reach; ++i)
        shift += (times[index + i] - times[index - reach + i]) / double(reach) - step;
    return shift > (times[index] - times[index - 1] - step) / 2;
}

QString describeGaps(std::span<const double> times, const std::vector<Index>& jumps) {
    const Index first = jumps.front();
    double lost = 0;
    for (const Index jump : jumps)
        lost += times[jump] - times[jump - 1];
    const double step = (times.back() - times.front() - lost) / double(times.size() - 1 - jumps.size());
    return phrase(
        "it jumps from %1 to %2 at sample %3, so samples are missing (gaps: %4; the step between them is %5). "
        "Giving the rate joins the pieces",
        number(times[first - 1], 12), number(times[first], 12), first + 1, jumps.size(), number(step, 6));
}

/// The least-squares line through the stamps, and how far they stray from it.
struct Line {
    double step = 0;
    double scatter = 0;
    double shortestStep = 0;
    double longestStep = 0;
};

RACEWAY_SIMD Line fitLine(std::span<const double> stamps) {
    const double* times = stamps.data();
    const auto count = int(stamps.size());
    const double middle = double(count - 1) / 2;
    double sum = 0;
    double moment = 0;
#pragma omp simd reduction(+ : sum, moment)
    for (int i = 0; i < count; ++i) {
        sum += times[i] - times[0];
        moment += (times[i] - times[0]) * (i - middle);
    }
    const double level = sum / count;
    const double step = 12 * moment / (double(count) * (double(count) * count - 1));
    double scatter = 0;
    double shortest = INFINITY;
    double longest = 0;
#pragma omp simd reduction(max : scatter, longest) reduction(min : shortest)
    for (int i = 1; i < count; ++i) {
        const double rise = times[i] - times[i - 1];
        const double stray = std::abs(times[i] - times[0] - level - step * (i - middle));
        shortest = rise < shortest ? rise : shortest;
        longest = rise > longest ? rise : longest;
        scatter = stray > scatter ? stray : scatter;
    }
    return {step, scatter, shortest, longest};
}

} // namespace

RateFit fitRate(std::span<const double> times) {
    const Index count = std::ssize(times);
    const auto [step, scatter, shortestStep, longestStep] = count < 2 ? Line() : fitLine(times);
    if (count < 2 || times.back() <= times.front() || !std::isfinite(step) || longestStep > 1e30)
        return {.problem = phrase("its values do not rise")};

    const bool everRepeats = shortestStep <= 0;
    const bool isSteady = shortestStep >= -step && longestStep <= 1.5 * step;
    Index repeats = 1;
    std::vector<Index> jumps;
    for (Index i = 1; i < count && !isSteady; ++i) {
        const double rise = times[i] - times[i - 1];
        if (rise < -step)
            return {.problem = phrase("it goes backward at sample %1", i + 1)};
        const bool firstOfRoundedRuns = repeats == i && i + 1 < count && times[i + 1] == times[i];
        if (rise > 1.5 * step * double(repeats) && !firstOfRoundedRuns && isLasting(times, i, step))
            jumps.push_back(i);
        repeats = rise == 0 ? repeats + 1 : 1;
    }
    // A long step now and then is a gap; many short ones are how a variable clock looks.
    const bool jumpsAreUsual = jumps.size() > 3 && 50 * std::ssize(jumps) > count && longestStep < 5 * step;
    if (!jumps.empty() && !jumpsAreUsual)
        return {.problem = describeGaps(times, jumps)};
    const double length = step * double(count);
    if (jumpsAreUsual || (scatter > 2 * longestStep && scatter > 2e-4 * length))
        return everRepeats ? RateFit{.problem = phrase("its spacing is uneven")}
                           : RateFit{double(count - 1) / (times.back() - times.front()), true};
    if (scatter > 0.01 * length)
        return {.problem = phrase("its values are too coarse or uneven for so few samples")};
    // Rounding errors average out in the fit, so it is better than the worst of them.
    const double uncertainty = std::max(scatter / length / 2, 1e-9);
    return {.rate = roundest(1 / step, uncertainty / step)};
}

std::vector<float> evenlySpaced(std::span<const float> values, std::span<const double> times) {
    const Index count = std::ssize(times);
    const Index points = std::min<Index>(4, std::ssize(values));
    std::vector<float> even;
    even.reserve(values.size());
    for (Index i = 0, after = 1; i < count; ++i) {
        const double time = std::lerp(times.front(), times.back(), double(i) / double(count - 1));
        if (time > times[values.size() - 1])
            break;
        while (after + 1 < count && times[after] < time)
            ++after;
        const Index first = std::clamp<Index>(after - 2, 0, std::ssize(values) - points);
        double sum = 0;
        for (Index j = first; j < first + points; ++j) {
            double weight = 1;
            for (Index k = first; k < first + points; ++k)
                weight *= k == j ? 1 : (time - times[k]) / (times[j] - times[k]);
            sum += weight * values[j];
        }
        even.push_back(float(std::clamp(sum, -3e38, 3e38)));
    }
    return even;
}

QString resamplingNote(const QString& axis, double rateHz) {
    return phrase("The time in %1 is unevenly spaced, so the signals were resampled to its mean rate of %2 Hz.", axis,
                  rateHz);
}

void timeByStamps(Column& column, std::span<const double> seconds, QStringList& notes) {
    const QString axis = phrase("the file's own axis");
    const RateFit fit = fitRate(seconds);
    if (fit.rate)
        column.rateHz = Sourced{*fit.rate, axis};
    else
        notes << phrase("The time in %1 gives no sample rate: %2.", axis, fit.problem);
    if (fit.uneven) {
        column.values = evenlySpaced(column.values, seconds);
        notes << resamplingNote(axis, fit.rate.value());
    }
}

void timeByStep(Column& column, const QString& step, QStringList& notes) {
    const double seconds = parseNumber(step.toStdString(), 0).value_or(0);
    if (seconds < 1e-12)
        return;
    static const QRegularExpression notSignificant(R"(^[^1-9]*|[.,]|[eE].*$)");
    const auto digits = double(QString(step).remove(notSignificant).size());
    const double uncertainty = 0.501 * std::pow(10, std::floor(std::log10(seconds) + 1e-9) + 1 - digits) / seconds;
    const double hz = 1 / seconds;
    const bool isRound = std::abs(number(hz, 3).toDouble() / hz - 1) < 1e-9;
    // Six decimals turn both 50 and 51.2 kHz into 0.000020.
    if (isRound ? uncertainty < 0.0051 || step.size() < 8 : uncertainty < 0.0006)
        column.rateHz = Sourced{roundest(hz, isRound ? 1e-9 * hz : uncertainty * hz), phrase("the file's time step")};
    else
        notes << phrase("The file's time step, %1 s, has too few digits to give the rate, which is about %2 Hz.", step,
                        number(hz, 3));
}

} // namespace raceway
