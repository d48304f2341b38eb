#pragma once

#include "core/base/names.h"

namespace raceway {

enum class Language { English, Chinese };

/// Each title is in its own language.
constexpr std::array<Named<Language>, 2> languageNames{
    Named<Language>{.value = Language::English, .key = "en", .title = "English"},
    Named<Language>{.value = Language::Chinese, .key = "zh", .title = "简体中文 (模型翻译)"}};

/// Sets what `phrase` translates to. Call it before any other thread runs.
void setLanguage(Language language);
Language language();

} // namespace raceway
