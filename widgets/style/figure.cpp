#include "widgets/style/figure.h"

#include "core/base/parallel.h"
#include "core/io/files.h"
#include "widgets/style/theme.h"

#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace raceway {

namespace {

void play(QPainter& painter, const Drawing& drawing) {
    for (const auto& [corner, picture] : drawing.layers)
        painter.drawPicture(corner, picture);
}

void paintOn(QPaintDevice& device, const Drawing& drawing, double scale) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.fillRect(QRect({}, drawing.size + QSize(1, 1)), drawing.paper);
    play(painter, drawing);
}

} // namespace

void Drawing::place(const Drawing& other, QPoint corner) {
    for (const Layer& layer : other.layers)
        layers.push_back({corner + layer.corner, layer.picture});
}

Drawing Drawing::detached() const {
    Drawing copy{size, paper};
    // QPicture::detach will not do: it spoils a picture that has been played.
    for (const Layer& layer : layers)
        copy.addLayer(layer.corner).setData(layer.picture.data(), layer.picture.size());
    return copy;
}

QImage rasterise(const Drawing& drawing, double scale) {
    QImage image(drawing.size * scale, QImage::Format_RGB32);
    paintOn(image, drawing, scale);
    return image;
}

Drawing tile(const std::vector<Figure*>& figures, int columns, QSize size) {
    const QSize cell(size.width() / columns, size.height() / int(ceilDivide(std::ssize(figures), columns)));
    Drawing drawing{.size = size};
    for (int i = 0; i < std::ssize(figures); ++i)
        drawing.place(figures[i]->record(cell), {i % columns * cell.width(), i / columns * cell.height()});
    return drawing;
}

bool isPicturePath(const QString& path) {
    return QStringList{"png", "svg", "pdf"}.contains(extensionOf(path));
}

void writeDrawing(const QString& path, const Drawing& drawing) {
    if (extensionOf(path) == "pdf")
        return writePdf(path, {drawing}, drawing.size.width() * 0.75, {});
    writeAtomically(path, [&](QIODevice& file) {
        if (extensionOf(path) == "svg") {
            QSvgGenerator svg;
            svg.setOutputDevice(&file);
            svg.setResolution(QPicture().logicalDpiX());
            svg.setSize(drawing.size);
            svg.setViewBox(QRect({}, drawing.size));
            svg.setTitle("Raceway");
            svg.setDescription({});
            return paintOn(svg, drawing, 1);
        }
        if (!rasterise(drawing, 2).save(&file, "PNG", 70))
            fail("%1 cannot be written: %2.", path, file.errorString());
    });
}

void writePdf(const QString& path, const std::vector<Drawing>& pages, double widthPoints, const QString& title,
              const Job& job) {
    writeAtomically(path, [&](QIODevice& file) {
        const QSizeF size = pages.front().size;
        QPdfWriter pdf(&file);
        pdf.setTitle(title);
        pdf.setCreator("Raceway " RACEWAY_VERSION);
        pdf.setPageSize(QPageSize(size * widthPoints / size.width(), QPageSize::Point));
        pdf.setPageMargins({});
        // A picture scales itself by the ratio of the device's resolution to its own.
        pdf.setResolution(QPicture().logicalDpiX());
        QPainter painter(&pdf);
        const double scale = widthPoints / 72 * pdf.resolution() / size.width();
        painter.scale(scale, scale);
        for (std::size_t i = 0; i < pages.size(); ++i) {
            job.advance(double(i) / double(pages.size()));
            if (i > 0)
                pdf.newPage();
            if (pages[i].paper != Qt::white)
                painter.fillRect(QRectF({}, size), pages[i].paper);
            play(painter, pages[i]);
        }
    });
}

} // namespace raceway
