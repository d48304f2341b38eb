#pragma once

#include "widgets/plots/pane.h"
#include "widgets/style/figure.h"

namespace raceway {

/// A grid of panes with the gestures that all signal views share. The wheel zooms (with Ctrl, the y axis where
/// that is free), dragging pans, and a double click resets. In a selectable pane the left button selects instead,
/// and the right button or Shift pans.
class SignalPlot : public QCustomPlot, public Figure {
    Q_OBJECT

public:
    explicit SignalPlot(QWidget* parent = nullptr);

    Drawing record(QSize size) override;
    Table table() const override { return makeTable_ ? makeTable_() : Table(); }
    const std::vector<Pane*>& panes() const { return panes_; }
    /// What the cursor reads now; empty when it is off the plot.
    QString readOut() const;
    void resetView();
    /// The pane that takes cursors and notes, if there is one.
    Pane* markedPane() const;
    /// Replaces what that pane shows, without a signal.
    void setMarks(const Marks& marks);
    /// Use this in place of QCustomPlot's replot(), whose layered buffers cost several times as much to show.
    void redraw();

    /// What a click in that pane places.
    std::optional<Cursor::Kind> tool;

signals:
    /// Sent while painting, once the panes are laid out and drawn afresh.
    void drawn();
    /// The user zoomed or panned.
    void viewChanged();
    /// The user moved the selection, or cleared it with a click.
    void selectionMoved(std::optional<QCPRange> selection);
    void cursorPlaced(const raceway::Cursor& cursor);
    /// A click that placed no cursor, in the coordinates of its pane.
    void clicked(QPointF coordinates);

protected:
    Pane& addPane(int row, int column, const QString& xTitle = {}, const QString& xUnit = {});
    void clearPanes();
    /// Redraws soon, with `makeTable` as the source of CSV exports.
    void present(std::function<Table()> makeTable);

    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        enum class Kind { Pan, Stretch, Shift };
        Kind kind;
        Pane* pane;
        QPointF start;
        QCPRange x; ///< At the start: the view, or the selection with its fixed edge as `lower`.
        QCPRange y;
        bool moved = false;
    };

    /// Lays the panes out at `size` and fits their y axes, whose room for labels is in pixels.
    void fitPanes(QSize size);
    void drawFrame();
    Pane* paneAt(QPointF pixel) const;
    Drag dragFrom(Pane& pane, QPointF pixel, bool selects) const;
    void continueDrag(QPointF pixel);
    void showLinked(Pane& pane, QCPRange range);

    QImage frame_; ///< All but the read-out.
    bool isFrameCurrent_ = false;
    std::vector<Pane*> panes_;
    std::map<int, std::unique_ptr<QCPMarginGroup>> columnMargins_;
    std::optional<Drag> drag_;
    std::optional<QPointF> pointer_;
    std::function<Table()> makeTable_;
};

} // namespace raceway
