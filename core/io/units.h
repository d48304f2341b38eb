#pragma once

#include <QString>

#include <optional>

namespace raceway {

/// The usual spelling of a unit ("m/s^2" and "[m/s2]" give "m/s²"), or nothing when `text` is not a known unit.
QString canonicalUnit(const QString& text);

/// The same, but a unit that is not known stays as it is written.
QString usualSpelling(const QString& text);

/// The unit at the end of a name such as "Accel (g)", "t [ms]" or "accel_g", if any.
QString unitInName(const QString& name);

/// `name` without its path, unit, spaces and punctuation, in lower case: "run.Sample_Rate (Hz)" gives "samplerate".
QString bareName(const QString& name);

/// Seconds in one of a canonical `unit`, if it is a unit of time.
std::optional<double> secondsIn(const QString& unit);

} // namespace raceway
