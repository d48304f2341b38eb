#pragma once

#include "core/base/job.h"
#include "core/base/names.h"

#include <map>

namespace raceway {

enum class Separator { Auto, Comma, Semicolon, Tab, Space, Bar };
enum class DecimalMark { Auto, Point, Comma };
enum class TimeUnit { Auto, Seconds, Milliseconds, Microseconds, Nanoseconds };
enum class ColumnRole { Auto, Signal, Time, Speed, Ignore };

constexpr Names<Separator, 6> separatorNames{{{Separator::Auto, "auto", "Automatic"},
                                              {Separator::Comma, "comma", "Comma"},
                                              {Separator::Semicolon, "semicolon", "Semicolon"},
                                              {Separator::Tab, "tab", "Tab"},
                                              {Separator::Space, "space", "Spaces"},
                                              {Separator::Bar, "bar", "Vertical bar"}}};
constexpr Names<DecimalMark, 3> decimalNames{{{DecimalMark::Auto, "auto", "Automatic"},
                                              {DecimalMark::Point, "point", "Point"},
                                              {DecimalMark::Comma, "comma", "Comma"}}};
constexpr Names<TimeUnit, 5> timeUnitNames{{{TimeUnit::Auto, "auto", "Automatic"},
                                            {TimeUnit::Seconds, "s", "Seconds"},
                                            {TimeUnit::Milliseconds, "ms", "Milliseconds"},
                                            {TimeUnit::Microseconds, "us", "Microseconds"},
                                            {TimeUnit::Nanoseconds, "ns", "Nanoseconds"}}};
constexpr Names<ColumnRole, 5> roleNames{{{ColumnRole::Auto, "auto", "Automatic"},
                                          {ColumnRole::Signal, "signal", "Signal"},
                                          {ColumnRole::Time, "time", "Time"},
                                          {ColumnRole::Speed, "rpm", "Speed (rpm)"},
                                          {ColumnRole::Ignore, "ignore", "Ignore"}}};

/// A user's answers to what a file leaves open.
struct ImportChoices {
    Separator separator = Separator::Auto;
    DecimalMark decimal = DecimalMark::Auto;
    TimeUnit timeUnit = TimeUnit::Auto;
    std::map<Index, ColumnRole> roles; ///< By place among the columns of numbers, from 1.

    bool operator==(const ImportChoices&) const = default;
};

} // namespace raceway
