#pragma once

#include "core/metrics/scores.h"
#include "widgets/style/figure.h"

#include <QWidget>

namespace raceway {

/// True classes down, predicted classes across. A cell's shade is its share of the row; mistakes are orange.
class ConfusionView : public QWidget, public Figure {
    Q_OBJECT

public:
    explicit ConfusionView(QWidget* parent = nullptr);

    void setTitle(const QString& title);
    void setScores(const QStringList& labels, const Scores& scores);
    Drawing record(QSize size) override;
    Table table() const override;
    QRectF cellRect(Index truth, Index predicted) const { return geometryFor(size()).cell(truth, predicted); }

signals:
    void cellClicked(raceway::Index truth, raceway::Index predicted);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Geometry {
        QRectF first; ///< The top left cell.
        int labelWidth;
        bool turned; ///< Column labels run upward.

        QRectF cell(Index row, Index column) const {
            return first.translated(double(column) * first.width(), double(row) * first.height());
        }
    };

    Geometry geometryFor(QSize size) const;
    void paint(QPainter& painter, QSize size) const;

    QString title_;
    QStringList labels_;
    std::vector<std::vector<Index>> counts_;
};

} // namespace raceway
