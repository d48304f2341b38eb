#pragma once

#include "core/experiments/experiment.h"
#include "widgets/plots/signal_plot.h"

namespace raceway {

/// An experiment's charted column: a bar from zero for each row, with its standard deviation and its figure.
class BarPlot : public SignalPlot {
public:
    explicit BarPlot(QWidget* parent = nullptr);

    void setResult(const ExperimentResult& result);

private:
    Pane& pane_;
};

} // namespace raceway
