#pragma once

#include "core/datasets/inputs.h"
#include "core/learning/classifier.h"

#include <QMap>

namespace raceway {

struct Schedule {
    enum class Rate { Constant, Step, OneCycle };

    Rate rate = Rate::Step; ///< Step divides the rate by ten every ten epochs.
    double learningRate = 1e-4;
    Index batch = 32;
    Index epochs = 50;
    /// When above 0, replaces `epochs`: this many steps, or three epochs if that is more.
    Index steps = 0;
    Index patience = 5; ///< Checks without a better validation accuracy before stopping. 0: never stop early.
    bool augment = false;
};

enum class Preset { Compact, Paper };

constexpr Names<Preset, 2> presetNames{
    {{Preset::Compact, "compact", "Compact"}, {Preset::Paper, "paper", "Paper size"}}};

/// Everything that defines a model before it is trained.
struct Recipe {
    QString model;
    Preset preset = Preset::Compact;
    InputSpec input;
    NetworkSpec network;
    Schedule schedule;
};

/// Changes the setting called `key`. Throws Error for an unknown key, or a value outside its range.
void applySetting(Recipe& recipe, const QString& key, const QString& value);

/// Applies "key=value" pairs that are parted by spaces.
void applySettings(Recipe& recipe, const QString& pairs);

/// Every setting by its key, as `applySetting` takes it.
QMap<QString, QString> settingsOf(const Recipe& recipe);

/// Throws Error when the settings contradict each other.
void checkRecipe(const Recipe& recipe);

} // namespace raceway
