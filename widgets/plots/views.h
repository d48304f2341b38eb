#pragma once

// One plot for each view. Each only arranges panes; `setResult` may be called again and again.

#include "core/project/analyses.h"
#include "widgets/plots/signal_plot.h"

namespace raceway {

class WaveformPlot : public SignalPlot {
public:
    explicit WaveformPlot(QWidget* parent = nullptr);

    void setResult(const Waveform& waveform);
    /// Shades each moment by the attention that a model paid to it.
    void setAttention(std::optional<Series> attention);
    Pane& pane() { return pane_; }

private:
    Pane& pane_;
};

class SpectrumPlot : public SignalPlot {
public:
    explicit SpectrumPlot(QWidget* parent = nullptr);

    void setResult(const SpectrumAnalysis& analysis, AmplitudeScale scale);

private:
    Pane& pane_;
    QSharedPointer<QCPAxisTicker> linearTicker_;
};

class CepstrumPlot : public SignalPlot {
public:
    explicit CepstrumPlot(QWidget* parent = nullptr);

    void setResult(const Cepstrum& cepstrum);

private:
    Pane& pane_;
};

class EnvelopePlot : public SignalPlot {
public:
    explicit EnvelopePlot(QWidget* parent = nullptr);

    void setResult(const EnvelopeAnalysis& analysis, Index harmonics);

private:
    Pane& carrier_;
    Pane& envelope_;
};

class ModesPlot : public SignalPlot {
public:
    using SignalPlot::SignalPlot;

    void setResult(const ModeAnalysis& analysis, Index harmonics);

private:
    void arrange(int modes);
};

class GalleryPlot : public SignalPlot {
public:
    using SignalPlot::SignalPlot;

    void setResult(std::span<const Specimen> specimens);
};

} // namespace raceway
