#pragma once

#include "core/diagnosis/pose.h"

#include <QWidget>

namespace raceway {

/// A bearing seen along its shaft, with the load zone at the bottom.
class BearingView : public QWidget {
public:
    struct Picture {
        Pose pose;
        int balls = 9;
        double load = 1;
        std::vector<Fault> faults;
        std::vector<std::pair<Fault, double>> flashes; ///< Impacts that have just happened, each from 1 down to 0.
    };

    BearingView();
    void setPicture(Picture picture);
    const Picture& picture() const { return picture_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPointF placeOf(Fault fault) const;

    Picture picture_;
};

} // namespace raceway
