#pragma once

// Options that several commands share, and what they mean.

#include "app/cli/arguments.h"

#include "core/io/write_recording.h"
#include "core/project/batch.h"
#include "widgets/style/figure.h"

namespace raceway::cli {

Options machineOptions();
/// The machine's options with --channel and --unit.
Options sourceOptions();
/// The source's options with the span and the processing.
Options recordingOptions();
/// The machine's other bearings, known lines, group and support.
Options plantOptions();
/// The axis, the overlay and the machine's other lines.
Options spectrumOptions();

QCommandLineOption viewOutputOption();

Overrides overridesOf(const Arguments& arguments);
/// The span that --start and --samples pick in a channel of `length` samples.
std::optional<Span> spanOf(const Arguments& arguments, Index length);
Processing processingOf(const Arguments& arguments);
/// Opens an entry, processes its channel and picks the span. Prints the reader's notes.
SubjectOpener openerOf(const Arguments& arguments, const Processing& processing);
Subject openSubject(const Entry& entry, const Arguments& arguments);
/// The entries of every input, with a warning for each option that a manifest overrides.
std::vector<Entry> entriesOf(const QStringList& inputs, const Arguments& arguments);
/// Runs the work for one of several inputs. An Error is printed, so that the rest go on.
bool tryEntry(const std::function<void()>& work);

std::optional<Band> bandOf(const Arguments& arguments);
FrequencyUnit axisOf(const Arguments& arguments);
/// The recording that --overlay names, if it is given.
std::optional<Subject> openOverlay(const Arguments& arguments, const Processing& processing);

/// The file that a one-view command analyses, once its --out has been checked.
Subject openViewSubject(const Arguments& arguments, const std::optional<Processing>& processing = std::nullopt,
                        const QStringList& tableExtensions = {"csv"});
/// Writes --out, if it is given: the answer as JSON, or the table as CSV.
void writeResults(const Arguments& arguments, const QJsonObject& json, const Table& table);

/// Writes --out, if it was given: the table as CSV, or a picture of the plot that `fill` fills.
template <typename Plot>
void writeView(const Arguments& arguments, const std::function<Table()>& table, const std::function<void(Plot&)>& fill,
               QSize size = {1100, 560}) {
    const QString path = arguments.text("out");
    if (isPicturePath(path)) {
        Plot plot;
        fill(plot);
        writeDrawing(path, plot.record(size));
    } else if (!path.isEmpty()) {
        writeTable(path, table());
    }
}

} // namespace raceway::cli
