#include "app/cli/printing.h"
#include "app/cli/training_options.h"
#include "core/io/files.h"
#include "core/project/tables.h"
#include "widgets/charts/experiment_figure.h"
#include "widgets/report/report.h"

#include <QDir>

namespace raceway::cli {
namespace {

ExperimentRequest requestOf(const Arguments& arguments) {
    const auto experiment = valueOf(experimentNames, arguments.operands().front());
    if (!experiment)
        throw UsageError(phrase("There is no experiment \"%1\". The experiments are: %2.", arguments.operands().front(),
                                keysOf(experimentNames).join(", ")));
    ExperimentRequest request{.experiment = *experiment,
                              .base = trainRequestOf(arguments),
                              .settings = settingsOf(arguments),
                              .grid = arguments.texts("grid"),
                              .folder = arguments.text("out")};
    request.repeats = arguments.integer("repeats", 1, 1000).value_or(request.repeats);
    request.folds = arguments.integer("folds", 2, 20).value_or(request.folds);
    if (const auto shard = arguments.numbers("shard", 2, '/')) {
        const double index = shard->front();
        const double count = shard->back();
        if (index < 1 || index > count || count > 1e6 || std::fmod(index, 1) != 0 || std::fmod(count, 1) != 0)
            arguments.reject("shard", phrase("I/N with I from 1 to N"));
        request.shard = Index(index) - 1;
        request.shards = Index(count);
    }
    if (request.grid.isEmpty() == (*experiment == Experiment::Grid))
        throw UsageError(phrase("The grid experiment, and no other, takes --grid KEY=VALUE,VALUE,..."));
    return request;
}

void writeResult(const ExperimentResult& result, const QString& stem) {
    const std::vector<Specimen> specimens = specimensOf(result);
    ExperimentFigure figure(result, specimens);
    constexpr int width = 1000;
    writeCsv(stem + ".csv", tableOf(result));
    writeDrawing(stem + ".png", figure.record({width, figure.heightFor(width)}));
    Report report(PaperSize::A4);
    report.add(ExperimentSection{result, specimens});
    writeReport(stem + ".pdf", report.pages());
}

Answer experiment(const Arguments& arguments) {
    const ExperimentRequest request = requestOf(arguments);
    const Dataset dataset = openDataset(arguments.operands()[1], arguments);
    const QString stem = request.folder + '/' + nameOf(experimentNames, request.experiment).key;
    if (!request.folder.isEmpty()) {
        QDir().mkpath(request.folder);
        checkOutputPath(stem + ".csv", dataset.files);
    }
    const ExperimentResult result = runExperiment(dataset, request, printingProgress());
    if (!request.folder.isEmpty())
        writeResult(result, stem);
    std::ranges::for_each(problemsOf(result), warn);
    if (!result.complete)
        warn(phrase("Other shards' runs are missing. When they are done, run this once more without --shard for the "
                    "whole table."));

    QJsonArray rows;
    for (const QVariantMap& row : result.rows)
        rows.append(QJsonObject::fromVariantMap(row));
    return {
        {{"rows", rows}, {"complete", result.complete}, {"description", result.subtitle}, {"caveat", result.caveat}},
        QStringList{result.subtitle, aligned(textRows(result)), result.caveat}.join("\n\n").trimmed()};
}

} // namespace

Command experimentCommand() {
    return {"experiment", "NAME DATASET", phrase("Run a set of trainings and tabulate them."),
            Options{{"out", phrase("Keep finished runs, the table and the chart here."), "FOLDER"},
                    {"repeats", phrase("Seeds for each row. Default: 3."), "N"},
                    {"shard", phrase("Run only the I-th of N shares, counted from 1."), "I/N"},
                    {"folds", phrase("For kfold. Default: 5, or as many as the data allows."), "N"},
                    {"grid", phrase("For grid: a setting and its values. May be repeated."), "KEY=A,B"}} +
                trainingOptions(),
            experiment};
}

} // namespace raceway::cli
