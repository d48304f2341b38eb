#pragma once

#include "core/diagnosis/trend.h"
#include "widgets/plots/signal_plot.h"

namespace raceway {

/// Each indicator over time, with its limit and its alarms.
class TrendPlot : public SignalPlot {
public:
    using SignalPlot::SignalPlot;

    void setResult(const Trend& trend);
    /// The recording nearest to a click. Only after `setResult`.
    Index pointAt(QPointF coordinates) const;

private:
    void addIndicators(int row, const QString& title, const std::vector<Indicator>& indicators);
    void draw(QPainter& painter, const Pane& pane, Indicator indicator) const;

    Trend trend_;
    std::vector<double> places_; ///< Along x: seconds since 1970, or without dates the number from 1.
};

/// The recordings' spectra, one behind the other, oldest at the front.
class WaterfallPlot : public SignalPlot {
public:
    WaterfallPlot();

    void setResult(const Trend& trend);
    Index pointAt(QPointF coordinates) const;

private:
    Pane& pane_;
    std::vector<Index> shown_;
};

} // namespace raceway
