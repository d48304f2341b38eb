#include "widgets/plots/trend_plots.h"

#include "core/project/batch.h"
#include "core/project/captions.h"
#include "core/project/verdict.h"
#include "widgets/plots/annotations.h"
#include "widgets/style/theme.h"

namespace raceway {
namespace {

QColor colourOf(Indicator indicator) {
    return faultOf(indicator) == Fault::None ? theme::trace : theme::faultColour(faultOf(indicator));
}

QString nameOfPoint(const TrendPoint& point) {
    return point.time.isValid() ? point.time.toString("yyyy-MM-dd HH:mm") : QFileInfo(point.path).fileName();
}

} // namespace

void TrendPlot::setResult(const Trend& trend) {
    trend_ = trend;
    places_.clear();
    for (const TrendPoint& point : trend.points)
        places_.push_back(point.time.isValid() ? double(point.time.toSecsSinceEpoch()) : double(places_.size() + 1));
    clearPanes();
    const QString& unit = trend.points.front().unit;
    addIndicators(0, axisTitle(phrase("Fault indicators"), unit),
                  {Indicator::Cage, Indicator::Ball, Indicator::Inner, Indicator::Outer});
    addIndicators(1, axisTitle(phrase("RMS"), unit), {Indicator::Rms});
    addIndicators(2, phrase("Kurtosis"), {Indicator::Kurtosis});
    addIndicators(3, phrase("Crest factor"), {Indicator::CrestFactor});
    plotLayout()->setRowStretchFactors({2.2, 1, 1, 1.3});
    panes().back()->x()->setTickLabels(true);
    panes().back()->x()->setLabel(trend.points.front().time.isValid() ? QString() : phrase("Recording"));
    present([trend] { return tableOf(trend); });
}

Index TrendPlot::pointAt(QPointF coordinates) const {
    return std::ranges::min_element(places_, {}, [&](double place) { return std::abs(place - coordinates.x()); }) -
           places_.begin();
}

void TrendPlot::addIndicators(int row, const QString& title, const std::vector<Indicator>& indicators) {
    Pane& pane = addPane(row, 0);
    std::vector<double> values;
    for (const Indicator indicator : indicators) {
        values.push_back(trend_.limits.at(std::size_t(indicator)).value_or(0));
        for (const TrendPoint& point : trend_.points)
            values.push_back(point.values.at(std::size_t(indicator)).value_or(0));
    }
    std::erase(values, 0);
    pane.link = 1;
    pane.fit = Pane::Fit::Fixed;
    pane.tag = values.empty() ? phrase("These need the shaft speed and the bearing.") : QString();
    const auto [low, high] = values.empty() ? std::ranges::minmax_result{1.0, 1.0} : std::ranges::minmax(values);
    // A fault's indicator grows a hundredfold, and it is the first doubling that matters.
    const bool isLog = indicators.size() > 1;
    if (isLog) {
        pane.y()->setScaleType(QCPAxis::stLogarithmic);
        pane.y()->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
        pane.y()->setNumberFormat("g");
    }
    pane.y()->setRange(isLog ? std::min(low / 1.5, high / 10) : 0, high * (isLog ? 2.2 : 1.15));
    pane.y()->setLabel(title);
    pane.x()->setTickLabels(false);
    const double length = places_.back() - places_.front();
    if (trend_.points.front().time.isValid()) {
        const auto ticker = QSharedPointer<QCPAxisTickerDateTime>::create();
        ticker->setDateTimeSpec(Qt::UTC);
        ticker->setDateTimeFormat(length > 20 * 86400 ? "yyyy-MM-dd" : "MM-dd HH:mm");
        pane.x()->setTicker(ticker);
    }
    pane.setLimits({places_.front() - 0.02 * length - 0.5, places_.back() + 0.02 * length + 0.5});
    pane.drawBelow = [this, &pane, indicators](QPainter& painter) {
        const QRectF area = pane.rect()->rect();
        if (trend_.learntFrom > 0)
            painter.fillRect(
                QRectF(area.topLeft(),
                       QPointF(std::max(area.left(), pane.x()->coordToPixel(places_[trend_.learntFrom - 1])),
                               area.bottom())),
                theme::translucent(theme::accent, 18));
        if (trend_.firstAlarm)
            painter.fillRect(QRectF(pane.x()->coordToPixel(places_[*trend_.firstAlarm]), area.top(), 1, area.height()),
                             theme::ink);
        for (const Indicator indicator : indicators)
            draw(painter, pane, indicator);
        QPointF corner = area.topLeft() + QPointF(2, 1);
        for (auto one = indicators.rbegin(); indicators.size() > 1 && pane.tag.isEmpty() && one != indicators.rend();
             ++one)
            corner =
                drawChip(painter, phrase(nameOf(indicatorNames, *one).title), corner, Qt::AlignLeft, colourOf(*one))
                    .topRight();
    };
    pane.describe = [this, indicators](QPointF at) {
        const TrendPoint& point = trend_.points[pointAt(at)];
        const auto value = indicators.size() == 1 ? point.values.at(std::size_t(indicators[0])) : std::nullopt;
        return nameOfPoint(point) + "   " + (value ? number(*value, 3) : shortVerdictOf(point.diagnosis));
    };
}

void TrendPlot::draw(QPainter& painter, const Pane& pane, Indicator indicator) const {
    const QColor colour = colourOf(indicator);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto limit = trend_.limits.at(std::size_t(indicator))) {
        painter.setPen(QPen(theme::translucent(colour, 170), 1, Qt::DashLine));
        painter.drawLine(pane.pixelOf(pane.x()->range().lower, *limit), pane.pixelOf(pane.x()->range().upper, *limit));
    }
    QPolygonF line;
    QPolygonF alarms;
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const TrendPoint& point = trend_.points[i];
        if (const auto value = point.values.at(std::size_t(indicator)); value > 0.0) {
            line << pane.pixelOf(places_[i], *value);
            if (std::ranges::count(point.alarms, indicator) > 0)
                alarms << line.back();
        }
    }
    painter.setPen(QPen(colour, 1));
    painter.drawPolyline(line);
    const double radius = places_.size() > 150 ? 1.2 : 2.6;
    for (const auto& [points, fill] :
         {std::pair(places_.size() > 150 ? QPolygonF() : line, theme::paper), std::pair(alarms, colour)}) {
        painter.setBrush(fill);
        for (const QPointF point : points)
            painter.drawEllipse(point, radius, radius);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

WaterfallPlot::WaterfallPlot() : pane_(addPane(0, 0, phrase("Frequency (Hz)"), "Hz")) {
    pane_.fit = Pane::Fit::Fixed;
}

Index WaterfallPlot::pointAt(QPointF coordinates) const {
    return shown_.at(std::size_t(std::clamp(coordinates.y(), 0.0, double(shown_.size() - 1))));
}

void WaterfallPlot::setResult(const Trend& trend) {
    constexpr Index mostShown = 48;
    constexpr double tallest = 7;
    const Index count = std::ssize(trend.points);
    shown_.resize(std::min(count, mostShown));
    double highest = 1e-30;
    double reachHz = 0;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (Index row = 0; row < std::ssize(shown_); ++row) {
        shown_[row] = row * (count - 1) / std::max<Index>(std::ssize(shown_) - 1, 1);
        const TrendPoint& point = trend.points[shown_[row]];
        highest = std::max<double>(highest, point.spectrum.extent({0, point.spectrum.size()}).high);
        reachHz = std::max(reachHz, rangeOf(point.spectrum).upper);
        if (row % (1 + std::ssize(shown_) / 10) == 0)
            ticker->addTick(double(row),
                            point.time.isValid() ? point.time.toString("MM-dd HH:mm") : toText(shown_[row] + 1));
    }
    pane_.y()->setTicker(ticker);
    pane_.y()->setRange(-0.3, double(shown_.size()) + tallest - 1);
    pane_.setLimits({0, reachHz});
    pane_.tag = phrase("Tallest peak: %1", quantity(highest, trend.points.front().unit));
    pane_.drawBelow = [this, trend, highest](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        for (Index row = std::ssize(shown_) - 1; row >= 0; --row) {
            const TrendPoint& point = trend.points[shown_[row]];
            QPolygonF ridge{pane_.pixelOf(0, double(row))};
            for (Index i = 0; i < point.spectrum.size(); ++i)
                ridge << pane_.pixelOf(point.spectrum.position(i),
                                       double(row) + tallest * point.spectrum.values()[i] / highest);
            ridge << pane_.pixelOf(rangeOf(point.spectrum).upper, double(row));
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme::paper);
            painter.drawPolygon(ridge);
            painter.setPen(QPen(point.alarms.empty() ? theme::trace : theme::faultColour(Fault::Outer), 0.8));
            painter.drawPolyline(ridge);
        }
        painter.setRenderHint(QPainter::Antialiasing, false);
    };
    pane_.describe = [this, trend](QPointF at) {
        return nameOfPoint(trend.points[pointAt(at)]) + "   " + pane_.xText(at.x());
    };
    present([trend] { return tableOf(trend); });
}

} // namespace raceway
