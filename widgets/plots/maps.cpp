#include "widgets/plots/maps.h"

#include "core/project/captions.h"
#include "core/project/tables.h"
#include "widgets/plots/annotations.h"
#include "widgets/style/theme.h"

namespace raceway {

MapPlot::MapPlot(const QString& xTitle, const QString& xUnit, const QString& yTitle)
    : pane_(addPane(0, 0, xTitle, xUnit)), colourBar_(new QCPColorScale(this)) {
    pane_.y()->setLabel(yTitle);
    pane_.fit = Pane::Fit::Free;
    plotLayout()->addElement(0, 1, colourBar_);
    auto* margins = new QCPMarginGroup(this);
    pane_.rect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    colourBar_->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    colourBar_->setBarWidth(12);
    QCPColorGradient gradient;
    for (int stop = 0; stop <= 9; ++stop)
        gradient.setColorStopAt(stop / 9.0, theme::heat(stop / 9.0));
    colourBar_->setGradient(gradient);
    for (QCPAxis* side : colourBar_->axis()->axisRect()->axes())
        styleAxis(*side);
}

ScalogramPlot::ScalogramPlot() : MapPlot(phrase("Time (s)"), "s", phrase("Frequency (Hz)")) {}

void ScalogramPlot::setLimits(const Excerpt& excerpt) {
    const QCPRange seconds(excerpt.startSeconds(), excerpt.endSeconds());
    const QCPRange hz(0, excerpt.rateHz / 2);
    if (pane().limits() == seconds && pane().yLimits == hz)
        return;
    pane().yLimits = hz;
    pane().setLimits(seconds);
    pane().resetView();
}

void ScalogramPlot::setResult(const Scalogram& scalogram, double rangeDb) {
    colourBar().setDataRange(showScalogram(pane(), scalogram, rangeDb));
    colourBar().setLabel(phrase("Amplitude (dB re %1, peak)", quantity(1, scalogram.unit)));
    present([scalogram] { return tableOf(scalogram); });
}

KurtogramPlot::KurtogramPlot() : MapPlot(phrase("Frequency (Hz)"), "Hz", phrase("Bands")) {
    colourBar().setLabel(phrase("Spectral kurtosis"));
}

Kurtogram::Cell KurtogramPlot::cellAt(QPointF coordinates) const {
    const auto place = [](double value, std::size_t count) {
        return std::size_t(std::clamp(value, 0.0, double(count) - 1));
    };
    const auto& level = kurtogram_.levels.at(place(coordinates.y(), kurtogram_.levels.size()));
    return level[place(coordinates.x() / level.front().band.widthHz(), level.size())];
}

void KurtogramPlot::setResult(const Kurtogram& kurtogram) {
    kurtogram_ = kurtogram;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (std::size_t level = 0; level < kurtogram.levels.size(); ++level)
        ticker->addTick(double(level) + 0.5, toText(kurtogram.levels[level].size()));
    const double highest = std::max(kurtogram.highest.kurtosis, 0.5);
    colourBar().setDataRange({0, highest});
    pane().y()->setTicker(ticker);
    pane().y()->setRangeReversed(true);
    pane().y()->setRange(0, double(kurtogram.levels.size()));
    pane().fit = Pane::Fit::Fixed;
    pane().setLimits({0, kurtogram.levels[0][0].band.highHz});
    pane().drawBelow = [this, highest](QPainter& painter) {
        QRectF best;
        double level = 0;
        for (const auto& cells : kurtogram_.levels) {
            for (const Kurtogram::Cell& cell : cells) {
                const QRectF box(pane().pixelOf(cell.band.lowHz, level), pane().pixelOf(cell.band.highHz, level + 1));
                painter.fillRect(box.adjusted(0, 0, 1, 1), theme::heat(cell.kurtosis / highest));
                best = cell.band == kurtogram_.highest.band ? box : best;
            }
            ++level;
        }
        painter.setPen(QPen(theme::faultColour(Fault::Outer), 2));
        painter.drawRect(best);
    };
    pane().describe = [this](QPointF at) { return inWords(cellAt(at).band) + "   " + number(cellAt(at).kurtosis, 3); };
    present([kurtogram] { return tableOf(kurtogram); });
}

CoherencePlot::CoherencePlot() : MapPlot({}, "Hz", phrase("Carrier frequency (Hz)")) {
    colourBar().setLabel(phrase("Coherence"));
}

void CoherencePlot::setResult(const CoherenceAnalysis& analysis) {
    const HeatMap& map = analysis.coherence.map;
    const double highest = std::max(0.2F, std::ranges::max(map.values.all()));
    colourBar().setDataRange({0, highest});
    showFrequencyAxis(pane(), analysis.axis, phrase("Cyclic frequency"));
    showHeatMap(pane(), map, highest);
    // Names only: a line across the map would hide the very column that it marks.
    pane().drawAbove = [this, lines = analysis.lines](QPainter& painter) {
        const int top = pane().rect()->top();
        for (std::size_t i = 0; i < lines.size(); ++i)
            drawChip(painter, lines[i].name, {pane().x()->coordToPixel(lines[i].hz), top + 17.0 * double(i % 3)},
                     Qt::AlignHCenter, theme::faultColour(lines[i].fault));
    };
    pane().describe = [this, map](QPointF at) {
        const auto cell = [](double share, Index count) {
            return std::clamp<Index>(Index(share * double(count)), 0, count - 1);
        };
        const float value = map.at(cell(at.y() / map.height, map.rows()), cell(at.x() / map.width, map.columns));
        return phrase("%1 on %2 Hz   %3", pane().xText(at.x()), number(at.y(), 3), number(value, 2));
    };
    present([analysis] { return tableOf(analysis); });
}

} // namespace raceway
