#include "app/cli/printing.h"

#include "core/project/verdict.h"

#include <QRegularExpression>

#include <iostream>

namespace raceway::cli {
namespace {

std::string harmless(QString text) {
    static const QRegularExpression control(R"([\x00-\x09\x0b-\x1f\x7f-\x9f])");
    return text.replace(control, " ").toStdString();
}

QJsonValue orNull(std::optional<double> value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonObject toJson(const QStringList& labels, const Scores& scores) {
    QJsonArray confusion;
    QJsonArray classes;
    for (qsizetype i = 0; i < labels.size(); ++i) {
        QJsonArray row;
        for (const qint64 count : scores.confusion[i])
            row.append(count);
        confusion.append(row);
        const ClassScores& one = scores.classes[i];
        classes.append(QJsonObject{{"label", labels[i]},
                                   {"windows", qint64(one.support)},
                                   {"precision", one.precision},
                                   {"recall", one.recall},
                                   {"f1", one.f1},
                                   {"auc", orNull(one.auc)}});
    }
    return {{"accuracy", scores.accuracy},
            {"macro_precision", scores.macro.precision},
            {"macro_recall", scores.macro.recall},
            {"macro_f1", scores.macro.f1},
            {"macro_auc", orNull(scores.macro.auc)},
            {"confusion", confusion},
            {"classes", classes},
            {"windows", qint64(scores.macro.support)}};
}

QJsonObject toJson(const Finding& finding) {
    const auto lineOf = [](const Line& line) { return QJsonObject{{"hz", line.hz}, {"height_db", line.heightDb()}}; };
    QJsonArray harmonics;
    for (const Harmonic& harmonic : finding.harmonics) {
        QJsonObject one = lineOf(harmonic.line);
        one["harmonic"] = qint64(harmonic.number);
        harmonics.append(one);
    }
    QJsonArray sidebands;
    for (const Line& line : finding.sidebands)
        sidebands.append(lineOf(line));
    QJsonObject json{{"hz", finding.hz},
                     {"band_hz", QJsonArray{finding.band.lowHz, finding.band.highHz}},
                     {"method", finding.bursts ? "impact spacing" : "squared envelope"},
                     {"prewhitened", finding.prewhitened},
                     {"spectral_kurtosis", finding.kurtosis - 2},
                     {"harmonics", harmonics},
                     {"sidebands", sidebands}};
    if (finding.fault != Fault::None) {
        json["fault"] = nameOf(faultNames, finding.fault).key;
        json["confidence"] = nameOf(confidenceNames, finding.confidence).key;
        json["bearing"] = finding.bearing.name;
        json["slip"] = finding.slip;
    }
    return json;
}

} // namespace

void print(const QString& text) {
    if (!(std::cout << harmless(text) << '\n' << std::flush))
        fail("Standard output cannot be written.");
}

void warn(const QString& text) {
    std::cerr << harmless(text) + '\n';
}

QString aligned(const QList<QStringList>& rows, bool allLeft) {
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.front().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : rows)
            width = std::max(width, row[column].size());
        for (qsizetype i = 0; i < rows.size(); ++i)
            lines[i] += column == 0 || allLeft ? rows[i][column].leftJustified(width + (allLeft ? 2 : 0))
                                               : rows[i][column].rightJustified(width + 2);
    }
    static const QRegularExpression trailingSpaces(" +$");
    return lines.replaceInStrings(trailingSpaces, {}).join('\n');
}

QString aligned(const Facts& facts) {
    QStringList lines;
    for (const auto& [name, value] : facts)
        lines << (name + ' ').leftJustified(16) + value;
    return lines.join('\n');
}

QJsonValue orNull(const std::optional<Sourced>& figure) {
    return figure ? QJsonValue(figure->value) : QJsonValue();
}

Answer answerFor(const SpectrumAnalysis& analysis) {
    constexpr qsizetype mostPrinted = 10;
    const Spectrum& spectrum = analysis.spectrum;
    QJsonArray peaks;
    for (const Peak& peak : spectrum.peaks) {
        QJsonObject one{{"hz", peak.hz}, {"amplitude", peak.amplitude}};
        one[nameOf(frequencyUnitNames, analysis.axis.unit).key] = peak.hz * analysis.axis.perHz;
        peaks.append(one);
    }
    return {{{"peaks", peaks},
             {"resolution_hz", spectrum.resolutionHz},
             {"unit", spectrum.unit},
             {"scaling", nameOf(scalingNames, spectrum.conversion.scaling).key}},
            aligned(peakRows(analysis).mid(0, 1 + mostPrinted))};
}

QJsonObject toJson(const Diagnosis& diagnosis) {
    QJsonArray findings;
    QJsonArray others;
    for (const Finding& finding : diagnosis.findings) {
        if (!findings.isEmpty())
            others.append(nameOf(faultNames, finding.fault).key);
        findings.append(toJson(finding));
    }
    QJsonArray families;
    for (const Finding& family : diagnosis.families)
        families.append(toJson(family));
    QJsonArray evidence;
    for (const Evidence& one : evidenceOf(diagnosis))
        evidence.append(one.text);
    const auto& velocity = diagnosis.velocity;
    return {{"fault", faultKeyOf(diagnosis)},
            {"confidence", findings.isEmpty() ? QJsonValue() : findings[0].toObject().value("confidence")},
            {"severity", diagnosis.severity ? nameOf(severityNames, *diagnosis.severity).key : QJsonValue()},
            {"other_faults", others},
            {"verdict", verdictOf(diagnosis)},
            {"action", actionFor(diagnosis)},
            {"evidence", evidence},
            {"findings", findings},
            {"families", families},
            {"warnings", QJsonArray::fromStringList(diagnosis.warnings)},
            {"refined_rpm", orNull(diagnosis.refinedRpm)},
            {"velocity_mm_s", velocity ? velocity->rms : QJsonValue()},
            {"iso_zone", velocity && velocity->zone ? QString(*velocity->zone) : QJsonValue()}};
}

Answer answerFor(const RunResult& run) {
    const Scores& scores = run.test.value().scores;
    return {
        {{"model", run.model},
         {"dataset", run.dataset},
         {"simulated", run.simulated},
         {"labels", QJsonArray::fromStringList(run.labels)},
         {"split", run.splitKey},
         {"caveat", run.caveat},
         {"device", run.usedCuda ? "cuda" : "cpu"},
         {"device_name", run.device},
         {"test", toJson(run.labels, scores)},
         {"seconds", run.seconds}},
        QStringList{aligned(factsOf(run)), aligned(scoreRows(run.labels, scores)), headline(run) + '\n' + run.caveat}
            .join("\n\n")};
}

RunControl printingProgress() {
    constexpr double secondsBetweenLines = 3;
    return {.onProgress =
                [sinceLast = std::make_shared<Stopwatch>()](const Progress& progress) {
                    if (sinceLast->seconds() < secondsBetweenLines)
                        return;
                    *sinceLast = Stopwatch();
                    warn(progress.secondsLeft
                             ? phrase("%1, about %2 left", progress.stage, duration(*progress.secondsLeft))
                             : progress.stage);
                },
            .onWarning = warn};
}

} // namespace raceway::cli
