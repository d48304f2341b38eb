#include "core/base/language.h"
#include "core/base/text.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

#include <algorithm>

using namespace raceway;

namespace {

constexpr const char* root = RACEWAY_FIXTURES "/../../";

// Not raw strings, whose unpaired quotes and brackets can hide the class from moc.
constexpr const char* literal = "\"(?:[^\"\\\\]|\\\\.)*\"";

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The first group of every match.
QStringList captures(const QString& pattern, const QString& text) {
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    QStringList found;
    for (const QRegularExpressionMatch& match : expression.globalMatch(text))
        found << match.captured(1);
    return found;
}

/// The text that adjacent literals spell. Their escapes are also JSON's.
QString spelt(const QString& literals) {
    const QString joined = captures("\"((?:[^\"\\\\]|\\\\.)*)\"", literals).join(QString());
    return QJsonDocument::fromJson("[\"" + joined.toUtf8() + "\"]").array().at(0).toString();
}

/// The literals in the first argument of `phrase` and `fail`, and the titles of Names and of models.
QStringList stringsIn(const QString& path) {
    const QString code = QString::fromUtf8(contentsOf(path));
    QStringList found;
    for (QString argument :
         captures(QString("\\b(?:phrase|fail)\\(((?:%1|[^\",()]|\\([^()]*\\))*)").arg(literal), code)) {
        if (!argument.trimmed().startsWith('"') && !argument.contains('?'))
            argument.remove(QRegularExpression("^[^\"]*\\([^()]*\\)")); // An inner call's literals are keys.
        found << captures(QString("((?:%1\\s*)+)").arg(literal), argument);
    }
    found << captures(QString("\\{\\w+(?:::\\w+)+,\\s*\"[\\w-]+\",\\s*(%1)\\}").arg(literal), code);
    if (path.endsWith("learning/catalogue.cpp"))
        found << captures(QString("^    \\{(?:scbm|tf|\"[\\w-]+\"), (%1)").arg(literal), code);
    std::ranges::transform(found, found.begin(), spelt);
    return found;
}

QStringList interfaceStrings() {
    QStringList found;
    for (const char* folder : {"core", "widgets", "app"}) {
        QDirIterator files(QString(root) + folder, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext())
            found << stringsIn(files.next());
    }
    const QJsonArray lessons = QJsonDocument::fromJson(contentsOf(QString(root) + "resources/lessons.json")).array();
    for (const auto& lesson : lessons) {
        found << lesson.toObject().value("title").toString();
        const QJsonArray steps = lesson.toObject().value("steps").toArray();
        for (const auto& step : steps)
            found << step.toObject().value("text").toString();
    }
    found.removeDuplicates();
    // Words, and the two patterns whose punctuation differs in Chinese.
    return found.filter(QRegularExpression("[A-Za-z]{2}|^%1\\.$|^%1: %2$"));
}

/// Empty if the file is not well formed.
QHash<QString, QString> translations() {
    QXmlStreamReader xml(contentsOf(QString(root) + "translations/raceway_zh_CN.ts"));
    QHash<QString, QString> found;
    QString source;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"source")
            source = xml.readElementText();
        else if (xml.name() == u"translation")
            found.insert(source, xml.readElementText());
    }
    return xml.hasError() ? QHash<QString, QString>() : found;
}

QStringList placeholdersOf(const QString& text) {
    QStringList found = captures("(%\\d+)", text);
    found.sort();
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void everyStringIsTranslatedWithItsPlaceholders() {
        const QStringList sources = interfaceStrings();
        QVERIFY(sources.size() > 1000);
        const QHash<QString, QString> chinese = translations();
        QStringList wrong;
        for (const QString& source : sources) {
            const QString translated = chinese.value(source);
            if (translated.isEmpty() || placeholdersOf(translated) != placeholdersOf(source))
                wrong << source;
        }
        QVERIFY2(wrong.isEmpty(), qPrintable("Not translated, or with other placeholders:\n" + wrong.join('\n')));
    }

    void phrasesFollowTheLanguage() {
        setLanguage(Language::Chinese);
        QCOMPARE(phrase("%1 fault", phrase("Outer race")), QString("外圈故障"));
        QVERIFY(phrase("Usage: raceway-cli COMMAND [OPTIONS]\n\n").startsWith("用法"));
        setLanguage(Language::English);
        QCOMPARE(phrase("%1 fault", phrase("Outer race")), QString("Outer race fault"));
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "language_test.moc"
