#include "widgets/plots/views.h"

#include "core/project/captions.h"
#include "core/project/tables.h"
#include "widgets/plots/annotations.h"
#include "widgets/style/theme.h"

namespace raceway {
namespace {

QString timeTitle() {
    return phrase("Time (s)");
}

QString frequencyTitle() {
    return phrase("Frequency (Hz)");
}

void showAnalysis(Pane& pane, const SpectrumAnalysis& analysis, Index harmonics, std::optional<QCPRange> home) {
    constexpr int labelledPeaks = 5;
    showFrequencyAxis(pane, analysis.axis);
    showSpectrum(pane, analysis.spectrum, labelledPeaks, home);
    showFaultLines(pane, analysis.lines, harmonics, true);
    if (analysis.overlay)
        pane.traces.insert(pane.traces.begin(), {analysis.overlay->amplitudes, &theme::highlight});
}

void showSignals(Pane& pane, std::vector<Trace> traces, const QString& unit) {
    pane.traces = std::move(traces);
    pane.yUnit = unit;
    pane.setLimits(rangeOf(pane.traces.front().series));
}

} // namespace

WaveformPlot::WaveformPlot(QWidget* parent) : SignalPlot(parent), pane_(addPane(0, 0, timeTitle(), "s")) {
    pane_.selectable = true;
    pane_.marks.emplace();
}

void WaveformPlot::setResult(const Waveform& waveform) {
    const Series& series = waveform.series;
    const bool whole = waveform.span.count == series.size();
    pane_.selection =
        whole ? std::nullopt
              : std::optional(QCPRange(series.position(waveform.span.first), series.position(waveform.span.end())));
    pane_.y()->setLabel(axisTitle(phrase("Amplitude"), waveform.unit));
    showSignals(pane_, {{series, &theme::trace}}, waveform.unit);
    present([waveform] { return tableOf(waveform); });
}

void WaveformPlot::setAttention(std::optional<Series> attention) {
    pane_.drawBelow = [this, attention = std::move(attention)](QPainter& painter) {
        const QRect area = pane_.rect()->rect();
        const double highest = attention ? attention->extent({0, attention->size()}).high : 0;
        for (int x = area.left(); highest > 0 && x <= area.right(); ++x) {
            const double seconds = pane_.x()->pixelToCoord(x);
            const Index first = attention->nearest(seconds);
            if (std::abs(attention->position(first) - seconds) > attention->step())
                continue;
            const double weight =
                attention->extent({first, attention->nearest(pane_.x()->pixelToCoord(x + 1)) - first + 1}).high;
            painter.fillRect(x, area.top(), 1, area.height(),
                             theme::translucent(theme::highlight, int(150 * std::pow(weight / highest, 2))));
        }
    };
    redraw();
}

SpectrumPlot::SpectrumPlot(QWidget* parent)
    : SignalPlot(parent), pane_(addPane(0, 0, frequencyTitle(), "Hz")), linearTicker_(pane_.y()->ticker()) {
    pane_.marks.emplace();
}

void SpectrumPlot::setResult(const SpectrumAnalysis& analysis, AmplitudeScale scale) {
    const bool log = scale == AmplitudeScale::Log;
    const bool decibels = scale == AmplitudeScale::Decibels;
    pane_.fit = log ? Pane::Fit::Log : decibels ? Pane::Fit::Decibels : Pane::Fit::FromZero;
    pane_.y()->setScaleType(log ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    pane_.y()->setTicker(log ? QSharedPointer<QCPAxisTicker>(new QCPAxisTickerLog) : linearTicker_);
    pane_.y()->setNumberFormat("g");
    Spectrum titled = analysis.spectrum;
    titled.unit = decibels ? phrase("dB re %1", quantity(1, titled.unit)) : titled.unit;
    pane_.y()->setLabel(axisTitle(phrase("Amplitude"), titled));
    showAnalysis(pane_, analysis, ViewSettings().harmonics, std::nullopt);
    present([analysis] { return tableOf(analysis); });
}

CepstrumPlot::CepstrumPlot(QWidget* parent) : SignalPlot(parent), pane_(addPane(0, 0, phrase("Quefrency (s)"), "s")) {
    pane_.marks.emplace();
    pane_.y()->setLabel(phrase("Cepstrum"));
}

void CepstrumPlot::setResult(const Cepstrum& cepstrum) {
    pane_.traces = {{cepstrum.values, &theme::trace}};
    pane_.setLimits(rangeOf(cepstrum.values),
                    QCPRange(cepstrum.firstUsefulSeconds, std::max(0.12, 4.5 * cepstrum.peakSeconds)));
    present([cepstrum] { return tableOf(cepstrum); });
}

EnvelopePlot::EnvelopePlot(QWidget* parent)
    : SignalPlot(parent), carrier_(addPane(0, 0, {}, "Hz")), envelope_(addPane(1, 0, frequencyTitle(), "Hz")) {
    plotLayout()->setRowStretchFactors({1, 2.6});
    envelope_.marks.emplace();
    carrier_.selectable = true;
    carrier_.fit = Pane::Fit::Decibels;
    carrier_.y()->setLabel(phrase("Band (dB)"));
}

void EnvelopePlot::setResult(const EnvelopeAnalysis& analysis, Index harmonics) {
    showSpectrum(carrier_, analysis.carrier, 0);
    carrier_.selection = QCPRange(analysis.band.lowHz, analysis.band.highHz);
    envelope_.y()->setLabel(axisTitle(phrase("Envelope"), analysis.spectrum));
    showAnalysis(envelope_, analysis, harmonics, faultRange(analysis.lines, harmonics));
    carrier_.tag = analysis.axis.unit == FrequencyUnit::Hertz ? QString() : phrase("Hz");
    present([analysis] { return tableOf(analysis); });
}

void ModesPlot::arrange(int modes) {
    clearPanes();
    const std::array titles{timeTitle(), phrase("Spectrum (Hz)"), phrase("Envelope spectrum (Hz)")};
    for (int row = 0; row <= modes; ++row) {
        for (int column = 0; column < 3; ++column) {
            const bool isSummary = row == modes;
            const bool hasTicks = row >= modes - 1;
            const int kind = isSummary ? 0 : column;
            Pane& pane = addPane(row, column, hasTicks ? titles.at(kind) : QString(), kind == 0 ? "s" : "Hz");
            pane.link = kind + 1;
            pane.x()->setTickLabels(hasTicks);
        }
        plotLayout()->setRowStretchFactor(row, row >= modes - 1 ? 1.4 : 1);
    }
}

void ModesPlot::setResult(const ModeAnalysis& analysis, Index harmonics) {
    if (panes().size() != 3 * (analysis.modes.size() + 1))
        arrange(int(analysis.modes.size()));
    auto pane = panes().begin();
    for (std::size_t k = 0; k < analysis.modes.size(); ++k, pane += 3) {
        const auto& mode = analysis.modes[k];
        pane[0]->tag = phrase("Mode %1 · centre %2 Hz", k + 1, QString::number(mode.centreHz, 'f', 1));
        pane[0]->y()->setLabel(analysis.unit);
        showSignals(*pane[0], {{mode.signal, &theme::trace}}, analysis.unit);
        for (Pane* spectral : {pane[1], pane[2]})
            spectral->y()->setLabel(analysis.unit.isEmpty() ? phrase("peak") : phrase("%1, peak", analysis.unit));
        showSpectrum(*pane[1], mode.spectrum, 0);
        showSpectrum(*pane[2], mode.envelope, 1, faultRange(analysis.lines, harmonics));
        showFaultLines(*pane[2], analysis.lines, harmonics, false);
    }
    const std::array tags{phrase("Signal"), phrase("Reconstruction"), phrase("Residual")};
    const std::array series{analysis.original, analysis.reconstruction, analysis.residual};
    for (int i = 0; i < 3; ++i) {
        pane[i]->tag = tags.at(i);
        pane[i]->y()->setLabel(analysis.unit);
        // The signal lies faintly behind the other two, which puts all three on one scale.
        showSignals(*pane[i],
                    {{analysis.original, &theme::rule}, {series.at(i), i == 2 ? &theme::highlight : &theme::trace}},
                    analysis.unit);
    }
    present([analysis] { return tableOf(analysis); });
}

void GalleryPlot::setResult(std::span<const Specimen> specimens) {
    clearPanes();
    for (int row = 0; row < std::ssize(specimens); ++row) {
        const Specimen& specimen = specimens[row];
        const bool isLast = row + 1 == std::ssize(specimens);
        const auto add = [&](int column, const QString& title, const QString& unit) -> Pane& {
            Pane& pane = addPane(row, column, isLast ? title : QString(), unit);
            pane.x()->setTickLabels(isLast);
            pane.link = column + 1;
            return pane;
        };
        Pane& waveform = add(0, timeTitle(), "s");
        waveform.tag = specimen.label;
        waveform.y()->setLabel(specimen.spectrum.unit);
        showSignals(waveform, {{specimen.waveform, &theme::trace}}, specimen.spectrum.unit);
        showSpectrum(add(1, frequencyTitle(), "Hz"), specimen.spectrum, 0);
        Pane& picture = add(2, timeTitle(), "s");
        showScalogram(picture, specimen.scalogram, 40);
        picture.y()->setLabel("Hz");
        picture.yLimits = frequencyRangeOf(specimen.scalogram);
        picture.setLimits(rangeOf(specimen.waveform));
        picture.resetView();
        plotLayout()->setRowStretchFactor(row, isLast ? 1.45 : 1);
    }
    present({});
}

} // namespace raceway
