#pragma once

#include "core/project/captions.h"
#include "core/project/report_options.h"
#include "widgets/style/figure.h"

#include <QPainter>

namespace raceway {

/// Lays blocks down pages, in pixels of 1/96 inch. All text is plain: nothing in it is read as markup.
class PageFlow {
public:
    static constexpr int contentWidth = 690;

    explicit PageFlow(PaperSize paper);

    /// Starts a page under a large title.
    void chapter(const QString& title, const QString& subtitle, const QImage& logo = {});
    /// A sentence in large type, beside a stripe of colour.
    void banner(const QString& text, QColor colour);
    /// Stays on one page with the `following` pixels after it.
    void heading(const QString& title, const QString& caption, int following);
    void paragraph(const QString& text);
    void note(const QString& text);
    /// Names and values in two columns.
    void facts(const Facts& facts);
    /// The same, one to a line.
    void list(const Facts& facts, int pixels = 12);
    /// The first row is the header. Columns after the first hold figures, unless `ofWords`.
    void table(const QList<QStringList>& rows, bool ofWords = false);
    void drawing(const Drawing& drawing);

    /// The pages, with their footers. Ends the flow.
    std::vector<Drawing> finish(const QString& footer);

private:
    void newPage();
    void makeRoom(int height);
    int heightOf(const QString& text, const QFont& font, int width) const;
    void write(const QString& text, const QFont& font, QColor colour, QRect box,
               Qt::Alignment alignment = Qt::AlignLeft);
    void block(const QString& text, const QFont& font, QColor colour, int spaceAfter, int left = 0,
               int width = contentWidth);

    QSize pageSize_;
    int contentHeight_;
    std::vector<Drawing> pages_;
    QPainter painter_;
    int y_ = 0;
};

} // namespace raceway
