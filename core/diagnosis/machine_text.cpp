#include "core/diagnosis/machine_text.h"

#include "core/io/headed_table.h"

#include <QRegularExpression>

namespace raceway {
namespace {

QStringList itemsOf(const QString& text) {
    static const QRegularExpression separator(R"(\s*;\s*)");
    return text.simplified().split(separator, Qt::SkipEmptyParts);
}

} // namespace

std::vector<BearingChoice> parseBearings(const QString& text) {
    std::vector<BearingChoice> bearings;
    for (const QString& item : itemsOf(text))
        bearings.push_back({item});
    return bearings;
}

std::vector<KnownLine> parseKnownLines(const QString& text) {
    static const QRegularExpression pattern(R"(^(?:(.*?)[\s=:]+)?([\d.,]+)\s*(x|×|Hz)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    std::vector<KnownLine> lines;
    for (const QString& item : itemsOf(text)) {
        const auto match = pattern.match(item);
        if (!match.hasMatch())
            fail("The line \"%1\" must end in a multiple of shaft speed or in Hz, as \"gear mesh 23x\" and \"mains 50 "
                 "Hz\" do.",
                 item);
        lines.push_back({match.captured(1).isEmpty() ? phrase("known line") : match.captured(1),
                         positiveNumber(match.captured(2), "The line", false).value(), match.capturedLength(3) == 1});
    }
    return lines;
}

QString spell(const std::vector<BearingChoice>& bearings) {
    QStringList items;
    std::ranges::transform(bearings, std::back_inserter(items), &BearingChoice::name);
    return items.join("; ");
}

QString spell(const std::vector<KnownLine>& lines) {
    QStringList items;
    for (const KnownLine& line : lines)
        items << line.name + ' ' + number(line.value, 10) + (line.isOrder ? "x" : " Hz");
    return items.join("; ");
}

} // namespace raceway
