#include "app/gui/importer.h"

#include "app/gui/user_settings.h"
#include "core/io/file_contents.h"
#include "core/project/recording_fields.h"
#include "widgets/panels/import_dialog.h"

namespace raceway {
namespace {

struct Outcome {
    std::optional<Recording> recording; ///< Nothing: the user must be asked.
    QString shape;
    Overrides answers;
};

std::optional<Overrides> remembered(const QString& shape) {
    JsonReader reader{QJsonDocument::fromJson(userSettings().value("import/" + shape).toByteArray()).object()};
    if (shape.isEmpty() || reader.json.isEmpty())
        return std::nullopt;
    Overrides answers;
    fields(reader, answers);
    return answers;
}

void remember(const QString& shape, std::optional<Overrides> answers) {
    if (!answers)
        return userSettings().remove("import/" + shape);
    JsonWriter writer;
    fields(writer, *answers);
    userSettings().setValue("import/" + shape, QJsonDocument(writer.json).toJson(QJsonDocument::Compact));
}

Outcome read(const QString& path, const std::optional<Overrides>& given, bool preview, const Job& job) {
    Outcome outcome{.shape = concerning(path, [&] { return shapeOf(path); })};
    const auto earlier = given ? std::nullopt : remembered(outcome.shape);
    outcome.answers = given.value_or(earlier.value_or(Overrides()));
    if (preview && !outcome.shape.isEmpty())
        return outcome;
    try {
        Recording recording = openRecording(path, outcome.answers.import, job);
        const auto hasRate = [&] { return recording.channels[findChannel(recording)].rateHz.has_value(); };
        Overrides answers = outcome.answers;
        answers.source = earlier ? phrase("your answer for a file of this shape") : phrase("your entry");
        // What this file says of its own time, good or bad, outweighs an answer about another.
        if (earlier && (hasRate() || !recording.notes.isEmpty()))
            answers.rateHz.reset();
        applyOverrides(recording, answers);
        if (earlier)
            recording.notes.prepend(phrase(
                "Read with your answers for an earlier file of this shape. File > Open with a preview changes them."));
        if (given || hasRate() || outcome.shape.isEmpty())
            outcome.recording = std::move(recording);
    } catch (const Ambiguous&) {
        outcome.recording.reset();
    }
    return outcome;
}

} // namespace

void Importer::open(const QString& path, bool preview) {
    load(path, std::nullopt, preview);
}

void Importer::load(const QString& path, const std::optional<Overrides>& answers, bool preview) {
    jobs_.start(
        {.key = "open " + path, .title = phrase("Opening %1", QFileInfo(path).fileName())},
        [=](const JobRunner::Context& context) { return read(path, answers, preview, context.job); },
        [this, path](const Outcome& outcome) {
            if (outcome.recording)
                emit opened(*outcome.recording);
            else if (asking_)
                waiting_ << path;
            else
                ask(path, outcome.shape, outcome.answers);
        });
}

void Importer::ask(const QString& path, const QString& shape, const Overrides& answers) {
    asking_ = true;
    auto* dialog = new ImportDialog(path, answers, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto refresh = [this, dialog, path] {
        jobs_.start(
            {.key = "import preview"},
            [path, choices = dialog->answers().import](const auto&) { return previewImport(path, choices); },
            [dialog](const ImportPreview& preview) { dialog->showPreview(preview); });
    };
    connect(dialog, &ImportDialog::changed, this, refresh);
    connect(dialog, &QDialog::finished, this, [this, dialog, path, shape](int result) {
        jobs_.drop("import preview");
        asking_ = false;
        if (result == QDialog::Accepted) {
            const bool isWorthKeeping = dialog->shouldRemember() && dialog->answers() != Overrides();
            remember(shape, isWorthKeeping ? std::optional(dialog->answers()) : std::nullopt);
            load(path, dialog->answers(), false);
        }
        for (const QString& next : std::exchange(waiting_, {}))
            open(next);
    });
    refresh();
    dialog->open();
}

} // namespace raceway
