#include "widgets/teach/bearing_view.h"

#include "widgets/style/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace raceway {
namespace {

// Radii, with the proportions of a 6205 inside a square of side 2.
constexpr double pitchRadius = 0.6;
constexpr double ballRadius = 0.122;
constexpr double ringThickness = 0.11;
constexpr double outerRace = pitchRadius + ballRadius;
constexpr double innerRace = pitchRadius - ballRadius;

QPointF polar(double radius, double angle) {
    return {radius * std::sin(angle), radius * std::cos(angle)};
}

void drawRing(QPainter& painter, double inside, double outside) {
    QPainterPath ring;
    ring.addEllipse({}, outside, outside);
    ring.addEllipse({}, inside, inside);
    painter.drawPath(ring);
}

void drawLoadZone(QPainter& painter, double load) {
    const double housing = outerRace + ringThickness;
    QPolygonF zone;
    for (int degrees = -180; degrees <= 180; degrees += 3) {
        const double angle = degrees * std::numbers::pi / 180;
        zone << polar(housing + 0.09 * std::sqrt(load) * (loadShare(angle, load) - 0.2) / 0.8, angle);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::translucent(theme::highlight, 130));
    painter.drawPolygon(zone);
    painter.setBrush(theme::paper);
    painter.drawEllipse({}, housing, housing);
}

} // namespace

BearingView::BearingView() {
    setMinimumSize(150, 150);
    setAccessibleName(phrase("The bearing"));
    setToolTip(phrase("The inner ring turns with the shaft and carries the balls and their cage round. The yellow band "
                      "is the load zone."));
}

void BearingView::setPicture(Picture picture) {
    picture_ = std::move(picture);
    update();
}

QPointF BearingView::placeOf(Fault fault) const {
    const Pose& pose = picture_.pose;
    switch (fault) {
    case Fault::Inner: return polar(innerRace, pose.shaft);
    case Fault::Ball: return polar(pitchRadius, pose.cage) + polar(0.85 * ballRadius, pose.cage + pose.spin);
    case Fault::Cage: return polar(pitchRadius, pose.cage + 1.4 * ballRadius / pitchRadius);
    default: return polar(outerRace, 0);
    }
}

void BearingView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center() - QPointF(0, 0.03 * height()));
    const double scale = std::min(width(), height()) / 1.86;
    painter.scale(scale, scale);
    drawLoadZone(painter, picture_.load);

    const Pose& pose = picture_.pose;
    const QPen outline(theme::muted, 0.008);
    painter.setPen(outline);
    painter.setBrush(theme::rule);
    drawRing(painter, outerRace, outerRace + ringThickness);
    drawRing(painter, innerRace - ringThickness, innerRace);
    painter.setBrush(theme::grid);
    painter.drawEllipse({}, innerRace - ringThickness, innerRace - ringThickness);
    painter.setPen(QPen(theme::muted, 0.05, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(polar(0.27, pose.shaft), polar(innerRace - ringThickness, pose.shaft));
    painter.setPen(QPen(theme::translucent(theme::accent, 150), 0.035));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse({}, pitchRadius, pitchRadius);

    for (int ball = 0; ball < picture_.balls; ++ball) {
        const double angle = pose.cage + 2 * std::numbers::pi * ball / picture_.balls;
        const QPointF centre = polar(pitchRadius, angle);
        QRadialGradient shine(centre - QPointF(0.04, 0.04), 1.5 * ballRadius);
        shine.setStops({{0, QColor(0xf7, 0xf9, 0xfc)}, {1, QColor(0x8c, 0x98, 0xa9)}});
        painter.setPen(outline);
        painter.setBrush(shine);
        painter.drawEllipse(centre, ballRadius, ballRadius);
        painter.drawLine(centre, centre + polar(ballRadius, angle + pose.spin));
    }
    painter.setPen(Qt::NoPen);
    for (const auto& [fault, strength] : picture_.flashes) {
        painter.setBrush(theme::translucent(theme::faultColour(fault), int(170 * strength)));
        painter.drawEllipse(placeOf(fault), 0.2 - 0.12 * strength, 0.2 - 0.12 * strength);
    }
    painter.setPen(QPen(theme::paper, 0.008));
    for (const Fault fault : picture_.faults) {
        painter.setBrush(theme::faultColour(fault));
        painter.drawEllipse(placeOf(fault), 0.042, 0.042);
    }
}

} // namespace raceway
