#include "app/cli/printing.h"
#include "app/cli/training_options.h"
#include "core/io/files.h"

namespace raceway::cli {
namespace {

Answer predict(const Arguments& arguments) {
    const QString out = arguments.output({"csv", "json"});
    const DeviceChoice device = deviceOf(arguments);
    const std::vector<Entry> entries = entriesOf(arguments.operands().mid(1), arguments);
    if (!out.isEmpty())
        checkOutputPath(out, arguments.operands() + pathsOf(entries));
    const Model model = loadModel(arguments.operands().front());
    Predictor predictor(model, device, warn);

    Answer answer;
    QJsonArray results;
    QStringList lines;
    QList<QVariantList> rows;
    for (const Entry& entry : entries) {
        const bool done = tryEntry([&] {
            const Subject subject = openSubject(entry, arguments);
            const Prediction found = predictor.predict(subject.recording, subject.channelIndex, subject.span);
            const bool unfamiliar = !found.unfamiliar.isEmpty();
            results.append(QJsonObject{{"file", entry.path},
                                       {"label", found.label},
                                       {"probability", found.probability},
                                       {"unfamiliar", unfamiliar},
                                       {"reason", found.unfamiliar},
                                       {"windows", qint64(found.windows)},
                                       {"trained_on", found.wasTrainedOn}});
            rows.append({entry.path, found.label, found.probability, unfamiliar});
            lines << phrase("%1: %2", entry.path, caption(found));
        });
        answer.failed = answer.failed || !done;
    }
    if (results.isEmpty())
        fail("No recording could be classified.");
    answer.json["results"] = results;
    answer.text = lines.join('\n');
    writeResults(arguments, answer.json, Table::of({"file", "label", "probability", "unfamiliar"}, rows));
    return answer;
}

} // namespace

Command predictCommand() {
    return {"predict", "MODEL FILE...", phrase("Classify recordings with a saved model."),
            Options{{"out", phrase("Write the results (.csv or .json)."), "FILE"}, deviceOption()} + recordingOptions(),
            predict};
}

} // namespace raceway::cli
