#include "core/io/import_preview.h"

#include "core/io/files.h"
#include "core/io/public_sets.h"
#include "core/io/text_cells.h"
#include "core/io/text_reader.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace raceway {
namespace {

constexpr Index rowsShown = 40;

QStringList firstLines(std::string_view text) {
    QStringList lines;
    while (!text.empty() && lines.size() < rowsShown)
        lines << cellText(takeLine(text).substr(0, 400));
    return lines;
}

} // namespace

ImportPreview previewImport(const QString& path, const ImportChoices& choices) {
    ImportPreview preview;
    try {
        MappedFile file(path);
        const std::string_view whole = file.text();
        preview.lines = firstLines(whole);
        std::string_view rest = whole.substr(std::min<std::size_t>(whole.size(), 1 << 21));
        takeLine(rest);
        FileContents contents = readText(whole.substr(0, whole.size() - rest.size()), choices);
        preview.table.resize(1 + rowsShown);
        for (const Column& column : contents.columns) {
            preview.table[0] << (column.name.isEmpty() ? toText(preview.table[0].size() + 1) : column.name);
            for (Index row = 0; row < rowsShown; ++row)
                preview.table[1 + row] << (row < column.size() ? number(column[row], column.exact.empty() ? 7 : 13)
                                                               : QString());
        }
        preview.recording = interpretWithPublicSets(std::move(contents), path, choices);
    } catch (const Error& error) {
        preview.problem = describe(error);
    }
    return preview;
}

QString shapeOf(const QString& path) {
    MappedFile file(path);
    if (formatOf(file) != FileFormat::Text)
        return {};
    static const QRegularExpression numbers(R"( *[-+]?\d+(\.\d*)?([eE][-+]?\d+)?)");
    QStringList patterns = firstLines(file.text()).replaceInStrings(numbers, "0");
    patterns.removeDuplicates();
    return QCryptographicHash::hash(patterns.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(24);
}

} // namespace raceway
