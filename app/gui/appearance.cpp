#include "app/gui/appearance.h"

#include "app/gui/user_settings.h"
#include "core/base/language.h"
#include "widgets/style/theme.h"

#include <QActionGroup>
#include <QLibraryInfo>
#include <QTranslator>

namespace raceway {
namespace {

bool prefersDark() {
    return userSettings().value("theme") == "dark";
}

void addChoice(QMenu* menu, QActionGroup* group, const QString& title, const QString& name, bool checked,
               const std::function<void()>& choose) {
    QAction* action = group->addAction(menu->addAction(title, menu, choose));
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(checked);
}

} // namespace

void applyUserAppearance() {
    const QString chosen = qEnvironmentVariable("RACEWAY_LANGUAGE", userSettings().value("language").toString());
    const QLocale system;
    setLanguage(
        valueOf(languageNames, chosen)
            .value_or(system.script() == QLocale::SimplifiedChineseScript ? Language::Chinese : Language::English));
    // Qt's own words, for its dialogs.
    auto* qtWords = new QTranslator(qApp);
    if (language() == Language::Chinese &&
        qtWords->load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qtWords);
    theme::apply({.dark = prefersDark()});
}

void addAppearanceMenus(QMenu* menu, const std::function<void(const QString&)>& inform) {
    auto* themes = new QActionGroup(menu);
    for (const bool dark : {false, true}) {
        addChoice(menu, themes, dark ? phrase("&Dark theme") : phrase("&Light theme"),
                  dark ? "darkTheme" : "lightTheme", dark == prefersDark(), [dark] {
                      userSettings().setValue("theme", dark ? "dark" : "light");
                      theme::apply({dark, theme::current().textScale});
                  });
    }
    menu->addSeparator();
    auto* languages = new QActionGroup(menu);
    for (const auto& name : languageNames) {
        addChoice(menu, languages, name.title, name.key, name.value == language(), [inform, key = name.key] {
            userSettings().setValue("language", key);
            inform(phrase("The language changes when Raceway next starts."));
        });
    }
}

} // namespace raceway
