#pragma once

// The bearings that ship with Raceway, and those that the user has added in a CSV file of their own.

#include "core/diagnosis/bearing.h"

namespace raceway {

/// Where the user's bearings are kept. It need not exist.
QString userCataloguePath();

/// The user's bearings, then the shipped ones that they do not replace. Throws Error when the user's file is spoilt.
std::vector<Bearing> bearingCatalogue();

/// Those whose name or source holds every word of `query`, ignoring case.
std::vector<Bearing> searchCatalogue(const QString& query);

/// Ignores case, spaces, and suffixes for seals and clearance. Throws Error when it is not listed.
Bearing findInCatalogue(const QString& designation);

/// Reads a CSV with the column `name` and either the geometry or the four orders. Throws Error naming the line.
std::vector<Bearing> readCatalogue(const QString& path);

/// Saves `bearings` among the user's, in place of any with the same names.
void addToCatalogue(const std::vector<Bearing>& bearings);

} // namespace raceway
