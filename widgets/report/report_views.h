#pragma once

#include "core/project/report_content.h"
#include "widgets/report/page_flow.h"

namespace raceway {

void addFigure(PageFlow& flow, const QString& title, const QString& caption, Figure& figure, int height);

// Each with its cursors and notes.
void addWaveform(PageFlow& flow, const RecordingSection& section);
void addView(PageFlow& flow, const RecordingSection& section, Index index);

} // namespace raceway
