#pragma once

#include <QSettings>

namespace raceway {

/// What the window remembers for this user, apart from any project.
inline QSettings userSettings() {
    return {QSettings::IniFormat, QSettings::UserScope, "raceway", "raceway"};
}

} // namespace raceway
