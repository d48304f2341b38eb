#pragma once

#include "core/base/job.h"

#include <string_view>
#include <vector>

namespace raceway {

constexpr Index bestCompression = 1032;     ///< Of zlib.
constexpr Index matHeaderBytes = 128;       ///< From version 5 on.
constexpr Index matSubsystemOffsetAt = 116; ///< Where the header gives the place of the data of objects, in 8 bytes.

/// Whether `bytes` begin like a MAT file of any version.
bool looksLikeMat(std::string_view bytes);

/// A variable at the top level of a version 5 file.
struct MatElement {
    std::string_view stored; ///< Its zlib stream, or the variable itself from its tag on.
    bool isCompressed = false;
    Index plainBytes = 0;
};

/// Throws Error when a version 4 or 5 file holds less than it declares: matio would pad it with zeros and report
/// success. HDF5 checks version 7.3 itself. Returns the variables of a version 5 file. A compressed one is left to be
/// checked once inflated, unless it is large enough to pass the limit on samples.
std::vector<MatElement> checkMatStructure(std::string_view bytes, const Job& job);

[[noreturn]] void failMatDamaged();

} // namespace raceway
