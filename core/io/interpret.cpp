#include "core/io/interpret.h"

#include "core/io/files.h"
#include "core/io/time_axis.h"
#include "core/io/units.h"
#include "core/signal/statistics.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace raceway {
namespace {

/// A rate below this with no unit stated is more likely in kHz, or from milliseconds, than true.
constexpr double lowestUnitlessRateHz = 100;

/// A rate or speed that the file states, for the channels within `scope` (a path, empty for the whole file).
struct Statement {
    Sourced figure;
    QString scope;
    Index length = 0;       ///< For a time axis: only channels of this length. Otherwise 0.
    bool exclusive = false; ///< Not even for want of any other statement does it hold outside its scope.
    std::span<const double> unevenTimes;

    bool covers(const QString& name) const {
        return (name + '.').startsWith(scope) ||
               (!scope.isEmpty() && name.startsWith(scope.chopped(1) + "(") && exclusive);
    }
};

struct Statements {
    std::vector<Statement> rates;
    std::vector<Statement> speeds;
    bool timeIsFaulty = false;
};

QString scopeOf(const QString& name) {
    return name.left(name.lastIndexOf('.') + 1);
}

bool isNamed(const QString& name, const QRegularExpression& pattern) {
    return pattern.match(bareName(name)).hasMatch();
}

std::optional<double> rpmFrom(const QString& name, const QString& unit, double value) {
    static const QRegularExpression speed("^(shaft|rotation|rotational|rotating|running|motor)?(speed|rate|freq)");
    if (unit == "rpm" || bareName(name).endsWith("rpm"))
        return value;
    if (unit == "Hz" && isNamed(name, speed) && !bareName(name).startsWith("rate") &&
        !bareName(name).startsWith("freq"))
        return 60 * value;
    return std::nullopt;
}

/// False when the scalar is neither a rate nor a speed.
bool readScalar(const Scalar& scalar, Statements& statements, QStringList& notes) {
    static const QRegularExpression rate("^(fs|sr|srate|rate|fsamp(le)?|samp(le|ling)?(rate|freq|frequency)|"
                                         "samplespersecond|abtastrate|采样率|采样频率)(hz)?$");
    static const QRegularExpression interval(
        "^(dt|delta[tx]|(x|wf)?increment|timestep|sampl(e|ing)(interval|period))$");
    const QString unit = canonicalUnit(scalar.unit.isEmpty() ? unitInName(scalar.name) : scalar.unit);
    const QString source = phrase("\"%1\" in the file", scalar.name);
    if (!std::isfinite(scalar.value) || scalar.value <= 0)
        return false;
    if (const auto rpm = rpmFrom(scalar.name, unit, scalar.value)) {
        statements.speeds.push_back({{*rpm, source}, scopeOf(scalar.name), 0, scalar.isAttribute});
        return true;
    }
    const bool isRate = isNamed(scalar.name, rate);
    if (!isRate && !isNamed(scalar.name, interval))
        return false;
    const double hz =
        isRate ? scalar.value * (unit == "kHz" ? 1000 : 1) : 1 / (scalar.value * secondsIn(unit).value_or(1));
    if (hz >= lowestUnitlessRateHz || !unit.isEmpty())
        statements.rates.push_back({{number(hz, 10).toDouble(), source}, scopeOf(scalar.name), 0, scalar.isAttribute});
    else
        notes << phrase("\"%1\" is %2 and has no unit, so it was not used for the sample rate.", scalar.name,
                        scalar.value);
    return true;
}

bool isConstant(const Column& column) {
    return column.exact.empty() &&
           std::ranges::adjacent_find(column.values, std::not_equal_to()) == column.values.end();
}

bool countsRows(const Column& column) {
    const auto notNext = [](double a, double b) { return b != a + 1; };
    return !column.exact.empty() && std::ranges::adjacent_find(column.exact, notNext) == column.exact.end();
}

void unwrapMidnight(std::vector<double>& seconds) {
    constexpr double day = 86400;
    for (std::size_t i = 1; i < seconds.size(); ++i)
        seconds[i] += day * std::round((seconds[i - 1] - seconds[i]) / day);
}

/// False when the column is not an axis.
bool readAxis(Column& column, TimeUnit timeUnit, Statements& statements, QStringList& notes) {
    static const QRegularExpression timeWord("^(t|.*time.*|.*zeit.*|temps|tiempo|tempo|.*时间.*|sec|seconds?|"
                                             "millis|micros|ms|us|s|elapsed.*|date|xvalue|xaxis)$");
    static const QRegularExpression plainTime("^(t|time|timestamp)$");
    static const QRegularExpression counter("^(|i|n|k|x|id|no|nr|idx|index|row|count|samples?|sample(no|number|index)|"
                                            "unnamed0|sequence)$");
    const QString name = column.name.isEmpty() ? phrase("the first column") : '"' + column.name + '"';
    auto unitSeconds = secondsIn(column.unit.isEmpty() ? canonicalUnit(bareName(column.name)) : column.unit);
    const bool rises = !column.exact.empty();
    const bool isTime = column.role == ColumnRole::Time || column.isClock ||
                        (rises && (unitSeconds || isNamed(column.name, timeWord))) ||
                        (column.leadsTable && isNamed(column.name, plainTime));
    // A few rising numbers are no evidence of an axis.
    if (!isTime && column.size() < shortestExcerpt)
        return false;
    if (!isTime && countsRows(column) && (column.leadsTable || isNamed(column.name, counter)))
        return true;
    const bool isUnnamedLead = column.leadsTable && (!column.table.isEmpty() || isNamed(column.name, counter));
    if (!isTime && !(rises && isUnnamedLead && std::ranges::is_sorted(column.exact)))
        return false;

    if (timeUnit != TimeUnit::Auto)
        unitSeconds = secondsIn(canonicalUnit(nameOf(timeUnitNames, timeUnit).key));
    if (column.exact.empty())
        column.exact.assign(column.values.begin(), column.values.end());
    column.values = {};
    if (column.isClock)
        unwrapMidnight(column.exact);
    const RateFit fit = fitRate(column.exact);
    const double hz = fit.rate.value_or(0) / (column.isClock ? 1 : unitSeconds.value_or(1));
    if (!fit.rate) {
        statements.timeIsFaulty = true;
        notes << phrase("The time in %1 gives no sample rate: %2.", name, fit.problem);
    } else if (column.isClock || unitSeconds || hz >= lowestUnitlessRateHz) {
        const QString source = column.isClock || unitSeconds ? phrase("the time in %1", name)
                                                             : phrase("%1, read as time in seconds", name);
        const QString scope = column.table.isEmpty() ? scopeOf(column.name) : column.table + '(';
        statements.rates.push_back({{hz, source},
                                    scope,
                                    column.size(),
                                    !column.table.isEmpty(),
                                    fit.uneven ? column.exact : std::span<const double>()});
        if (fit.uneven)
            notes << resamplingNote(name, hz);
    } else {
        notes << phrase("The time in %1 has no unit, and its step of %2 is too long for seconds. Give its unit "
                        "(--time-unit) or the rate.",
                        name, 1 / hz);
    }
    return true;
}

/// The statement of the narrowest scope around `name`, or failing that any other, unless such statements disagree.
std::optional<Statement> settle(std::vector<Statement> statements, const QString& name, Index length,
                                QStringList& notes) {
    std::erase_if(statements, [&](const Statement& statement) {
        return (statement.exclusive && !statement.covers(name)) ||
               (statement.length > 0 && length > statement.length) ||
               (statement.length > 0 && 2 * length < statement.length);
    });
    const auto closeness = [&](const Statement& statement) {
        return statement.covers(name) ? statement.scope.count('.') : -1;
    };
    if (statements.empty())
        return std::nullopt;
    const Statement& best = *std::ranges::max_element(statements, {}, closeness);
    for (const Statement& other : statements) {
        if (closeness(other) == closeness(best) && std::abs(other.figure.value / best.figure.value - 1) > 0.005) {
            notes << phrase("The file disagrees with itself: %1 gives %2, and %3 gives %4.", best.figure.source,
                            best.figure.value, other.figure.source, other.figure.value);
            return std::nullopt;
        }
    }
    const auto uneven = std::ranges::find_if(statements, [](const Statement& one) { return !one.unevenTimes.empty(); });
    return uneven == statements.end() ? best : *uneven;
}

void assignRoles(FileContents& contents, const ImportChoices& choices) {
    for (const auto& [place, role] : choices.roles) {
        if (place < 1 || place > std::ssize(contents.columns))
            fail("There is no column %1: it has %2 columns of numbers.", place, contents.columns.size());
        Column& column = contents.columns[place - 1];
        column.role = role;
        column.unit = role == ColumnRole::Speed ? "rpm" : column.unit;
    }
}

/// Whether the column is an axis or states a constant, and so is no channel.
bool readIfNoChannel(Column& column, TimeUnit timeUnit, Statements& statements, QStringList& notes) {
    if (column.role == ColumnRole::Signal)
        return false;
    if (column.role != ColumnRole::Speed && readAxis(column, timeUnit, statements, notes))
        return true;
    if (isConstant(column) && readScalar({column.name, column[0], column.unit}, statements, notes))
        return true;
    if (column.leadsTable && !column.exact.empty() && (column.unit == "Hz" || bareName(column.name).startsWith("freq")))
        fail("It holds a spectrum (\"%1\" is its first column), not a time signal.", column.name);
    return false;
}

} // namespace

Recording interpret(FileContents contents, const ImportChoices& choices) {
    assignRoles(contents, choices);
    Recording recording{.notes = contents.notes};
    Statements statements;
    for (const Scalar& scalar : contents.scalars)
        readScalar(scalar, statements, recording.notes);

    Index longest = 0;
    QStringList names;
    for (Column& column : contents.columns) {
        const bool alone = contents.columns.size() == 1 && !column.isClock;
        if (column.size() < 2 || column.role == ColumnRole::Ignore ||
            (!alone && readIfNoChannel(column, choices.timeUnit, statements, recording.notes)))
            continue;
        const bool isRamp = !column.exact.empty() && std::ranges::is_sorted(column.exact);
        column.round();
        const auto rpm = rpmFrom(column.name, column.unit, mean(column.values));
        if (rpm > 0 && !alone)
            statements.speeds.push_back({{*rpm, phrase("the mean of \"%1\"", column.name)}, scopeOf(column.name)});
        const bool incidental = isConstant(column) || isRamp || rpm;
        names << unusedName(column.name.isEmpty() ? phrase("Channel %1", names.size() + 1) : column.name, names);
        longest = std::max(longest, column.size());
        recording.channels.push_back({.name = names.back(),
                                      .samples = Samples(std::move(column.values)),
                                      .unit = column.unit,
                                      .rateHz = column.rateHz,
                                      .incidental = incidental});
    }
    if (recording.channels.empty())
        fail("It holds no signal: no vector or column of two or more numbers, apart from time. %1",
             recording.notes.join(' '));

    for (Channel& channel : recording.channels) {
        channel.incidental = channel.incidental || 8 * channel.samples.size() < longest;
        const auto rate = statements.timeIsFaulty || channel.rateHz
                              ? std::nullopt
                              : settle(statements.rates, channel.name, channel.samples.size(), recording.notes);
        if (!rate)
            continue;
        channel.rateHz = rate->figure;
        if (!rate->unevenTimes.empty())
            channel.samples = Samples(evenlySpaced(channel.samples.all(), rate->unevenTimes));
    }
    const Channel& main = recording.channels[findChannel(recording)];
    if (const auto speed = settle(statements.speeds, main.name, main.samples.size(), recording.notes))
        recording.rpm = speed->figure;
    recording.notes.removeDuplicates();
    return recording;
}

} // namespace raceway
