#include "core/experiments/outcomes.h"

#include "core/learning/inference.h"

#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace raceway {
namespace {

using Format = ExperimentColumn::Format;

QJsonObject figuresOf(const Scores& scores) {
    QJsonObject figures{{"accuracy", scores.accuracy},
                        {"macro_precision", scores.macro.precision},
                        {"macro_recall", scores.macro.recall},
                        {"macro_f1", scores.macro.f1}};
    if (scores.macro.auc)
        figures["macro_auc"] = *scores.macro.auc;
    return figures;
}

/// The mean quality of the decomposition over a sample of the training windows.
void addVmdQuality(const Dataset& dataset, const Split& split, const InputSpec& input, QJsonObject& outcome) {
    const InputMaker inputs(input);
    const VmdPlan plan(input.vmd, input.window);
    Spread error;
    Spread orthogonality;
    for (const Window& window : std::span(split.training).first(std::min<std::size_t>(split.training.size(), 100))) {
        const Modes modes = plan.run(inputs.samplesOf(dataset, window, {}));
        error.values.push_back(modes.reconstructionError);
        orthogonality.values.push_back(modes.orthogonalityIndex);
    }
    outcome["reconstruction_error"] = *error.mean();
    outcome["orthogonality_index"] = *orthogonality.mean();
}

std::vector<ExperimentColumn> columnsFor(const ExperimentRequest& request) {
    const auto averaged = [](const QString& key, const QString& title, Format format) {
        return ExperimentColumn{key, title, format, key + "_sd"};
    };
    std::vector<ExperimentColumn> columns{
        {"name", phrase(nameOf(experimentNames, request.experiment).title), Format::Text},
        {"split", phrase("Split"), Format::Text},
        {"runs", phrase("Runs"), Format::Count},
        averaged("accuracy", phrase("Accuracy"), Format::Percent),
        {"macro_precision", phrase("Precision"), Format::Percent},
        {"macro_recall", phrase("Recall"), Format::Percent},
        averaged("macro_f1", phrase("Macro F1"), Format::Percent),
        averaged("macro_auc", phrase("Macro AUC"), Format::Number)};
    const auto isVmdAxis = [](const QString& axis) {
        return QStringList{"modes", "alpha", "tolerance"}.contains(axis.section('=', 0, 0));
    };
    if (request.experiment == Experiment::Grid && std::ranges::any_of(request.grid, isVmdAxis)) {
        columns.push_back({"reconstruction_error", phrase("Error")});
        columns.push_back({"orthogonality_index", phrase("Orthogonality")});
    }
    columns.push_back({"seconds", phrase("Seconds"), Format::Count});
    return columns;
}

QVariantMap summarise(const QString& name, std::span<const QJsonObject> runs,
                      std::span<const ExperimentColumn> columns) {
    QVariantMap row{{"name", name}, {"runs", 0}};
    for (const QJsonObject& run : runs) {
        row["runs"] = row["runs"].toInt() + (run.contains("accuracy") ? 1 : 0);
        for (const char* key : {"split", "problem"}) {
            if (run.contains(key))
                row[key] = run[key].toString();
        }
    }
    for (const ExperimentColumn& column : columns) {
        Spread spread;
        for (const QJsonObject& run : runs) {
            if (run[column.key].isDouble())
                spread.values.push_back(run[column.key].toDouble());
        }
        if (spread.mean())
            row[column.key] = *spread.mean();
        if (spread.deviation() && !column.deviationKey.isEmpty())
            row[column.deviationKey] = *spread.deviation();
    }
    return row;
}

QJsonObject trainAndScore(const Dataset& dataset, const Trial& trial, const RunControl& control) {
    const Model model = train(dataset, trial.request, control);
    const Job job{control.cancel};
    job.throwIfStopped();
    const Assessment& test = model.run.test.value();
    QJsonArray probes;
    std::optional<Predictor> predictor;
    for (const Probe& probe : trial.probes) {
        if (probe.noise && !predictor)
            predictor.emplace(model, trial.request.device, control.onWarning);
        probes.append(figuresOf(probe.noise ? predictor->assessWindows(dataset, test.windows, probe.noise, job).scores
                                            : test.scores));
    }
    QJsonObject outcome{{"model", model.run.model},   {"seed", qint64(model.seed)},   {"split", model.run.splitKey},
                        {"device", model.run.device}, {"seconds", model.run.seconds}, {"probes", probes}};
    if (model.recipe.input.sequence == SequenceInput::Modes)
        addVmdQuality(dataset, makeSplit(dataset, trial.request.split, test.windowLength, model.seed),
                      model.recipe.input, outcome);
    return outcome;
}

} // namespace

std::optional<double> Spread::mean() const {
    return values.empty() ? std::nullopt
                          : std::optional(std::reduce(values.begin(), values.end()) / double(values.size()));
}

std::optional<double> Spread::deviation() const {
    if (values.size() < 2)
        return std::nullopt;
    const auto square = [centre = *mean()](double value) { return (value - centre) * (value - centre); };
    return std::sqrt(std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), square) /
                     double(values.size() - 1));
}

QJsonObject runTrial(const Dataset& dataset, const Trial& trial, const RunControl& control) {
    // One model that does not suit the data must not cost the user the rest of the table.
    try {
        return trainAndScore(dataset, trial, control);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        return failedOutcome(describe(failure));
    }
}

QJsonObject failedOutcome(const QString& problem) {
    return {{"problem", problem}};
}

ExperimentResult tabulate(const Dataset& dataset, const ExperimentRequest& request, std::span<const Trial> trials,
                          std::span<const QJsonObject> outcomes) {
    ExperimentResult result{.title = phrase(nameOf(experimentNames, request.experiment).title),
                            .columns = columnsFor(request),
                            .chartKey = "accuracy"};
    QStringList names;
    QMap<QString, std::vector<QJsonObject>> runsOf;
    QStringList devices;
    QStringList caveats;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        result.complete = result.complete && !outcomes[i].isEmpty();
        for (qsizetype probe = 0; probe < std::ssize(trials[i].probes); ++probe) {
            QVariantMap run = outcomes[i].toVariantMap();
            run.insert(outcomes[i]["probes"][probe].toObject().toVariantMap());
            const QString& name = trials[i].probes[probe].row;
            // A row that several trials of one seed share, such as that of all folds, goes last.
            names.removeAll(name);
            names << name;
            runsOf[name].push_back(QJsonObject::fromVariantMap(run));
        }
        if (const auto kind = valueOf(splitNames, outcomes[i]["split"].toString())) {
            caveats << phrase("%1: %2", phrase(nameOf(splitNames, *kind).title), explainSplit(*kind));
            devices << outcomes[i]["device"].toString();
        }
    }
    for (const QString& name : names)
        result.rows << summarise(name, runsOf[name], result.columns);
    caveats.removeDuplicates();
    devices.removeDuplicates();
    const bool comparesModels = request.experiment == Experiment::Models || request.experiment == Experiment::Ablation;
    const bool setsNoise = request.experiment == Experiment::Noise || request.experiment == Experiment::Robustness;
    result.subtitle =
        (QStringList{comparesModels ? phrase("%1 preset", phrase(nameOf(presetNames, request.base.recipe.preset).title))
                                    : titleOf(request.base.recipe),
                     dataset.name,
                     request.repeats == 1 ? phrase("1 seed")
                                          : phrase("%1 seeds, mean ± standard deviation", request.repeats)} +
         devices)
            .join(" · ");
    result.caveat =
        withConditions(caveats.join('\n'), dataset, setsNoise ? std::nullopt : request.base.noise).trimmed();
    return result;
}

QString cellText(const QVariantMap& row, const ExperimentColumn& column) {
    if (!row.contains(column.key))
        return QStringLiteral("–");
    const double value = row[column.key].toDouble();
    const auto withDeviation = [&](const QString& text, double scale, int decimals) {
        return row.contains(column.deviationKey)
                   ? text + " ± " + QString::number(scale * row[column.deviationKey].toDouble(), 'f', decimals)
                   : text;
    };
    switch (column.format) {
    case Format::Count: return QLocale(QLocale::English).toString(std::llround(value));
    case Format::Percent: return withDeviation(percent(value), 100, 2);
    case Format::Number: return withDeviation(QString::number(value, 'f', value < 10 ? 3 : 1), 1, 3);
    case Format::Text: break;
    }
    return row[column.key].toString();
}

} // namespace raceway
