#pragma once

#include "core/learning/run_result.h"
#include "widgets/charts/chart.h"

namespace raceway {

/// Loss or accuracy of training and validation, over the epochs.
class CurveChart : public Chart {
public:
    enum class Measure { Loss, Accuracy };

    explicit CurveChart(Measure measure, QWidget* parent = nullptr);
    void setHistory(std::span<const Check> history);

protected:
    void changeEvent(QEvent* event) override;

private:
    Measure measure_;
    std::vector<Check> history_;
};

class RocChart : public Chart {
public:
    explicit RocChart(QWidget* parent = nullptr);
    void setScores(const QStringList& labels, const Scores& scores);
};

/// Points coloured by true class. Each class is named beside its points, so colour is never the only cue.
class TsneChart : public Chart {
    Q_OBJECT

public:
    explicit TsneChart(QWidget* parent = nullptr);
    /// `truth` has at least as many entries as `layout`.
    void setPoints(const QStringList& labels, std::span<const Point> layout, std::span<const Index> truth);

    QPointF positionOf(Index point) const { return pixelOf(layout_.at(point)); }

signals:
    void pointClicked(raceway::Index point);

protected:
    void annotate(QPainter& painter) const override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPointF pixelOf(Point point) const;

    QStringList labels_;
    std::vector<QColor> colours_;
    std::vector<Point> layout_;
    std::vector<Index> truth_;
};

} // namespace raceway
