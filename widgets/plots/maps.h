#pragma once

// The views that show a value as colour.

#include "core/project/analyses.h"
#include "widgets/plots/signal_plot.h"

namespace raceway {

/// One pane beside a colour bar.
class MapPlot : public SignalPlot {
public:
    Pane& pane() { return pane_; }

protected:
    MapPlot(const QString& xTitle, const QString& xUnit, const QString& yTitle);
    QCPColorScale& colourBar() { return *colourBar_; }

private:
    Pane& pane_;
    QCPColorScale* colourBar_;
};

/// Shows a scalogram or a spectrogram.
class ScalogramPlot : public MapPlot {
public:
    ScalogramPlot();

    /// How far the user may zoom out. New limits reset the view.
    void setLimits(const Excerpt& excerpt);
    /// `scalogram` may cover only the visible part.
    void setResult(const Scalogram& scalogram, double rangeDb);
};

class KurtogramPlot : public MapPlot {
public:
    KurtogramPlot();

    void setResult(const Kurtogram& kurtogram);
    /// Only after `setResult`.
    Kurtogram::Cell cellAt(QPointF coordinates) const;

private:
    Kurtogram kurtogram_;
};

class CoherencePlot : public MapPlot {
public:
    CoherencePlot();

    void setResult(const CoherenceAnalysis& analysis);
};

} // namespace raceway
