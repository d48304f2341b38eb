#include "core/base/language.h"

#include "core/base/text.h"

#include <QTranslator>

namespace raceway {
namespace {

Language current = Language::English;

/// Asked directly, since the command line's help is needed before any application exists.
QTranslator& chinese() {
    static QTranslator translator;
    return translator;
}

} // namespace

void setLanguage(Language language) {
    const bool isThere = language == Language::English || !chinese().isEmpty() || chinese().load(":/raceway_zh_CN.qm");
    current = isThere ? language : Language::English;
}

Language language() {
    return current;
}

QString translate(const char* text) {
    const QString translated = current == Language::Chinese ? chinese().translate("Raceway", text) : QString();
    return translated.isEmpty() ? QString::fromUtf8(text) : translated;
}

} // namespace raceway
