#include "widgets/report/page_flow.h"

#include <QTextLayout>

namespace raceway {
namespace {

QTextOption wrapping(Qt::Alignment alignment = Qt::AlignLeft) {
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

} // namespace

PageFlow::PageFlow(PaperSize paper)
    : pageSize_(paper == PaperSize::A4 ? QSize(794, 1123) : QSize(816, 1056)),
      contentHeight_(pageSize_.height() - 133) {}

void PageFlow::newPage() {
    if (painter_.isActive())
        painter_.end();
    painter_.begin(&pages_.emplace_back().addLayer());
    y_ = 0;
}

void PageFlow::makeRoom(int height) {
    if (pages_.empty() || (y_ > 0 && y_ + height > contentHeight_))
        newPage();
}

int PageFlow::heightOf(const QString& text, const QFont& font, int width) const {
    QPicture scratch;
    QPainter measure(&scratch);
    measure.setFont(font);
    return qCeil(measure.boundingRect(QRectF(0, 0, width, contentHeight_), text, wrapping()).height());
}

void PageFlow::write(const QString& text, const QFont& font, QColor colour, QRect box, Qt::Alignment alignment) {
    painter_.setFont(font);
    painter_.setPen(colour);
    painter_.drawText(box.adjusted(0, 0, 0, contentHeight_), text, wrapping(alignment));
}

void PageFlow::block(const QString& text, const QFont& font, QColor colour, int spaceAfter, int left, int width) {
    if (text.isEmpty())
        return;
    // Line by line, so that a long text runs on to the next page.
    QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), font);
    layout.setTextOption(wrapping());
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        makeRoom(qCeil(line.height()));
        painter_.setFont(font);
        painter_.setPen(colour);
        painter_.drawText(QPointF(left, y_ + line.ascent()),
                          layout.text().mid(line.textStart(), line.textLength()).trimmed());
        y_ += qCeil(line.height());
    }
    y_ += spaceAfter;
}

void PageFlow::chapter(const QString& title, const QString& subtitle, const QImage& logo) {
    newPage();
    const QSize logoSize = logo.isNull() ? QSize(0, 0) : logo.size().scaled(170, 52, Qt::KeepAspectRatio);
    if (!logo.isNull())
        painter_.drawImage(QRect({contentWidth - logoSize.width(), 0}, logoSize), logo);
    block(title, theme::font(22, QFont::DemiBold), theme::ink, 2, 0, contentWidth - logoSize.width() - 12);
    block(subtitle, theme::font(12), theme::muted, 0, 0, contentWidth - logoSize.width() - 12);
    y_ = std::max(y_, logoSize.height());
    painter_.fillRect(0, y_ + 8, contentWidth, 2, theme::accent);
    y_ += 22;
}

void PageFlow::banner(const QString& text, QColor colour) {
    const QFont font = theme::font(17, QFont::DemiBold);
    const int height = std::min(heightOf(text, font, contentWidth - 28), contentHeight_ / 2) + 20;
    makeRoom(height + 6);
    painter_.fillRect(0, y_ += 6, contentWidth, height, theme::panel);
    painter_.fillRect(0, y_, 5, height, colour);
    y_ += 10;
    block(text, font, theme::ink, 20, 18, contentWidth - 28);
}

void PageFlow::list(const Facts& facts, int pixels) {
    constexpr int nameWidth = 132;
    for (const auto& [name, value] : facts) {
        if (value.isEmpty())
            continue;
        const int nameHeight = heightOf(name, theme::font(pixels), nameWidth - 8);
        makeRoom(nameHeight + pixels);
        write(name, theme::font(pixels), theme::muted, {0, y_, nameWidth - 8, nameHeight});
        const auto start = std::pair(pages_.size(), y_ + nameHeight);
        block(value, theme::font(pixels), theme::ink, 0, nameWidth, contentWidth - nameWidth);
        y_ = std::max(start, std::pair(pages_.size(), y_)).second + pixels / 2;
    }
}

void PageFlow::heading(const QString& title, const QString& caption, int following) {
    makeRoom(36 + heightOf(caption, theme::font(11), contentWidth) + following);
    y_ += y_ > 0 ? 10 : 0;
    block(title, theme::font(14, QFont::DemiBold), theme::ink, 2);
    note(caption);
}

void PageFlow::note(const QString& text) {
    block(text, theme::font(11), theme::muted, 4);
}

void PageFlow::paragraph(const QString& text) {
    block(text, theme::font(12), theme::ink, 8);
}

void PageFlow::facts(const Facts& facts) {
    constexpr int nameWidth = 84;
    constexpr int columnWidth = contentWidth / 2;
    const QFont font = theme::font(11);
    for (qsizetype first = 0; first < facts.size(); first += 2) {
        const Facts pair = facts.mid(first, 2);
        int height = 0;
        for (const auto& fact : pair)
            height = std::max(height, heightOf(fact.second, font, columnWidth - nameWidth - 10));
        makeRoom(height);
        int left = 0;
        for (const auto& [name, value] : pair) {
            write(name, font, theme::muted, {left, y_, nameWidth, height});
            write(value, font, theme::ink, {left + nameWidth, y_, columnWidth - nameWidth - 10, height});
            left += columnWidth;
        }
        y_ += height + 5;
    }
    y_ += 4;
}

void PageFlow::table(const QList<QStringList>& rows, bool ofWords) {
    const auto columns = int(rows.front().size());
    const int size = columns > 7 ? 9 : ofWords ? 10 : 11;
    std::vector<int> widths(columns);
    for (int column = 0; column < columns; ++column) {
        for (const QStringList& row : rows)
            widths[column] =
                std::clamp(QFontMetrics(theme::font(size, QFont::DemiBold)).horizontalAdvance(row[column]) + 10,
                           widths[column], contentWidth / 4);
    }
    const int natural = std::reduce(widths.begin(), widths.end());
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const QFont font = theme::font(size, i == 0 ? QFont::DemiBold : QFont::Normal);
        int height = 0;
        for (int column = 0; column < columns; ++column)
            height = std::max(height, heightOf(rows[i][column], font, widths[column] * contentWidth / natural - 4));
        makeRoom((i == 0 ? 3 : 1) * (height + 8));
        for (int column = 0, left = 0; column < columns; left += widths[column++] * contentWidth / natural)
            write(rows[i][column], font, theme::ink,
                  {left, y_ + 4, widths[column] * contentWidth / natural - 4, height},
                  column == 0 || ofWords ? Qt::AlignLeft : Qt::AlignRight);
        y_ += height + 7;
        painter_.fillRect(QRectF(0, y_, contentWidth, 0.7), i == 0 ? theme::muted : theme::grid);
    }
    y_ += 10;
}

void PageFlow::drawing(const Drawing& drawing) {
    makeRoom(drawing.size.height());
    painter_.end();
    pages_.back().place(drawing, {0, y_});
    painter_.begin(&pages_.back().addLayer());
    y_ += drawing.size.height() + 4;
}

std::vector<Drawing> PageFlow::finish(const QString& footer) {
    painter_.end();
    const QPoint contentCorner((pageSize_.width() - contentWidth) / 2, 56);
    std::vector<Drawing> pages(pages_.size());
    for (std::size_t i = 0; i < pages.size(); ++i) {

        pages[i].size = pageSize_;
        pages[i].place(pages_[i], contentCorner);
        painter_.begin(&pages[i].addLayer());
        const QRect line(contentCorner.x(), pageSize_.height() - 52, contentWidth, 14);
        painter_.fillRect(QRectF(line.x(), line.y() - 8, contentWidth, 0.7), theme::rule);
        write(QFontMetrics(theme::font(10)).elidedText(footer, Qt::ElideMiddle, contentWidth - 120), theme::font(10),
              theme::muted, line);
        write(phrase("Page %1 of %2", i + 1, pages.size()), theme::font(10), theme::muted, line, Qt::AlignRight);
        painter_.end();
    }
    return pages;
}

} // namespace raceway
