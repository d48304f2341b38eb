#pragma once

// Results and their settings in words, the same on screen, in the terminal and on paper.

#include "core/learning/inference.h"
#include "core/project/analyses.h"

namespace raceway {

using Facts = QList<std::pair<QString, QString>>;

/// `value` to three digits with its unit, if one is known.
QString quantity(double value, const QString& unit);

/// An axis title such as "Amplitude (g, peak)". `scaling` may be empty.
QString axisTitle(const QString& name, const QString& unit, const QString& scaling = {});

/// The same for a spectrum, with its scaling.
QString axisTitle(const QString& name, const Spectrum& spectrum);

/// Such as "2000 to 4000 Hz".
QString inWords(Band band);

/// Channel, rate, length, speed and bearing, each with its source.
Facts factsOf(const Subject& subject);
Facts factsOf(const Waveform& waveform);
Facts factsOf(const RunResult& run);

QString caption(const SpectrumAnalysis& analysis);
QString caption(const Kurtogram& kurtogram);
QString caption(const Cepstrum& cepstrum);
QString caption(const CoherenceAnalysis& analysis);
QString caption(const Scalogram& scalogram);
QString caption(const EnvelopeAnalysis& analysis);
QString caption(const VmdSettings& settings, const Modes& modes);
QString caption(const ModeAnalysis& analysis);
QString caption(const Prediction& prediction);
/// The test accuracy with its split, or that there is none.
QString headline(const RunResult& run);

QList<QStringList> bearingRows(std::span<const Bearing> bearings);

/// A header row and a row for each peak, highest first.
QList<QStringList> peakRows(const SpectrumAnalysis& analysis);

/// A header row, a row for each class and one for the macro means.
QList<QStringList> scoreRows(const QStringList& labels, const Scores& scores);

} // namespace raceway
