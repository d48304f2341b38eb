#pragma once

#include "core/project/report_content.h"
#include "widgets/style/figure.h"

#include <QWidget>

namespace raceway {

/// The picture of one experiment: its bars, its t-SNE panels or its gallery.
class ExperimentFigure : public QWidget, public Figure {
public:
    /// `specimens` come from `specimensOf(result)`.
    ExperimentFigure(const ExperimentResult& result, std::span<const Specimen> specimens, QWidget* parent = nullptr);

    Drawing record(QSize size) override { return tile(figures_, figures_.size() > 1 ? 2 : 1, size); }
    Table table() const override { return table_; }
    /// The height that suits a figure `width` wide.
    int heightFor(int width) const { return figures_.size() > 1 ? 3 * width / 4 : naturalHeight_; }

private:
    std::vector<Figure*> figures_;
    Table table_;
    int naturalHeight_ = 0;
};

} // namespace raceway
