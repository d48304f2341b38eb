#pragma once

#include "core/base/job.h"
#include "core/base/names.h"
#include "core/signal/band.h"

namespace raceway {

enum class FilterKind { None, LowPass, HighPass, BandPass, BandStop };

constexpr Names<FilterKind, 5> filterNames{{{FilterKind::None, "none", "None"},
                                            {FilterKind::LowPass, "low-pass", "Low-pass"},
                                            {FilterKind::HighPass, "high-pass", "High-pass"},
                                            {FilterKind::BandPass, "band-pass", "Band-pass"},
                                            {FilterKind::BandStop, "band-stop", "Band-stop"}}};

/// A low-pass filter uses only the high end of `band`, and a high-pass filter only the low end.
struct Filter {
    FilterKind kind = FilterKind::None;
    Band band;

    bool operator==(const Filter&) const = default;
};

/// How one channel is made from another. The steps apply in the order of the fields.
struct Processing {
    double sensitivity = 0; ///< Millivolts for one `sensedUnit`. 0: the samples are not a sensor's voltage.
    QString sensedUnit = "g";
    QString unit; ///< A unit of motion to convert, integrate or differentiate to.
    Filter filter;
    bool prewhiten = false;
    QString tachometer; ///< The channel to track orders by.
    double pulsesPerRevolution = 1;

    bool operator==(const Processing&) const = default;
};

struct Derivation {
    Index channel = 0;
    Processing processing;
};

} // namespace raceway
