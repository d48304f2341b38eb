#pragma once

// One measuring point over time: indicators for each recording, and alarms that are learnt from the early ones.

#include "core/diagnosis/diagnose.h"
#include "core/signal/series.h"

#include <QDateTime>

namespace raceway {

enum class Indicator { Rms, Kurtosis, CrestFactor, Outer, Inner, Ball, Cage };

constexpr Names<Indicator, 7> indicatorNames{{{Indicator::Rms, "rms", "RMS"},
                                              {Indicator::Kurtosis, "kurtosis", "Kurtosis"},
                                              {Indicator::CrestFactor, "crest_factor", "Crest factor"},
                                              {Indicator::Outer, "outer", "Outer race"},
                                              {Indicator::Inner, "inner", "Inner race"},
                                              {Indicator::Ball, "ball", "Ball"},
                                              {Indicator::Cage, "cage", "Cage"}}};

/// None for the first three.
Fault faultOf(Indicator indicator);

using IndicatorValues = std::array<std::optional<double>, indicatorNames.size()>;

struct TrendPoint {
    QString path;
    Index entry = 0; ///< Its place among the inputs, before they were put in order.
    QDateTime time;  ///< Invalid unless every recording's name holds a date.
    /// A fault's is the root sum of squares of the envelope at its first three harmonics, and needs speed and bearing.
    /// A silent recording has none.
    IndicatorValues values;
    Diagnosis diagnosis;
    Series spectrum; ///< The highest amplitude in each of a few hundred bands.
    QString unit;
    std::vector<Indicator> alarms;
};

struct Trend {
    std::vector<TrendPoint> points; ///< Oldest first.
    Index learntFrom = 0;           ///< The first points, which are taken to be healthy. 0 when there are too few.
    IndicatorValues limits;
    std::optional<Index> firstAlarm;
    Fault alarmFault = Fault::None; ///< What the first alarm points to, if anything.
    QStringList problems;           ///< What weakens the trend.
    QStringList unread;             ///< Why files are missing from it.
};

TrendPoint measureTrendPoint(const Recording& recording, Index channel, std::optional<Span> span, const Job& job = {});

/// The date and time in a name such as "2004.02.16.04.32.39" or "pump_2026-03-01T0930.csv", as UTC. Year first only,
/// since any other order is ambiguous.
QDateTime timeInName(const QString& name);

/// Orders the points by the dates in their names, or keeps their order, and raises the alarms. `baseline` is the
/// number of early points to learn from; 0 takes the first quarter. Throws Error when their units differ.
Trend assembleTrend(std::vector<TrendPoint> points, Index baseline = 0);

} // namespace raceway
