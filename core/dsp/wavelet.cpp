#include "core/dsp/wavelet.h"

#include "core/base/job.h"

#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace raceway {
namespace {

using std::numbers::pi;

constexpr std::array familyNames{"cmor", "mexh", "db8", "dwt"};
constexpr double tableRatio = 8;
constexpr Index tableSteps = 8192;

/// Daubechies' closed form for the power response of the low-pass filter with eight vanishing moments.
double lowPassPower(double angle) {
    const double y = std::pow(std::sin(angle / 2), 2);
    double sum = 0;
    double term = 1;
    for (int k = 0; k < 8; ++k) {
        sum += term;
        term *= y * (8 + k) / (k + 1);
    }
    return std::pow(1 - y, 8) * sum;
}

double db8Height(double angle) {
    double power = lowPassPower(angle / 2 + pi);
    for (int level = 2; level <= 8; ++level)
        power *= lowPassPower(std::ldexp(angle, -level));
    return std::sqrt(power);
}

std::vector<float> tabulate(const auto& height) {
    std::vector<float> table(tableSteps + 2);
    for (Index i = 0; i <= tableSteps; ++i)
        table[i] = float(height(tableRatio * double(i) / tableSteps));
    return table;
}

std::vector<float> db8Table() {
    double peak = pi;
    while (db8Height(peak + 1e-3) > db8Height(peak))
        peak += 1e-3;
    return tabulate([&](double ratio) { return db8Height(ratio * peak) / db8Height(peak); });
}

} // namespace

Wavelet Wavelet::parse(const QString& name) {
    const QString plain = name.trimmed().toLower();
    for (const Family family : {Family::MexicanHat, Family::Db8, Family::Dwt}) {
        if (plain == familyNames.at(std::size_t(family)))
            return {family};
    }
    static const QRegularExpression pattern(R"(^cmor(\d+(?:\.\d+)?)-(\d+(?:\.\d+)?)$)");
    const auto match = pattern.match(plain);
    const Wavelet wavelet{Family::Morlet, match.captured(1).toDouble(), match.captured(2).toDouble()};
    if (wavelet.bandwidth < 0.1 || wavelet.bandwidth > 1e4 || wavelet.centre < 0.1 || wavelet.centre > 100)
        fail("\"%1\" is not a known wavelet. Write mexh, db8, dwt, or cmorB-C (such as cmor100-1) with B from 0.1 to "
             "10000 and C from 0.1 to 100.",
             name);
    return wavelet;
}

QString Wavelet::name() const {
    const QString stem = familyNames.at(std::size_t(family));
    return family == Family::Morlet ? stem + number(bandwidth) + '-' + number(centre) : stem;
}

double Wavelet::relativeWidth() const {
    if (family == Family::Morlet)
        return 1 / (pi * centre * std::sqrt(2 * bandwidth));
    return family == Family::MexicanHat ? 0.3 : 0.16;
}

float Wavelet::response(double ratio) const {
    static const auto hat = tabulate([](double at) { return at * at * std::exp(1 - at * at); });
    static const auto db8 = db8Table();
    const auto& table = family == Family::MexicanHat ? hat : db8;
    const double place = std::min(ratio / tableRatio, 1.0) * tableSteps;
    const auto below = Index(place);
    return table[below] + float(place - double(below)) * (table[below + 1] - table[below]);
}

double Wavelet::highestRatio() const {
    return family == Family::MexicanHat ? 3.3 : tableRatio;
}

} // namespace raceway
