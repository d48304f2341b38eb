#include "core/project/tables.h"

#include "core/project/captions.h"

namespace raceway {
namespace {

/// Series that share an axis, over `span` of it.
Table seriesTable(const QStringList& header, const std::vector<Series>& series, Span span) {
    return {header, span.count, [series, span](Index row, Index column) {
                return column == 0 ? QVariant(series[0].position(span.first + row))
                                   : QVariant(series[column - 1].values()[span.first + row]);
            }};
}

Channel channelOf(const QString& name, const Series& series, const QString& unit) {
    // Twelve digits undo the rounding of one over one over the rate.
    return {.name = name,
            .samples = series.values(),
            .unit = unit,
            .rateHz = Sourced{number(1 / series.step(), 12).toDouble(), {}}};
}

} // namespace

Table tableOf(const Waveform& waveform) {
    Table table = seriesTable({"time (s)", axisTitle("signal", waveform.unit)}, {waveform.series}, waveform.span);
    table.recording = [waveform] {
        return cutOut({.channels = {channelOf("signal", waveform.series, waveform.unit)}}, 0, waveform.span);
    };
    return table;
}

Table tableOf(const SpectrumAnalysis& analysis) {
    const Spectrum& spectrum = analysis.spectrum;
    const Scaling scaling = spectrum.conversion.scaling;
    const QString name = nameOf(scalingNames, scaling).title + QString(scaling == Scaling::Density ? "" : " amplitude");
    return seriesTable(
        {axisTitle("frequency", nameOf(frequencyUnitNames, analysis.axis.unit).title), axisTitle(name, spectrum.unit)},
        {Series(spectrum.amplitudes.values(), 0, spectrum.amplitudes.step() * analysis.axis.perHz)},
        {0, spectrum.amplitudes.size()});
}

Table tableOf(const Kurtogram& kurtogram) {
    QList<QVariantList> rows;
    for (const auto& level : kurtogram.levels) {
        for (const Kurtogram::Cell& cell : level)
            rows.append({qint64(level.size()), cell.band.lowHz, cell.band.highHz, cell.kurtosis});
    }
    return Table::of({"bands", "from (Hz)", "to (Hz)", "spectral kurtosis"}, rows);
}

Table tableOf(const Cepstrum& cepstrum) {
    return seriesTable({"quefrency (s)", "cepstrum"}, {cepstrum.values}, {0, cepstrum.values.size()});
}

Table tableOf(const CoherenceAnalysis& analysis) {
    const HeatMap& map = analysis.coherence.map;
    QStringList header{"carrier (Hz)"};
    for (Index column = 0; column < map.columns; ++column)
        header << "cyclic Hz=" + number((double(column) + 0.5) * map.width / double(map.columns));
    return {header, map.rows(), [map](Index row, Index column) {
                return column == 0 ? QVariant((double(row) + 0.5) * map.height / double(map.rows()))
                                   : QVariant(map.at(row, column - 1));
            }};
}

Table tableOf(const Scalogram& scalogram) {
    QStringList header{"frequency (Hz)"};
    for (Index column = 0; column < scalogram.columns; ++column)
        header << "t=" + number(scalogram.columnSeconds(column), 9);
    return {header, scalogram.rows(), [scalogram](Index row, Index column) {
                return column == 0 ? QVariant(scalogram.rowHz[row]) : QVariant(scalogram.at(row, column - 1));
            }};
}

Table tableOf(const ModeAnalysis& analysis) {
    Recording recording;
    for (const auto& mode : analysis.modes)
        recording.channels.push_back(
            channelOf("mode " + toText(recording.channels.size() + 1), mode.signal, analysis.unit));
    recording.channels.push_back(channelOf("reconstruction", analysis.reconstruction, analysis.unit));
    recording.channels.push_back(channelOf("residual", analysis.residual, analysis.unit));
    return tableOf(recording, analysis.residual.position(0));
}

Table tableOf(const ExperimentResult& result) {
    QStringList keys;
    for (const ExperimentColumn& column : result.columns)
        keys << column.key << column.deviationKey;
    keys.removeAll(QString());
    if (!problemsOf(result).isEmpty())
        keys << "problem";
    return {keys, result.rows.size(),
            [keys, rows = result.rows](Index row, Index column) { return rows[row].value(keys[column]); }};
}

QList<QStringList> textRows(const ExperimentResult& result) {
    QList<QStringList> rows(result.rows.size() + 1);
    for (const ExperimentColumn& column : result.columns) {
        rows[0] << column.title;
        for (qsizetype i = 0; i < result.rows.size(); ++i)
            rows[i + 1] << cellText(result.rows[i], column);
    }
    return rows;
}

QStringList problemsOf(const ExperimentResult& result) {
    QStringList problems;
    for (const QVariantMap& row : result.rows) {
        if (row.contains("problem"))
            problems << phrase("%1: %2", row["name"].toString(), row["problem"].toString());
    }
    return problems;
}

} // namespace raceway
