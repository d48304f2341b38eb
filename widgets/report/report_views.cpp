#include "widgets/report/report_views.h"

#include "widgets/plots/maps.h"
#include "widgets/plots/views.h"

namespace raceway {
namespace {

QString inOneLine(const Facts& facts) {
    QStringList parts;
    for (const auto& [name, value] : facts)
        parts << name + ' ' + value;
    return parts.join(" · ");
}

class ViewDrawer {
public:
    ViewDrawer(PageFlow& flow, const RecordingSection& section, const char* key, QString title)
        : flow_(flow), section_(section), marks_(section.subject.channel().marks.value(key)), title_(std::move(title)) {
    }

    void operator()(const Waveform& waveform) const {
        WaveformPlot plot;
        plot.setResult(waveform);
        plot.pane().show(plot.pane().selection.value_or(plot.pane().limits()));
        plot.pane().selection.reset();
        add(plot, inOneLine(factsOf(waveform)), 150);
    }

    void operator()(const SpectrumAnalysis& analysis) const {
        draw<SpectrumPlot>(analysis, 190, section_.settings.spectrumScale);
    }

    void operator()(const EnvelopeAnalysis& analysis) const {
        draw<EnvelopePlot>(analysis, 310, section_.settings.harmonics);
        Facts lines;
        for (const FaultLine& line : analysis.lines)
            lines.append({line.name, phrase("%1 Hz", number(line.hz, 4))});
        flow_.note(inOneLine(lines));
    }

    void operator()(const Scalogram& scalogram) const {
        ScalogramPlot plot;
        plot.setLimits(section_.subject.excerpt());
        plot.setResult(scalogram, section_.settings.rangeDb);
        add(plot, caption(scalogram), 260);
    }

    void operator()(const ModeAnalysis& analysis) const {
        draw<ModesPlot>(analysis, std::min(840, 170 + 80 * int(analysis.modes.size())), section_.settings.harmonics);
    }

    void operator()(const Kurtogram& kurtogram) const { draw<KurtogramPlot>(kurtogram, 260); }
    void operator()(const Cepstrum& cepstrum) const { draw<CepstrumPlot>(cepstrum, 180); }
    void operator()(const CoherenceAnalysis& analysis) const { draw<CoherencePlot>(analysis, 260); }

private:
    template <typename Plot>
    void draw(const auto& result, int height, auto... more) const {
        Plot plot;
        plot.setResult(result, more...);
        add(plot, caption(result), height);
    }

    void add(SignalPlot& plot, const QString& text, int height) const {
        plot.setMarks(marks_);
        addFigure(flow_, title_, text, plot, height);
        // In full, since a note on the plot may be cut short or lie off its axis.
        for (std::size_t i = 0; plot.markedPane() && i < marks_.notes.size(); ++i)
            flow_.note(phrase("Note at %1: %2", plot.markedPane()->xText(marks_.notes[i].at), marks_.notes[i].text));
    }

    PageFlow& flow_;
    const RecordingSection& section_;
    Marks marks_;
    QString title_;
};

} // namespace

void addFigure(PageFlow& flow, const QString& title, const QString& caption, Figure& figure, int height) {
    flow.heading(title, caption, height);
    flow.drawing(figure.record({PageFlow::contentWidth, height}));
}

void addWaveform(PageFlow& flow, const RecordingSection& section) {
    ViewDrawer(flow, section, "waveform", phrase("Waveform"))(section.waveform);
}

void addView(PageFlow& flow, const RecordingSection& section, Index index) {
    const auto& [view, attempt] = section.views.at(index);
    const auto& name = nameOf(viewNames, view);
    if (attempt.result)
        std::visit(ViewDrawer(flow, section, name.key, phrase(name.title)), *attempt.result);
    else
        flow.heading(phrase(name.title), phrase("Not included. %1", attempt.problem), 0);
}

} // namespace raceway
