#include "widgets/plots/signal_plot.h"

#include "widgets/plots/marks.h"
#include "widgets/style/theme.h"

namespace raceway {

SignalPlot::SignalPlot(QWidget* parent) : QCustomPlot(parent) {
    plotLayout()->clear();
    plotLayout()->setRowSpacing(0);
    plotLayout()->setColumnSpacing(0);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 90);
}

Pane& SignalPlot::addPane(int row, int column, const QString& xTitle, const QString& xUnit) {
    auto* rect = new QCPAxisRect(this);
    plotLayout()->addElement(row, column, rect);
    auto& margins = columnMargins_[column];
    if (!margins) {
        margins = std::make_unique<QCPMarginGroup>(this);
        margins->setParent(nullptr);
    }
    rect->setMarginGroup(QCP::msLeft, margins.get());
    Pane& pane = *panes_.emplace_back(new Pane(rect));
    pane.x()->setLabel(xTitle);
    pane.setXUnit(xUnit);
    return pane;
}

void SignalPlot::clearPanes() {
    drag_.reset();
    panes_.clear();
    plotLayout()->clear();
}

void SignalPlot::present(std::function<Table()> makeTable) {
    makeTable_ = std::move(makeTable);
    fitPanes(size());
    redraw();
}

void SignalPlot::fitPanes(QSize size) {
    setViewport(QRect({}, size));
    updateLayout();
    std::ranges::for_each(panes_, &Pane::fitY);
}

void SignalPlot::changeEvent(QEvent* event) {
    if (event->type() != QEvent::StyleChange)
        return;
    for (QCPAxis* axis : findChildren<QCPAxis*>())
        paintAxis(*axis);
    redraw();
}

void SignalPlot::resizeEvent(QResizeEvent*) {
    fitPanes(size());
    redraw();
}

void SignalPlot::redraw() {
    isFrameCurrent_ = false;
    update();
}

void SignalPlot::drawFrame() {
    const double scale = devicePixelRatioF();
    if (const QSize pixels(qCeil(width() * scale), qCeil(height() * scale)); frame_.size() != pixels)
        frame_ = QImage(pixels, QImage::Format_RGB32);
    else if (isFrameCurrent_)
        return;
    isFrameCurrent_ = true;
    frame_.setDevicePixelRatio(scale);
    // QCustomPlot keeps pictures of tick labels at this scale.
    setBufferDevicePixelRatio(scale);
    setViewport(rect());
    frame_.fill(theme::paper);
    QCPPainter painter(&frame_);
    draw(&painter);
    emit drawn();
}

Drawing SignalPlot::record(QSize size) {
    fitPanes(size);
    Drawing drawing{.size = size};
    QCPPainter painter(&drawing.addLayer());
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    setBackground(theme::paper);
    toPainter(&painter, size.width(), size.height());
    painter.end();
    if (isVisible())
        present(makeTable_);
    return drawing;
}

Pane* SignalPlot::paneAt(QPointF pixel) const {
    const auto found =
        std::ranges::find_if(panes_, [&](Pane* pane) { return pane->rect()->rect().contains(pixel.toPoint()); });
    return found == panes_.end() ? nullptr : *found;
}

Pane* SignalPlot::markedPane() const {
    const auto found = std::ranges::find_if(panes_, [](const Pane* pane) { return pane->marks.has_value(); });
    return found == panes_.end() ? nullptr : *found;
}

void SignalPlot::setMarks(const Marks& marks) {
    if (Pane* pane = markedPane()) {
        pane->marks = marks;
        redraw();
    }
}

QString SignalPlot::readOut() const {
    const Pane* pane = pointer_ ? paneAt(*pointer_) : nullptr;
    const auto reading = pane ? pane->readOut(*pointer_) : std::nullopt;
    return reading ? reading->second : QString();
}

void SignalPlot::showLinked(Pane& pane, QCPRange range) {
    for (Pane* other : panes_) {
        if (other == &pane || (pane.link > 0 && other->link == pane.link))
            other->show(range);
    }
    redraw();
    emit viewChanged();
}

void SignalPlot::resetView() {
    std::ranges::for_each(panes_, &Pane::resetView);
    redraw();
    emit viewChanged();
}

void SignalPlot::wheelEvent(QWheelEvent* event) {
    Pane* pane = paneAt(event->position());
    if (!pane)
        return event->ignore();
    const double factor = std::pow(0.8, event->angleDelta().y() / 120.0);
    const auto zoomed = [&](const QCPAxis* axis, double pixel) {
        const double about = axis->pixelToCoord(pixel);
        return (axis->range() - about) * factor + about;
    };
    const bool vertical = event->modifiers().testFlag(Qt::ControlModifier) && pane->fit == Pane::Fit::Free;
    if (vertical)
        pane->showY(zoomed(pane->y(), event->position().y()));
    showLinked(*pane, vertical ? pane->x()->range() : zoomed(pane->x(), event->position().x()));
}

SignalPlot::Drag SignalPlot::dragFrom(Pane& pane, QPointF pixel, bool selects) const {
    if (!selects || !pane.selectable)
        return {Drag::Kind::Pan, &pane, pixel, pane.x()->range(), pane.y()->range()};
    const double key = pane.x()->pixelToCoord(pixel.x());
    const auto isAt = [&](double edge) { return std::abs(pane.x()->coordToPixel(edge) - pixel.x()) <= 6; };
    if (const auto& selection = pane.selection) {
        if (isAt(selection->lower) || isAt(selection->upper)) {
            const double fixed = isAt(selection->upper) ? selection->lower : selection->upper;
            return {Drag::Kind::Stretch, &pane, pixel, {fixed, fixed}, {}, true};
        }
        if (selection->contains(key) && selection->size() < 0.7 * pane.x()->range().size())
            return {Drag::Kind::Shift, &pane, pixel, *selection};
    }
    return {Drag::Kind::Stretch, &pane, pixel, {key, key}};
}

void SignalPlot::continueDrag(QPointF pixel) {
    Drag& drag = *drag_;
    Pane& pane = *drag.pane;
    drag.moved = drag.moved || (pixel - drag.start).manhattanLength() > 3;
    if (!drag.moved)
        return;
    const double across = pane.x()->pixelToCoord(pixel.x()) - pane.x()->pixelToCoord(drag.start.x());
    if (drag.kind == Drag::Kind::Pan) {
        pane.showY(drag.y - (pane.y()->pixelToCoord(pixel.y()) - pane.y()->pixelToCoord(drag.start.y())));
        return showLinked(pane, drag.x - across);
    }
    const QCPRange limits = pane.limits();
    pane.selection =
        drag.kind == Drag::Kind::Shift
            ? (drag.x + across).bounded(limits.lower, limits.upper)
            : QCPRange(drag.x.lower, std::clamp(pane.x()->pixelToCoord(pixel.x()), limits.lower, limits.upper));
    redraw();
    emit selectionMoved(pane.selection);
}

void SignalPlot::mousePressEvent(QMouseEvent* event) {
    if (Pane* pane = paneAt(event->position()))
        drag_ = dragFrom(*pane, event->position(),
                         event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier);
}

void SignalPlot::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (drag_) {
        continueDrag(*pointer_);
    } else if (Pane* pane = paneAt(*pointer_)) {
        const Drag would = dragFrom(*pane, *pointer_, true);
        setCursor(would.moved                       ? Qt::SizeHorCursor
                  : would.kind == Drag::Kind::Shift ? Qt::OpenHandCursor
                                                    : Qt::CrossCursor);
    } else {
        unsetCursor();
    }
    update();
}

void SignalPlot::mouseReleaseEvent(QMouseEvent* event) {
    const auto drag = std::exchange(drag_, std::nullopt);
    if (!drag || drag->moved || event->button() != Qt::LeftButton)
        return;
    const Pane& pane = *drag->pane;
    if (tool && pane.marks && !pane.traces.empty())
        emit cursorPlaced(cursorAfterClick(pane, *tool, drag->start));
    else if (drag->kind == Drag::Kind::Stretch && pane.selection)
        emit selectionMoved(std::nullopt);
    else
        emit clicked({pane.x()->pixelToCoord(drag->start.x()), pane.y()->pixelToCoord(drag->start.y())});
}

void SignalPlot::mouseDoubleClickEvent(QMouseEvent*) {
    resetView();
}

void SignalPlot::leaveEvent(QEvent*) {
    pointer_.reset();
    update();
}

void SignalPlot::paintEvent(QPaintEvent*) {
    drawFrame();
    QPainter painter(this);
    painter.drawImage(0, 0, frame_);
    const Pane* pane = pointer_ ? paneAt(*pointer_) : nullptr;
    const auto reading = pane ? pane->readOut(*pointer_) : std::nullopt;
    if (!reading)
        return;
    const auto& [point, text] = *reading;
    const QRectF area = pane->rect()->rect();
    painter.fillRect(QRectF(point.x(), area.top(), 1, area.height()), theme::translucent(theme::muted, 150));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::paper, 1.5));
    painter.setBrush(theme::highlight);
    painter.drawEllipse(point, 4, 4);
    const bool onLeft = point.x() + chipBox(text, {}, {}).width() + 10 > width();
    const QPointF corner(point.x() + (onLeft ? -8 : 8),
                         std::clamp(pointer_->y() - 24, area.top(), std::max(area.top(), area.bottom() - 16)));
    const QRectF box = drawChip(painter, text, corner, onLeft ? Qt::AlignRight : Qt::AlignLeft, theme::ink);
    painter.setPen(theme::rule);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, 3, 3);
}

} // namespace raceway
