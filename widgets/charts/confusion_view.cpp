#include "widgets/charts/confusion_view.h"

#include "widgets/charts/chart.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace raceway {
namespace {

constexpr int titleRoom = 30;
constexpr int axisTitleRoom = 22;

void drawUpward(QPainter& painter, const QRectF& box, int flags, const QString& text) {
    painter.save();
    painter.translate(box.bottomLeft());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, box.height(), box.width()), flags | Qt::TextDontClip, text);
    painter.restore();
}

} // namespace

ConfusionView::ConfusionView(QWidget* parent) : QWidget(parent), title_(phrase("Confusion matrix")) {
    setMinimumSize(170, 150);
}

void ConfusionView::setTitle(const QString& title) {
    title_ = title;
    update();
}

void ConfusionView::setScores(const QStringList& labels, const Scores& scores) {
    labels_ = scores.confusion.empty() ? QStringList() : labels;
    counts_ = scores.confusion;
    update();
}

ConfusionView::Geometry ConfusionView::geometryFor(QSize size) const {
    int labelWidth = 0;
    for (const QString& label : labels_)
        labelWidth = std::max(labelWidth, QFontMetrics(theme::font(11)).horizontalAdvance(label) + 2);
    labelWidth = std::min(labelWidth, std::min(size.width(), size.height()) / 4);
    const auto classes = double(std::max<qsizetype>(labels_.size(), 1));
    const int left = axisTitleRoom + labelWidth + 8;
    const double width = (size.width() - left - 10) / classes;
    const bool turned = labelWidth > width - 2;
    const double height = (size.height() - titleRoom - axisTitleRoom - (turned ? labelWidth : 14) - 6) / classes;
    return {QRectF(left, titleRoom, width, height), labelWidth, turned};
}

void ConfusionView::paint(QPainter& painter, QSize size) const {
    painter.fillRect(QRect({}, size), theme::paper);
    drawFigureTitle(painter, title_, size.width());
    const Geometry geometry = geometryFor(size);
    const Index classes = labels_.size();
    const int textSize = std::min(11, int(std::min(geometry.first.height() - 2, geometry.first.width() / 2)));
    painter.setFont(theme::font(std::max(textSize, 5)));
    for (Index row = 0; row < classes; ++row) {
        const auto total = double(std::reduce(counts_[row].begin(), counts_[row].end()));
        for (Index column = 0; column < classes; ++column) {
            const Index count = counts_[row][column];
            const double share = count > 0 ? double(count) / total : 0;
            const QRectF cell = geometry.cell(row, column).adjusted(0.5, 0.5, -0.5, -0.5);
            const QColor shade = row == column ? theme::accent : theme::faultColour(Fault::Outer);
            painter.fillRect(cell, count == 0 ? theme::panel : theme::translucent(shade, int(45 + 210 * share)));
            painter.setPen(share > 0.6 ? theme::paper : theme::ink);
            if (count > 0 && textSize >= 6)
                painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, toText(count));
        }
        const QString label = painter.fontMetrics().elidedText(labels_[row], Qt::ElideMiddle, geometry.labelWidth);
        const QRectF below = geometry.cell(classes, row).translated(0, 4);
        painter.setPen(theme::muted);
        painter.drawText(QRectF(0, geometry.cell(row, 0).top(), geometry.first.left() - 5, geometry.first.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, label);
        if (geometry.turned)
            drawUpward(painter, {below.topLeft(), QSizeF(below.width(), geometry.labelWidth)},
                       Qt::AlignRight | Qt::AlignVCenter, label);
        else
            painter.drawText(below, Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, label);
    }
    const QRectF all =
        geometry.first.united(geometry.cell(std::max<Index>(classes - 1, 0), std::max<Index>(classes - 1, 0)));
    if (classes == 0)
        painter.fillRect(all, theme::panel);
    painter.setFont(theme::font(11, QFont::Medium));
    painter.setPen(theme::muted);
    painter.drawText(QRectF(all.left(), size.height() - axisTitleRoom, all.width(), axisTitleRoom), Qt::AlignCenter,
                     phrase("Predicted class"));
    drawUpward(painter, QRectF(4, all.top(), axisTitleRoom, all.height()), Qt::AlignCenter, phrase("True class"));
}

void ConfusionView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paint(painter, size());
}

Drawing ConfusionView::record(QSize size) {
    Drawing drawing{.size = size};
    QPainter painter(&drawing.addLayer());
    paint(painter, size);
    painter.end();
    return drawing;
}

Table ConfusionView::table() const {
    return {QStringList{"true class"} + labels_, labels_.size(),
            [labels = labels_, counts = counts_](Index row, Index column) {
                return column == 0 ? QVariant(labels[row]) : QVariant(qint64(counts[row][column - 1]));
            }};
}

void ConfusionView::mouseReleaseEvent(QMouseEvent* event) {
    const QRectF first = cellRect(0, 0);
    const auto row = Index(std::floor((event->position().y() - first.top()) / first.height()));
    const auto column = Index(std::floor((event->position().x() - first.left()) / first.width()));
    if (event->button() == Qt::LeftButton && std::min(row, column) >= 0 && std::max(row, column) < labels_.size() &&
        counts_[row][column] > 0)
        emit cellClicked(row, column);
}

} // namespace raceway
