#pragma once

#include "core/io/file_contents.h"

namespace raceway {

struct RateFit {
    std::optional<double> rate; ///< Samples in one unit of the axis.
    bool uneven = false;        ///< The samples must be resampled to have that rate.
    QString problem;            ///< Why there is no rate.
};

/// Fits a line to time stamps, which may be rounded or jittered, and gives the roundest rate that they allow.
/// Gaps and steps backward give no rate.
RateFit fitRate(std::span<const double> times);

/// `values`, taken at `times`, at as many even steps over the same stretch, on cubics through the nearest four.
std::vector<float> evenlySpaced(std::span<const float> values, std::span<const double> times);

/// What to tell the user once that has been done.
QString resamplingNote(const QString& axis, double rateHz);

/// Gives `column` its rate from its own stamps in seconds, resampling it if they are uneven, or else adds a note.
void timeByStamps(Column& column, std::span<const double> seconds, QStringList& notes);

/// The same from a step in seconds as it is written: "0.000977" means 1,024 Hz, and "0.000083" is too coarse to tell.
void timeByStep(Column& column, const QString& step, QStringList& notes);

} // namespace raceway
