#include "app/cli/printing.h"
#include "app/cli/training_options.h"
#include "core/io/files.h"

namespace raceway::cli {
namespace {

Answer trainModel(const Arguments& arguments) {
    const TrainRequest request = trainRequestOf(arguments);
    const Dataset dataset = openDataset(arguments.operands().front(), arguments);
    const QString path = arguments.text("out");
    if (!path.isEmpty())
        checkOutputPath(path, dataset.files);

    RunControl control = printingProgress();
    control.onSnapshot = [](const RunResult& run, const Assessment&) {
        const Check& check = run.history.back();
        warn(phrase("After epoch %1: loss %2, validation accuracy %3", number(check.epoch, 3),
                    number(check.trainingLoss, 3), percent(check.validationAccuracy)));
    };
    const Model model = train(dataset, request, control);
    if (!path.isEmpty())
        saveModel(path, model);

    Answer answer = answerFor(model.run);
    answer.json["epochs"] = qint64(std::ceil(model.run.history.back().epoch));
    answer.json["window"] = qint64(model.recipe.input.window);
    answer.json["rate_hz"] = model.rateHz;
    answer.json["training_windows"] = qint64(model.run.trainingWindows);
    answer.json["validation_windows"] = qint64(model.run.validationWindows);
    return answer;
}

} // namespace

Command trainCommand() {
    return {"train", "DATASET", phrase("Train a model on demo, a manifest or a folder, and score it."),
            Options{{"out", phrase("Save the model, by custom as NAME.rwmodel."), "MODEL"}} + trainingOptions(),
            trainModel};
}

} // namespace raceway::cli
