#pragma once

#include <QMenu>

namespace raceway {

/// Applies the language and the theme that the user chose before. Call it before making a window.
void applyUserAppearance();

/// Adds the choices of theme and language. `inform` is told what needs a restart.
void addAppearanceMenus(QMenu* menu, const std::function<void(const QString&)>& inform);

} // namespace raceway
