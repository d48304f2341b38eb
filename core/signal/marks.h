#pragma once

// What a user has placed on a plot. Places are in the plot's base unit, seconds or Hz, whatever its axis shows.

#include "core/base/names.h"

#include <vector>

namespace raceway {

struct Cursor {
    enum class Kind { Single, Harmonic, Sideband, Difference };

    Kind kind = Kind::Single;
    double at = 0;
    std::optional<double> second; ///< The first sideband, or the far end of a difference.

    bool operator==(const Cursor&) const = default;
};

constexpr Names<Cursor::Kind, 4> cursorNames{{{Cursor::Kind::Single, "single", "Cursor"},
                                              {Cursor::Kind::Harmonic, "harmonic", "Harmonics"},
                                              {Cursor::Kind::Sideband, "sideband", "Sidebands"},
                                              {Cursor::Kind::Difference, "difference", "Difference"}}};

struct Note {
    double at = 0;
    QString text;

    bool operator==(const Note&) const = default;
};

struct Marks {
    std::optional<Cursor> cursor;
    std::vector<Note> notes;

    bool operator==(const Marks&) const = default;
};

} // namespace raceway
