#pragma once

#include "core/project/scene.h"
#include "widgets/panels/controls.h"

#include <QSlider>

namespace raceway {

/// The faults and the sliders of the simulated machine.
class ScenePanel : public QWidget {
    Q_OBJECT

public:
    ScenePanel();

    const Scene& scene() const { return scene_; }
    /// Without a signal.
    void setScene(const Scene& scene);
    /// Hides which fault it is.
    void setSecret(bool secret);

    QPushButton* const analyse = button(phrase("Open in Analyse"), "teachAnalyse");
    QPushButton* const exportExercises = button(phrase("Export exercises…"), "exportExercises");

signals:
    void changed();

private:
    struct Slider {
        Knob knob;
        QSlider* handle;
        QLabel* value;
    };

    void showValue(const Slider& slider);

    Scene scene_;
    QWidget* faults_ = new QWidget;
    QComboBox* fault_ = comboBox("teachFault", faultNames);
    QComboBox* secondFault_ = comboBox("teachSecondFault", faultNames);
    std::vector<Slider> sliders_;
};

} // namespace raceway
