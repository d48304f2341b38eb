#pragma once

#include "core/project/report_content.h"

namespace raceway {

/// With the program's version and the views' settings.
Appendix startAppendix(const ViewSettings& settings);

/// Each reads the files again for their SHA-256.
void addToAppendix(Appendix& appendix, const Subject& subject, const Job& job);
void addToAppendix(Appendix& appendix, const BatchRequest& request, const Trend& trend, const Job& job);
void addToAppendix(Appendix& appendix, const Model& model);

} // namespace raceway
