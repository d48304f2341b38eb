#include "app/cli/printing.h"
#include "app/cli/training_options.h"

namespace raceway::cli {
namespace {

Answer evaluate(const Arguments& arguments) {
    const auto noise = noiseOf(arguments);
    const DeviceChoice device = deviceOf(arguments);
    const Model model = loadModel(arguments.operands()[0]);
    const Dataset dataset = openDataset(arguments.operands()[1], arguments, model.rateHz);
    return answerFor(Predictor(model, device, warn).evaluate(dataset, noise, printingProgress()));
}

} // namespace

Command evaluateCommand() {
    return {"evaluate", "MODEL DATASET", phrase("Score a model on the windows it was not trained on."),
            noiseOptions() + Options{deviceOption()} + sourceOptions(), evaluate};
}

} // namespace raceway::cli
