#pragma once

#include "app/cli/commands.h"
#include "core/project/captions.h"

#include <QJsonArray>

namespace raceway::cli {

/// A line on standard output, and one on standard error. Control characters from a user's file are made harmless.
void print(const QString& text);
void warn(const QString& text);

/// The first column to the left, the others to the right.
QString aligned(const QList<QStringList>& rows, bool allLeft = false);
QString aligned(const Facts& facts);

QJsonValue orNull(const std::optional<Sourced>& figure);

/// The highest peaks under "peaks", and as a table that names any fault line near them.
Answer answerFor(const SpectrumAnalysis& analysis);
QJsonObject toJson(const Diagnosis& diagnosis);
Answer answerFor(const RunResult& run);

/// Writes progress to standard error, at most one line every few seconds.
RunControl printingProgress();

} // namespace raceway::cli
