#include "widgets/plots/annotations.h"

#include "core/dsp/peaks.h"
#include "core/project/captions.h"
#include "widgets/plots/strokes.h"
#include "widgets/style/theme.h"

namespace raceway {
namespace {

bool claim(QList<QRectF>& taken, const QRectF& box) {
    if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
        return false;
    taken << box;
    return true;
}

void drawPeaks(QPainter& painter, const Pane& pane, const std::vector<Peak>& peaks, int most, const QString& unit) {
    QList<QRectF> taken;
    const QRectF area = pane.rect()->rect();
    for (const Peak& peak : peaks) {
        if (taken.size() == most || !pane.x()->range().contains(peak.hz))
            continue;
        const QPointF top = pane.pixelOf(peak.hz, peak.amplitude);
        const QString hz = pane.xText(peak.hz);
        const QString text = taken.isEmpty() && most > 1 ? hz + " · " + quantity(peak.amplitude, unit) : hz;
        QRectF box = chipBox(text, top - QPointF(0, 4), Qt::AlignHCenter | Qt::AlignBottom);
        box.moveTo(std::clamp(box.left(), area.left(), std::max(area.left(), area.right() - box.width())),
                   std::max(box.top(), area.top()));
        if (!claim(taken, box.adjusted(0, 0, 0, area.height())))
            continue;
        drawChip(painter, text, box.topLeft(), Qt::AlignLeft, theme::ink);
        // Between two bins a tone is higher than either, so a stem joins its mark to the trace.
        const Series& bins = pane.traces.back().series;
        painter.setPen(QPen(theme::highlight, 1));
        painter.drawLine(top, QPointF(top.x(), pane.pixelOf(peak.hz, bins.values()[bins.nearest(peak.hz)]).y()));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::highlight);
        painter.drawEllipse(top, 2.5, 2.5);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
}

/// `level(row, column)` runs from 0 to 255 over the colour map.
QImage colourise(Index rows, Index columns, const auto& level) {
    static const auto colours = [] {
        QList<QRgb> table(256);
        for (int i = 0; i < table.size(); ++i)
            table[i] = theme::heat(double(i) / 255).rgb();
        return table;
    }();
    QImage image(int(columns), int(rows), QImage::Format_Indexed8);
    image.setColorTable(colours);
    for (int row = 0; row < image.height(); ++row) {
        uchar* pixels = image.scanLine(image.height() - 1 - row);
        for (int column = 0; column < image.width(); ++column) {
            const float value = level(row, column);
            pixels[column] = value > 0 ? uchar(std::min(value, 255.0F)) : 0;
        }
    }
    return image;
}

/// The screen scales full colour faster, and a picture packs a table of colours faster.
void drawMap(QPainter& painter, const QRectF& place, const QImage& image) {
    painter.drawImage(place, isOnScreen(painter) ? image.convertToFormat(QImage::Format_RGB32) : image);
}

QImage colourise(const Scalogram& scalogram, QCPRange decibels) {
    const auto scale = float(255 * 20 * std::log10(2.0) / decibels.size());
    const auto offset = float(255 * decibels.lower / decibels.size());
    return colourise(scalogram.rows(), scalogram.columns, [&](int row, int column) {
        return scale * std::log2(scalogram.at(row, column) + 1e-30F) - offset;
    });
}

void drawCone(QPainter& painter, const Pane& pane, const Scalogram& scalogram) {
    const QCPRange hz = frequencyRangeOf(scalogram);
    for (const double end : {0.0, scalogram.recordingSeconds}) {
        const auto corner = [&](double seconds, double frequency) {
            const QPointF pixel = pane.pixelOf(end == 0 ? seconds : end - seconds, frequency);
            return QPointF(std::clamp(pixel.x(), -1e4, 1e4), pixel.y());
        };
        QPolygonF cone{corner(0, hz.lower), corner(scalogram.coneSeconds.front(), hz.lower)};
        for (Index row = 0; row < scalogram.rows(); ++row)
            cone << corner(scalogram.coneSeconds[row], scalogram.rowHz[row]);
        cone << corner(scalogram.coneSeconds.back(), hz.upper) << corner(0, hz.upper);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::paper, 1));
        painter.setBrush(theme::translucent(theme::paper, 120));
        painter.drawPolygon(cone);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
}

} // namespace

QCPRange rangeOf(const Series& series) {
    return {series.position(0), series.position(std::max<Index>(series.size() - 1, 1))};
}

void showSpectrum(Pane& pane, const Spectrum& spectrum, int labelledPeaks, std::optional<QCPRange> home) {
    pane.traces = {{spectrum.amplitudes, &theme::trace}};
    pane.yUnit = spectrum.unit;
    pane.isPower = spectrum.conversion.scaling == Scaling::Density;
    pane.refine = [spectrum](Index bin) {
        const Peak reading = readingAt(spectrum, bin);
        return QPointF(reading.hz, reading.amplitude);
    };
    pane.headroom = labelledPeaks > 0 ? 26 : 0;
    pane.peaks.clear();
    for (const Peak& peak : spectrum.peaks)
        pane.peaks.emplace_back(peak.hz, peak.amplitude);
    pane.fit = pane.fit == Pane::Fit::Centred ? Pane::Fit::FromZero : pane.fit;
    pane.drawAbove = [&pane, peaks = spectrum.peaks, labelledPeaks](QPainter& painter) {
        drawPeaks(painter, pane, peaks, labelledPeaks, pane.yUnit);
    };
    pane.setLimits(rangeOf(spectrum.amplitudes), home);
}

void showFaultLines(Pane& pane, const std::vector<FaultLine>& lines, Index harmonics, bool named) {
    pane.headroom += named && !lines.empty() ? 38 : 0;
    pane.drawBelow = [&pane, lines, harmonics, named](QPainter& painter) {
        const QRectF area = pane.rect()->rect();
        std::vector<std::tuple<QString, QPointF, QColor>> labels;
        QList<QRectF> taken;
        for (Index harmonic = 1; harmonic <= harmonics; ++harmonic) {
            for (const FaultLine& line : lines) {
                const double x = pane.x()->coordToPixel(double(harmonic) * line.hz);
                if (x < area.left() || x > area.right())
                    continue;
                const QColor colour = theme::faultColour(line.fault);
                const QString text = harmonic == 1 ? line.name : phrase("×%1", harmonic);
                double top = area.top();
                for (const double level : {0.0, 16 * theme::current().textScale}) {
                    if (named && claim(taken, chipBox(text, {x, area.top() + level}, Qt::AlignHCenter))) {
                        labels.emplace_back(text, QPointF(x, top += level),
                                            colour.darker(theme::current().dark ? 100 : 115));
                        break;
                    }
                }
                painter.setPen(QPen(theme::translucent(colour, harmonic == 1 && named ? 230 : 140), 1,
                                    harmonic == 1 ? Qt::SolidLine : Qt::DashLine));
                painter.drawLine(QPointF(x, top), QPointF(x, area.bottom()));
            }
        }
        for (const auto& [text, at, colour] : labels)
            drawChip(painter, text, at, Qt::AlignHCenter, colour);
    };
}

QCPRange faultRange(const std::vector<FaultLine>& lines, Index harmonics) {
    return {0, faultReachHz(lines, harmonics)};
}

void showFrequencyAxis(Pane& pane, FrequencyAxis axis, const QString& name) {
    pane.setXUnit(axis.unitName(), axis.perHz);
    pane.x()->setLabel(name.isEmpty() ? name : axisTitle(name, axis.unitName()));
}

void showHeatMap(Pane& pane, const HeatMap& map, double highest) {
    const QImage image = colourise(map.rows(), map.columns,
                                   [&](int row, int column) { return float(255 * map.at(row, column) / highest); });
    pane.drawBelow = [&pane, image, corner = QPointF(map.width, map.height)](QPainter& painter) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        drawMap(painter, QRectF(pane.pixelOf(0, corner.y()), pane.pixelOf(corner.x(), 0)), image);
    };
    pane.fit = Pane::Fit::Free;
    pane.yLimits = {0, map.height};
    pane.setLimits({0, map.width});
    pane.showY(pane.yLimits);
}

QCPRange frequencyRangeOf(const Scalogram& scalogram) {
    const double halfRow = (scalogram.rowHz[1] - scalogram.rowHz[0]) / 2;
    return {scalogram.rowHz.front() - halfRow, scalogram.rowHz.back() + halfRow};
}

QCPRange showScalogram(Pane& pane, const Scalogram& scalogram, double rangeDb) {
    const double top = std::ceil(20 * std::log10(std::max(std::ranges::max(scalogram.magnitudes.all()), 1e-20F)));
    const QCPRange decibels(top - rangeDb, top);
    pane.fit = Pane::Fit::Free;
    pane.drawBelow = [&pane, scalogram, image = colourise(scalogram, decibels)](QPainter& painter) {
        const QCPRange hz = frequencyRangeOf(scalogram);
        const QRectF whole(QPointF(pane.x()->coordToPixel(scalogram.startSeconds), pane.y()->coordToPixel(hz.upper)),
                           QPointF(pane.x()->coordToPixel(scalogram.endSeconds), pane.y()->coordToPixel(hz.lower)));
        painter.fillRect(pane.rect()->rect(), theme::heat(0));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        drawMap(painter, whole, image);
        if (!scalogram.coneSeconds.empty())
            drawCone(painter, pane, scalogram);
    };
    pane.describe = [scalogram](QPointF at) {
        const QCPRange hz = frequencyRangeOf(scalogram);
        const auto cell = [](double share, Index count) {
            return Index(std::clamp(share * double(count), 0.0, double(count - 1)));
        };
        const Index row = cell((at.y() - hz.lower) / hz.size(), scalogram.rows());
        const Index column = cell((at.x() - scalogram.startSeconds) / (scalogram.endSeconds - scalogram.startSeconds),
                                  scalogram.columns);
        return phrase("%1 s   %2 Hz   %3", QString::number(scalogram.columnSeconds(column), 'f', 4),
                      number(scalogram.rowHz[row], 4), quantity(scalogram.at(row, column), scalogram.unit));
    };
    return decibels;
}

} // namespace raceway
