#pragma once

#include "core/experiments/experiment.h"
#include "widgets/panels/controls.h"

#include <QMenu>

namespace raceway {

/// The settings and buttons of the Train workspace.
class TrainPanel : public QWidget {
    Q_OBJECT

public:
    TrainPanel();

    /// "demo", or the path of a manifest or folder.
    QString dataset() const { return datasets_->currentData().toString(); }
    void chooseDataset(const QString& path);
    /// Both throw Error when a typed setting is wrong.
    TrainRequest trainRequest() const;
    ExperimentRequest experimentRequest() const;

    /// What its fields hold, by their names.
    QVariantMap choices() const;
    void setChoices(const QVariantMap& choices);

    void showEstimates(const QString& training, const QString& experiment, bool isProblem);
    /// `busy`: a run is going on.
    DeviceChoice getDeviceChoice() const { return DeviceChoice(device_->currentIndex()); }
    void setState(bool busy, bool hasRecording);
    void showModels(const QStringList& titles, int current);

    QMenu* const datasetMenu = new QMenu(this);
    QPushButton* const train = button(phrase("Train"), "train", "primary");
    QPushButton* const pause = button(phrase("Pause"), "pause");
    QPushButton* const stop = button(phrase("Stop"), "stop");
    QPushButton* const runExperiment = button(phrase("Run experiment"), "runExperiment");
    QComboBox* const models = comboBox("models");
    QPushButton* const openModel = button(phrase("Open…"), "openModel");
    QPushButton* const saveModel = button(phrase("Save…"), "saveModel");
    QPushButton* const evaluate = button(phrase("Evaluate on the dataset"), "evaluate");
    QPushButton* const classify = button(phrase("Classify the open recording"), "classify");

signals:
    void requestChanged();

private:
    QWidget* makeTrainingFields();
    QWidget* makeExperimentFields();

    QComboBox* datasets_ = comboBox("dataset");
    QComboBox* kind_ = comboBox("modelKind");
    QComboBox* preset_ = comboBox("preset", presetNames);
    QComboBox* split_ = comboBox("split", splitNames);
    QComboBox* protocol_ = comboBox("protocol", protocolNames);
    QComboBox* device_ = comboBox("device", deviceNames);
    NumberField* snr_ = new NumberField("snr", -100, 200, phrase("none"));
    NumberField* seed_ = new NumberField("seed", 0, 1e6, {}, true);
    QLineEdit* settings_ = named(new QLineEdit, "settings");
    QLabel* estimate_ = named(plainLabel("muted"), "estimate");
    QComboBox* experiment_ = comboBox("experimentKind", experimentNames);
    NumberField* repeats_ = new NumberField("repeats", 1, 100, {}, true);
    QLineEdit* grid_ = named(new QLineEdit("modes=3,4,5"), "grid");
    QLabel* experimentEstimate_ = named(plainLabel("muted"), "experimentEstimate");
    std::vector<QWidget*> lockedWhileBusy_;
};

} // namespace raceway
