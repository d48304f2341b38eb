#pragma once

#include "core/signal/series.h"

#include <qcustomplot.h>

#include "core/signal/marks.h"
#include <functional>
#include <optional>

namespace raceway {

struct Trace {
    Series series;
    const QColor* colour; ///< One of the theme's, so that it follows a change of look.
};

/// One pair of axes in a SignalPlot, and what is drawn between them.
class Pane : public QCPLayerable {
public:
    enum class Fit {
        Centred,  ///< The y axis follows the visible values.
        FromZero, ///< The same, from zero, with `headroom` above.
        Log,
        Decibels,
        Fixed, ///< The owner sets the y axis.
        Free   ///< The user zooms and pans the y axis too, within `yLimits`.
    };

    explicit Pane(QCPAxisRect* rect);

    QCPAxisRect* rect() const { return rect_; }
    QCPAxis* x() const { return x_; }
    QCPAxis* y() const { return y_; }
    QPointF pixelOf(double key, double amplitude) const;

    /// Sets how far the user may go along x, and where a reset leads. The view stays if it was zoomed and the
    /// limits are unchanged.
    void setLimits(QCPRange limits, std::optional<QCPRange> home = std::nullopt);
    QCPRange limits() const { return limits_; }
    /// Shows as much of `range` as the limits allow.
    void show(QCPRange range);
    void showY(QCPRange range);
    void resetView();
    void fitY();

    /// Shows x in `unit`, of which `scale` make one of the traces' own.
    void setXUnit(const QString& unit, double scale = 1);
    /// A distance along x in that unit, with as many decimals as the trace resolves.
    QString xText(double key) const;
    QString yText(double value) const;
    /// The outermost point of the top trace within `reach` pixels of `pixel`, interpolated if it is a peak.
    QPointF pointNear(QPointF pixel, double reach) const;

    /// The outermost point of the top trace near `pixel`, and the words for it.
    std::optional<std::pair<QPointF, QString>> readOut(QPointF pixel) const;

    std::vector<Trace> traces;
    std::vector<QPointF> peaks; ///< Kept in view along y, since a tone between two bins is higher than either.
    Fit fit = Fit::Centred;
    QCPRange yLimits;
    double headroom = 0;        ///< Pixels kept free for labels above a spectrum.
    int link = 0;               ///< Panes of one plot with the same link above 0 share their x range.
    bool isPower = false;       ///< Ten decibels to a decade, not twenty.
    bool isTime = false;        ///< A distance along x also reads as a frequency.
    std::optional<Marks> marks; ///< Set where the user may place cursors and notes.
    QString yUnit;
    QString tag; ///< Written in the top corner.
    bool selectable = false;
    std::optional<QCPRange> selection;
    std::function<void(QPainter&)> drawBelow;
    std::function<void(QPainter&)> drawAbove;
    std::function<QString(QPointF coordinates)> describe; ///< Replaces the read-out of traces.

    std::function<QPointF(Index)> refine; ///< Gives the read-out a better value than a point of the trace has.

protected:
    void draw(QCPPainter* painter) override;
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    QRect clipRect() const override { return rect_->rect(); }

private:
    Span visibleSpan(const Series& series) const;
    double toAxis(double amplitude) const;
    double rowOf(double amplitude) const;
    void drawTrace(QCPPainter& painter, const Trace& trace) const;
    void drawSelection(QPainter& painter) const;

    QCPAxisRect* rect_;
    QCPAxis* x_ = rect_->axis(QCPAxis::atBottom);
    QCPAxis* y_ = rect_->axis(QCPAxis::atLeft);
    QString xUnit_;
    double xScale_ = 1;
    QCPRange limits_{0, 1};
    QCPRange home_{0, 1};
};

/// Writes `text` on a patch of paper colour whose `anchor` side or corner is at `at`. Returns the patch.
QRectF drawChip(QPainter& painter, const QString& text, QPointF at, Qt::Alignment anchor, QColor colour);
QRectF chipBox(const QString& text, QPointF at, Qt::Alignment anchor);

/// Ticks fall on round values of the axis' coordinates times `scale`.
void styleAxis(QCPAxis& axis, double scale = 1);
/// Only its colours and type.
void paintAxis(QCPAxis& axis);

} // namespace raceway
