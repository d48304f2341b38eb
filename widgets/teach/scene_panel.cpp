#include "widgets/teach/scene_panel.h"

#include <cmath>

namespace raceway {
namespace {

int stepsOf(const Knob& knob) {
    return knob.step > 0 ? qRound((knob.high - knob.low) / knob.step) : 100;
}

double valueAt(const Knob& knob, int position) {
    return knob.step > 0 ? knob.low + position * knob.step
                         : number(knob.low * std::pow(knob.high / knob.low, position / 100.0), 3).toDouble();
}

int positionOf(const Knob& knob, double value) {
    return qRound(knob.step > 0 ? (value - knob.low) / knob.step
                                : 100 * std::log(value / knob.low) / std::log(knob.high / knob.low));
}

} // namespace

ScenePanel::ScenePanel() {
    secondFault_->setItemText(0, phrase("None"));
    QFormLayout* choices = form(faults_);
    addField(choices, phrase("Fault"), fault_);
    addField(choices, phrase("And also"), secondFault_, phrase("A second fault in the same bearing."));
    for (QComboBox* box : {fault_, secondFault_}) {
        connect(box, &QComboBox::activated, this, [this] {
            scene_.fault = Fault(fault_->currentIndex());
            scene_.secondFault = Fault(secondFault_->currentIndex());
            emit changed();
        });
    }
    QBoxLayout* all = column({plainLabel("section", phrase("Machine")), faults_}, this);
    all->setSpacing(3);
    for (const Knob& knob : knobs()) {
        if (knob.field == &Scene::cycles)
            all->addWidget(plainLabel("section", phrase("Analysis")));
        const Slider slider = sliders_.emplace_back(
            knob, named(new QSlider(Qt::Horizontal), qPrintable(QString("teach.") + knob.key)), new QLabel);
        slider.handle->setRange(0, stepsOf(knob));
        slider.handle->setPageStep(std::max(1, stepsOf(knob) / 10));
        slider.handle->setAccessibleName(knob.title);
        QWidget* whole = holding(
            column({holding(row({withRole(new QLabel(knob.title), "muted"), nullptr, slider.value})), slider.handle}));
        whole->layout()->setSpacing(0);
        whole->setToolTip(knob.explanation);
        all->addWidget(whole);
        connect(slider.handle, &QSlider::valueChanged, this, [this, slider](int position) {
            scene_.*slider.knob.field = valueAt(slider.knob, position);
            showValue(slider);
            emit changed();
        });
    }
    all->addSpacing(6);
    all->addWidget(analyse);
    all->addWidget(exportExercises);
    all->addStretch();
    exportExercises->setToolTip(
        phrase("Twenty unlabelled recordings for students, and the answers in a file of their own."));
    setScene(scene_);
}

void ScenePanel::showValue(const Slider& slider) {
    const double value = scene_.*slider.knob.field;
    slider.value->setText((number(value, value < 100 ? 2 : 4) + ' ' + slider.knob.unit).trimmed());
}

void ScenePanel::setScene(const Scene& scene) {
    scene_ = scene;
    fault_->setCurrentIndex(int(scene.fault));
    secondFault_->setCurrentIndex(int(scene.secondFault));
    for (const Slider& slider : sliders_) {
        const QSignalBlocker quiet(slider.handle);
        slider.handle->setValue(positionOf(slider.knob, scene_.*slider.knob.field));
        showValue(slider);
    }
}

void ScenePanel::setSecret(bool secret) {
    faults_->setHidden(secret);
    analyse->setEnabled(!secret);
}

} // namespace raceway
