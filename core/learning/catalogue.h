#pragma once

#include "core/learning/recipe.h"

namespace raceway {

/// A model is a row of settings, laid over those of its family at the chosen size.
struct ModelKind {
    const char* key;
    const char* title;
    const char* family; ///< The key of the paper's network whose sizes and training it starts from.
    const char* settings;
    const char* compactSettings = "";
    const char* paperSettings = "";
};

std::span<const ModelKind> modelCatalogue();

/// Throws Error, listing the models, for an unknown key.
const ModelKind& modelKind(const QString& key);

Recipe recipeFor(const QString& model = "scbm-net", Preset preset = Preset::Compact);

/// Such as "SCBM-Net (compact)".
QString titleOf(const Recipe& recipe);

} // namespace raceway
