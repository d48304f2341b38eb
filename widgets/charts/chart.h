#pragma once

#include "core/metrics/scores.h"
#include "widgets/style/figure.h"

#include <QChartView>
#include <QLineSeries>
#include <QValueAxis>

namespace raceway {

/// A themed Qt chart with two value axes. Its title and legend are painted as plain text, because Qt Charts would
/// read a user's label as markup.
class Chart : public QChartView, public Figure {
    Q_OBJECT

public:
    Chart(const QString& title, const QString& xTitle, const QString& yTitle, QWidget* parent = nullptr);

    Drawing record(QSize size) override;
    Table table() const override { return table_; }
    void setTitle(const QString& title);

protected:
    struct LegendEntry {
        QString text;
        QColor colour;
    };

    /// The `index`th line, made on first use.
    QLineSeries& line(std::size_t index, const QPen& pen);
    void clearLinesFrom(std::size_t index);
    void attach(QXYSeries* series);
    static void replacePoints(QXYSeries& series, std::span<const Point> points);
    /// Paints over the chart, on screen and in exports.
    virtual void annotate(QPainter& painter) const;
    void changeEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

    QValueAxis* xAxis_ = new QValueAxis;
    QValueAxis* yAxis_ = new QValueAxis;
    std::vector<LegendEntry> legend_;
    bool legendAtTop_ = false;
    Table table_;

private:
    void followTheme();

    QString title_;
    std::vector<QLineSeries*> lines_;
};

/// The title of a figure whose top left corner is the painter's origin.
void drawFigureTitle(QPainter& painter, const QString& title, int width);

} // namespace raceway
