#include "core/diagnosis/bearing.h"

#include "core/diagnosis/catalogue.h"

#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace raceway {
namespace {

constexpr int fewestElements = 3;
constexpr int mostElements = 500;

/// The elements of the shipped bearings fill about 60% of their pitch circle.
Geometry typicalGeometry(int elements) {
    return {elements, 0.6 * std::numbers::pi / std::max(elements, 1), 1};
}

/// The numbers after the word that `name` starts with; nothing unless all are numbers.
std::vector<double> numbersAfterWord(const QString& name) {
    static const QRegularExpression separators(R"([\s,:]+)");
    std::vector<double> numbers;
    for (const QString& word : name.split(separators, Qt::SkipEmptyParts).mid(1)) {
        bool isNumber = false;
        numbers.push_back(word.toDouble(&isNumber));
        if (!isNumber || !std::isfinite(numbers.back()))
            return {};
    }
    return numbers;
}

} // namespace

FaultOrders faultOrders(const Geometry& geometry) {
    const double sizeRatio = geometry.elementDiameter / geometry.pitchDiameter;
    if (geometry.elements < fewestElements || geometry.elements > mostElements)
        fail("A bearing has %1 to %2 elements in a row, not %3.", fewestElements, mostElements, geometry.elements);
    const bool fits = geometry.elementDiameter > 0 && sizeRatio > 0 &&
                      sizeRatio <= 1.02 * std::sin(std::numbers::pi / geometry.elements);
    if (!fits)
        fail("%1 elements of diameter %2 do not fit on a pitch diameter of %3. Give both in one unit, and count one "
             "row.",
             geometry.elements, geometry.elementDiameter, geometry.pitchDiameter);
    if (geometry.contactDegrees < 0 || geometry.contactDegrees > 90)
        fail("A contact angle is from 0 to 90 degrees, not %1.", geometry.contactDegrees);
    const double r = sizeRatio * std::cos(geometry.contactDegrees * std::numbers::pi / 180);
    return {.bpfo = geometry.elements * (1 - r) / 2,
            .bpfi = geometry.elements * (1 + r) / 2,
            .bsf = (1 - r * r) / (2 * sizeRatio),
            .ftf = (1 - r) / 2};
}

double impactOrder(const FaultOrders& orders, Fault fault) {
    return std::array{0.0, orders.bpfo, orders.bpfi, 2 * orders.bsf, orders.ftf}.at(std::size_t(fault));
}

QString lineName(Fault fault) {
    return std::array{"", "BPFO", "BPFI", "2×BSF", "FTF"}.at(std::size_t(fault));
}

std::optional<Bearing> bearingOf(const BearingChoice& choice) {
    const QString name = choice.name.trimmed();
    if (choice.orders)
        return Bearing{name, *choice.orders};
    if (name.isEmpty())
        return std::nullopt;
    static const QRegularExpression count(R"(^(\d{1,6})\s*(elements|balls|rollers)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (const auto match = count.match(name); match.hasMatch())
        return Bearing{name, faultOrders(typicalGeometry(match.captured(1).toInt())), true};
    std::vector<double> numbers = numbersAfterWord(name);
    if (name.startsWith("geometry", Qt::CaseInsensitive)) {
        if (numbers.size() == 3)
            numbers.push_back(0);
        if (numbers.size() != 4 || numbers[0] != std::round(numbers[0]) || std::abs(numbers[0]) > 1e6)
            fail("\"%1\" needs the elements, their diameter, the pitch diameter and perhaps the contact angle, with "
                 "decimal points.",
                 name);
        return Bearing{name, faultOrders({int(numbers[0]), numbers[1], numbers[2], numbers[3]})};
    }
    if (name.startsWith("orders", Qt::CaseInsensitive)) {
        if (numbers.size() != 4 || std::ranges::min(numbers) <= 0)
            fail("\"%1\" needs four numbers above 0, with decimal points: BPFO, BPFI, BSF and FTF.", name);
        return Bearing{name, {numbers[0], numbers[1], numbers[2], numbers[3]}};
    }
    return findInCatalogue(name);
}

std::optional<FaultOrders> ordersOf(const BearingChoice& choice) {
    const auto bearing = bearingOf(choice);
    return bearing ? std::optional(bearing->orders) : std::nullopt;
}

std::vector<Bearing> bearingsOf(const BearingChoice& own, const Machine& machine) {
    std::vector<BearingChoice> choices = machine.otherBearings;
    choices.insert(choices.begin(), own);
    std::vector<Bearing> bearings;
    for (const BearingChoice& choice : choices) {
        const auto bearing = bearingOf(choice);
        // Two of a kind cannot be told apart.
        if (bearing && std::ranges::find(bearings, bearing->orders, &Bearing::orders) == bearings.end())
            bearings.push_back(*bearing);
    }
    return bearings;
}

std::vector<FaultLine> faultLines(const BearingChoice& bearing, const std::optional<Sourced>& rpm,
                                  const Machine& machine) {
    std::vector<FaultLine> lines;
    for (const Bearing& one : bearingsOf(bearing, machine)) {
        const QString prefix = lines.empty() ? QString() : one.name + ' ';
        for (const Fault fault : allFaults) {
            if (rpm)
                lines.push_back({fault, prefix + lineName(fault), impactOrder(one.orders, fault) * rpm->value / 60});
        }
    }
    for (const KnownLine& line : machine.lines) {
        if (rpm || !line.isOrder)
            lines.push_back({Fault::None, line.name, line.isOrder ? line.value * rpm->value / 60 : line.value});
    }
    return lines;
}

} // namespace raceway
