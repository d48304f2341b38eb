#pragma once

#include "core/io/table.h"
#include "widgets/style/theme.h"

#include <QImage>
#include <QPicture>

namespace raceway {

/// A figure's drawing commands, which any thread can replay.
struct Drawing {
    struct Layer {
        QPoint corner;
        QPicture picture = QPicture();
    };

    QSize size;
    QColor paper = theme::paper;
    std::vector<Layer> layers; ///< Kept apart, since replaying one picture into another packs its images afresh.

    /// Adds an empty picture on top, to be painted on before the next is added.
    QPicture& addLayer(QPoint corner = {}) { return layers.emplace_back(Layer{corner}).picture; }
    void place(const Drawing& other, QPoint corner);
    /// A copy for another thread. Plain copies share the place that their pictures have been played to.
    Drawing detached() const;
};

/// Anything that can be exported. Its widget may be hidden.
class Figure {
public:
    virtual ~Figure() = default;

    /// Draws the figure as vectors at `size`, without the cursor. GUI thread only.
    virtual Drawing record(QSize size) = 0;
    virtual Table table() const = 0;
};

/// Figures in a grid of equal cells, as one drawing.
Drawing tile(const std::vector<Figure*>& figures, int columns, QSize size);

QImage rasterise(const Drawing& drawing, double scale);

/// Whether `path` ends in .png, .svg or .pdf.
bool isPicturePath(const QString& path);

/// Writes a PNG (at twice the size), an SVG or a one-page PDF, by the extension. Any thread.
void writeDrawing(const QString& path, const Drawing& drawing);

/// Writes equal-sized drawings as the pages of a PDF that is `widthPoints` wide. Any thread.
void writePdf(const QString& path, const std::vector<Drawing>& pages, double widthPoints, const QString& title,
              const Job& job = {});

} // namespace raceway
