#pragma once

// Options that the commands which learn share, and what they mean.

#include "app/cli/options.h"
#include "core/learning/trainer.h"

namespace raceway::cli {

Options noiseOptions();
Options trainingOptions();
QCommandLineOption deviceOption();

Dataset openDataset(const QString& name, const Arguments& arguments, std::optional<double> rateHz = std::nullopt);
std::optional<Noise> noiseOf(const Arguments& arguments);
DeviceChoice deviceOf(const Arguments& arguments);
/// What --set and its short forms say, as `applySettings` takes it.
QString settingsOf(const Arguments& arguments);
TrainRequest trainRequestOf(const Arguments& arguments);

} // namespace raceway::cli
