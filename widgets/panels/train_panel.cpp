#include "widgets/panels/train_panel.h"

#include <QDir>

namespace raceway {

TrainPanel::TrainPanel() {
    lockedWhileBusy_ = {makeTrainingFields(), makeExperimentFields(), train, runExperiment, openModel};
    pause->setCheckable(true);
    stop->setToolTip(phrase("Ends training and keeps the best model so far."));
    models->setPlaceholderText(phrase("None yet"));
    models->setAccessibleName(phrase("Models"));
    column({plainLabel("section", phrase("Training")), lockedWhileBusy_[0], holding(row({train, pause, stop})),
            estimate_, plainLabel("section", phrase("Model")), models, holding(row({openModel, saveModel})), evaluate,
            classify, plainLabel("section", phrase("Experiment")), lockedWhileBusy_[1], runExperiment,
            experimentEstimate_, nullptr},
           this);
    for (QComboBox* box : {datasets_, kind_, preset_, split_, protocol_, device_, experiment_})
        connect(box, &QComboBox::currentIndexChanged, this, &TrainPanel::requestChanged);
    for (NumberField* field : {snr_, seed_, repeats_})
        connect(field, &NumberField::changed, this, &TrainPanel::requestChanged);
    for (QLineEdit* field : {settings_, grid_})
        connect(field, &QLineEdit::editingFinished, this, &TrainPanel::requestChanged);
    showEstimates({}, {}, false);
    setState(false, false);
}

QWidget* TrainPanel::makeTrainingFields() {
    datasets_->addItem(phrase("Demo (simulated)"), "demo");
    QPushButton* choose = button(phrase("Choose or label data"), "chooseDataset");
    choose->setMenu(datasetMenu);
    choose->setProperty("hasMenu", true);
    for (const ModelKind& kind : modelCatalogue())
        addEntry(kind_, phrase(kind.title), kind.key);
    seed_->setValue(1);
    settings_->setPlaceholderText(phrase("modes=5 epochs=20"));

    QFormLayout* fields = form();
    addField(fields, phrase("Dataset"), datasets_);
    fields->addRow(QString(), choose);
    addField(fields, phrase("Model"), kind_);
    addField(fields, phrase("Size"), preset_,
             phrase("Compact suits a laptop, and trains with added noise. Paper size is as published."));
    addField(fields, phrase("Split"), split_,
             phrase("What the test set holds. The stricter the split, the more its score says."));
    addField(fields, phrase("Protocol"), protocol_, phrase("A paper's window counts, with its shuffled split."));
    addField(fields, phrase("SNR (dB)"), snr_,
             phrase("Adds Gaussian noise to every window, in training and evaluation."));
    addField(fields, phrase("Device"), device_);
    addField(fields, phrase("Seed"), seed_, phrase("Fixes the split, the first weights and the noise."));
    addField(fields, phrase("Settings"), settings_,
             "<p>" + phrase("KEY=VALUE pairs. The keys: %1.", settingsOf(Recipe()).keys().join(", ")));
    return holding(fields);
}

QWidget* TrainPanel::makeExperimentFields() {
    repeats_->setValue(double(ExperimentRequest().repeats));
    QFormLayout* fields = form();
    addField(fields, phrase("Kind"), experiment_);
    addField(fields, phrase("Seeds"), repeats_, phrase("Each row is the mean of this many runs."));
    addField(fields, phrase("Grid"), grid_, phrase("Settings and their values, such as modes=3,4,5 alpha=1000,2000."));
    const auto showGrid = [this, fields] {
        fields->setRowVisible(grid_, Experiment(experiment_->currentIndex()) == Experiment::Grid);
    };
    experiment_->setCurrentIndex(int(ExperimentRequest().experiment));
    connect(experiment_, &QComboBox::currentIndexChanged, this, showGrid);
    QWidget* widget = holding(fields);
    showGrid();
    return widget;
}

void TrainPanel::chooseDataset(const QString& path) {
    if (datasets_->findData(path) < 0)
        datasets_->addItem(QDir(path).dirName(), path);
    datasets_->setCurrentIndex(datasets_->findData(path));
    emit requestChanged();
}

QVariantMap TrainPanel::choices() const {
    QVariantMap choices;
    for (const QComboBox* box : {kind_, preset_, split_, protocol_, device_, experiment_})
        choices[box->objectName()] = box->currentData(keyRole);
    for (const QLineEdit* field : std::initializer_list<QLineEdit*>{snr_, seed_, repeats_, settings_, grid_})
        choices[field->objectName()] = field->text();
    return choices;
}

void TrainPanel::setChoices(const QVariantMap& choices) {
    for (QComboBox* box : {kind_, preset_, split_, protocol_, device_, experiment_}) {
        if (const int index = box->findData(choices.value(box->objectName()).toString(), keyRole); index >= 0)
            box->setCurrentIndex(index);
    }
    for (QLineEdit* field : std::initializer_list<QLineEdit*>{snr_, seed_, repeats_, settings_, grid_})
        field->setText(choices.value(field->objectName(), field->text()).toString());
}

TrainRequest TrainPanel::trainRequest() const {
    if (!snr_->commit() || !seed_->commit() || !repeats_->commit())
        fail("Correct the number that is marked in the settings.");
    TrainRequest request{
        .recipe = recipeFor(modelCatalogue()[kind_->currentIndex()].key, Preset(preset_->currentIndex())),
        .split = {.kind = SplitKind(split_->currentIndex()), .protocol = Protocol(protocol_->currentIndex())},
        .noise = snr_->value() ? std::optional(Noise{*snr_->value()}) : std::nullopt,
        .seed = std::uint64_t(*seed_->value()),
        .device = getDeviceChoice()};
    applySettings(request.recipe, settings_->text());
    return request;
}

ExperimentRequest TrainPanel::experimentRequest() const {
    const auto experiment = Experiment(experiment_->currentIndex());
    return {.experiment = experiment,
            .base = trainRequest(),
            .settings = settings_->text(),
            .repeats = Index(*repeats_->value()),
            .grid = experiment == Experiment::Grid ? grid_->text().split(' ', Qt::SkipEmptyParts) : QStringList()};
}

void TrainPanel::showEstimates(const QString& training, const QString& experiment, bool isProblem) {
    showText(estimate_, training);
    restyle(estimate_, "role", isProblem ? "problem" : "muted");
    showText(experimentEstimate_, experiment);
}

void TrainPanel::setState(bool busy, bool hasRecording) {
    for (QWidget* widget : lockedWhileBusy_)
        widget->setEnabled(!busy);
    pause->setEnabled(busy);
    stop->setEnabled(busy);
    const bool hasModel = models->count() > 0;
    models->setEnabled(hasModel && !busy);
    saveModel->setEnabled(hasModel);
    evaluate->setEnabled(hasModel && !busy);
    classify->setEnabled(hasModel && !busy && hasRecording);
}

void TrainPanel::showModels(const QStringList& titles, int current) {
    models->clear();
    models->addItems(titles);
    models->setCurrentIndex(current);
}

} // namespace raceway
