#include "widgets/charts/experiment_figure.h"

#include "core/project/tables.h"
#include "widgets/charts/training_charts.h"
#include "widgets/plots/bar_plot.h"
#include "widgets/plots/views.h"

#include <QGridLayout>

namespace raceway {

ExperimentFigure::ExperimentFigure(const ExperimentResult& result, std::span<const Specimen> specimens, QWidget* parent)
    : QWidget(parent), table_(tableOf(result)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const auto add = [&](auto* figure) {
        grid->addWidget(figure, int(figures_.size() / 2), int(figures_.size() % 2));
        figures_.push_back(figure);
        return figure;
    };
    for (const Embedding& embedding : result.embeddings) {
        TsneChart* chart = add(new TsneChart);
        chart->setTitle(embedding.title);
        chart->setPoints(result.labels, embedding.layout, embedding.labels);
    }
    if (!specimens.empty())
        add(new GalleryPlot)->setResult(specimens);
    if (!result.chartKey.isEmpty())
        add(new BarPlot)->setResult(result);
    naturalHeight_ = 60 + int(result.rows.size()) * (specimens.empty() ? 34 : 76);
    setMinimumHeight(figures_.size() > 1 ? 420 : naturalHeight_);
}

} // namespace raceway
