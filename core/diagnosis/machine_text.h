#pragma once

// A machine's other bearings and known lines as one line of text each, with semicolons between the items.

#include "core/signal/machine.h"

namespace raceway {

/// Such as "6203; 12 elements". The names are checked only when they are used.
std::vector<BearingChoice> parseBearings(const QString& text);

/// Such as "gear mesh 23x; mains 50 Hz". Throws Error for an item that ends in neither x nor Hz.
std::vector<KnownLine> parseKnownLines(const QString& text);

QString spell(const std::vector<BearingChoice>& bearings);
QString spell(const std::vector<KnownLine>& lines);

} // namespace raceway
