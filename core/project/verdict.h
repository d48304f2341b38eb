#pragma once

// A diagnosis in words, the same on screen, in the terminal and on paper.

#include "core/diagnosis/diagnose.h"

namespace raceway {

/// One sentence.
QString verdictOf(const Diagnosis& diagnosis);
/// The same without the severity.
QString findingsOf(const Diagnosis& diagnosis);
/// What to do next.
QString actionFor(const Diagnosis& diagnosis);
/// A word or two, for a table.
QString shortVerdictOf(const Diagnosis& diagnosis);
/// outer, inner, ball, cage, none or inconclusive.
QString faultKeyOf(const Diagnosis& diagnosis);
/// The refined speed and the overall velocity, as far as they are known.
QStringList remarksOn(const Diagnosis& diagnosis);

/// One statement, and where to look to check it.
struct Evidence {
    QString text;
    Finding finding;
    Cursor cursor; ///< On the envelope spectrum, or with `onWaveform` on the waveform.
    bool onWaveform = false;
};

/// For each finding, or without any for each family of lines.
std::vector<Evidence> evidenceOf(const Diagnosis& diagnosis);

} // namespace raceway
