#include "widgets/charts/training_charts.h"

#include "widgets/style/theme.h"

namespace raceway {
namespace {

/// From zero to a round number at or above `highest`, with round ticks.
void fitFromZero(QValueAxis& axis, double highest) {
    const double decade = std::pow(10, std::floor(std::log10(highest / 4)));
    const double step = decade * (highest <= 5 * decade    ? 1
                                  : highest <= 10 * decade ? 2
                                  : highest <= 25 * decade ? 5
                                                           : 10);
    const double steps = std::ceil(highest / step - 1e-9);
    axis.setRange(0, steps * step);
    axis.setTickCount(int(steps) + 1);
}

/// Ticks from 0 to `full`, with a little room beyond, so that a curve along the edge shows whole.
void fitWithMargin(QValueAxis& axis, double full) {
    axis.setRange(-0.02 * full, 1.03 * full);
    axis.setTickType(QValueAxis::TicksDynamic);
    axis.setTickAnchor(0);
    axis.setTickInterval(full / 4);
}

} // namespace

CurveChart::CurveChart(Measure measure, QWidget* parent)
    : Chart(measure == Measure::Loss ? phrase("Loss (cross-entropy)") : phrase("Accuracy (%)"), phrase("Epoch"), {},
            parent),
      measure_(measure) {
    legendAtTop_ = measure == Measure::Loss;
    setHistory({});
}

void CurveChart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        setHistory(std::exchange(history_, {}));
    Chart::changeEvent(event);
}

void CurveChart::setHistory(std::span<const Check> history) {
    history_.assign(history.begin(), history.end());
    legend_ = {{phrase("Training"), theme::highlight}, {phrase("Validation"), theme::accent}};
    const bool isLoss = measure_ == Measure::Loss;
    std::array<std::vector<Point>, 2> curves;
    QList<QVariantList> rows;
    double highest = history.empty() ? 1 : 1e-6;
    for (const Check& check : history) {
        const std::array values{isLoss ? check.trainingLoss : 100 * check.trainingAccuracy,
                                isLoss ? check.validationLoss : 100 * check.validationAccuracy};
        curves[0].push_back({check.epoch, values[0]});
        curves[1].push_back({check.epoch, values[1]});
        highest = std::max({highest, values[0], values[1]});
        rows.append({check.epoch, values[0], values[1]});
    }
    for (std::size_t i = 0; i < curves.size(); ++i) {
        QLineSeries& series = line(i, QPen(legend_[i].colour, 1.8));
        series.setPointsVisible(history.size() == 1);
        series.setMarkerSize(3);
        replacePoints(series, curves.at(i));
    }
    fitFromZero(*xAxis_, history.empty() ? 1 : std::max(1.0, history.back().epoch));
    if (isLoss)
        fitFromZero(*yAxis_, highest);
    else
        fitWithMargin(*yAxis_, 100);
    table_ = Table::of({"epoch", "training", "validation"}, rows);
}

RocChart::RocChart(QWidget* parent)
    : Chart(phrase("ROC"), phrase("False-positive rate"), phrase("True-positive rate"), parent) {
    fitWithMargin(*xAxis_, 1);
    fitWithMargin(*yAxis_, 1);
    setScores({}, {});
}

void RocChart::setScores(const QStringList& labels, const Scores& scores) {
    replacePoints(line(0, QPen(theme::rule, 1, Qt::DashLine)), std::array{Point{0, 0}, Point{1, 1}});
    legend_.clear();
    QList<QVariantList> rows;
    const auto add = [&](const QString& name, const ClassScores& one, const QPen& pen) {
        if (!one.auc)
            return;
        legend_.push_back({name + "  " + QString::number(*one.auc, 'f', 3), pen.color()});
        replacePoints(line(legend_.size(), pen), one.roc);
        for (const Point point : one.roc)
            rows.append({name, point.x, point.y});
    };
    const auto colours = theme::classColours(labels);
    for (std::size_t i = 0; i < scores.classes.size(); ++i)
        add(labels[qsizetype(i)], scores.classes[i], QPen(colours[i], 1));
    add(phrase("Macro AUC"), scores.macro, QPen(theme::faultColour(Fault::None), 2.5));
    clearLinesFrom(legend_.size() + 1);
    if (!legend_.empty())
        std::ranges::rotate(legend_, legend_.end() - 1);
    table_ = Table::of({"class", "false_positive_rate", "true_positive_rate"}, rows);
    viewport()->update();
}

TsneChart::TsneChart(QWidget* parent) : Chart(phrase("t-SNE"), {}, {}, parent) {
    // Distances in a t-SNE have no unit, so it has no ticks.
    for (QValueAxis* axis : {xAxis_, yAxis_}) {
        axis->setLabelsVisible(false);
        axis->setTickCount(2);
        axis->setLineVisible(false);
    }
    chart()->setMargins({2, 28, 8, 4});
    line(0, QPen());
}

void TsneChart::setPoints(const QStringList& labels, std::span<const Point> layout, std::span<const Index> truth) {
    labels_ = labels;
    colours_ = theme::classColours(labels);
    layout_.assign(layout.begin(), layout.end());
    truth_.assign(truth.begin(), truth.begin() + std::ssize(layout));
    for (const auto& [axis, side] : {std::pair(xAxis_, &Point::x), std::pair(yAxis_, &Point::y)}) {
        const auto [low, high] =
            layout.empty() ? std::ranges::minmax_result<Point>() : std::ranges::minmax(layout, {}, side);
        const double margin = 0.09 * (high.*side - low.*side) + 1e-9;
        axis->setRange(low.*side - margin, high.*side + margin);
    }
    table_ = {
        {"class", "x", "y"}, std::ssize(layout), [labels, points = layout_, classes = truth_](Index row, Index column) {
            return column == 0 ? QVariant(labels[classes[row]]) : QVariant(column == 1 ? points[row].x : points[row].y);
        }};
    viewport()->update();
}

QPointF TsneChart::pixelOf(Point point) const {
    const QRectF area = chart()->plotArea();
    return {area.left() + area.width() * (point.x - xAxis_->min()) / (xAxis_->max() - xAxis_->min()),
            area.bottom() - area.height() * (point.y - yAxis_->min()) / (yAxis_->max() - yAxis_->min())};
}

void TsneChart::annotate(QPainter& painter) const {
    Chart::annotate(painter);
    // A scatter series makes a scene item of every point, which is too slow to animate.
    std::vector<std::vector<QPointF>> classes(labels_.size());
    painter.setPen(Qt::NoPen);
    for (std::size_t i = 0; i < layout_.size(); ++i) {
        painter.setBrush(theme::translucent(colours_[truth_[i]], 190));
        painter.drawEllipse(classes[truth_[i]].emplace_back(pixelOf(layout_[i])), 2.4, 2.4);
    }
    painter.setFont(theme::font(11, QFont::Medium));
    const QRectF area = chart()->plotArea();
    QList<QRectF> taken;
    for (qsizetype label = 0; label < labels_.size(); ++label) {
        const auto& points = classes[label];
        if (points.empty())
            continue;
        // A class may lie in several islands, so its name goes above the point with the most company.
        const auto isNear = [](QPointF a, QPointF b) { return (a - b).manhattanLength() < 30; };
        const QPointF densest =
            std::ranges::max(std::span(points).first(std::min<std::size_t>(points.size(), 30)), {}, [&](QPointF point) {
                return std::ranges::count_if(points, std::bind_front(isNear, point));
            });
        double top = densest.y();
        for (const QPointF point : points)
            top = isNear(point, densest) ? std::min(top, point.y()) : top;
        const QString name = painter.fontMetrics().elidedText(labels_[label], Qt::ElideMiddle, 110);
        QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(name) + 6, 14);
        box.moveTo(std::max(area.left(), std::min(densest.x() - box.width() / 2, area.right() - box.width())),
                   std::max(area.top(), top - 18));
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }) &&
               box.bottom() < area.bottom() - 14)
            box.translate(0, 5);
        taken << box;
        painter.fillRect(box, theme::translucent(theme::paper, 190));
        painter.setPen(colours_[label].darker(125));
        painter.drawText(box.bottomLeft() + QPointF(3, -3), name);
    }
}

void TsneChart::mouseReleaseEvent(QMouseEvent* event) {
    const auto distance = [&](Point point) { return QLineF(pixelOf(point), event->position()).length(); };
    const auto nearest = std::ranges::min_element(layout_, {}, distance);
    if (event->button() == Qt::LeftButton && nearest != layout_.end() && distance(*nearest) < 10)
        emit pointClicked(nearest - layout_.begin());
}

} // namespace raceway
