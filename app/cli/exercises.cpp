#include "app/cli/printing.h"
#include "core/project/scene.h"

#include <QRandomGenerator>

namespace raceway::cli {
namespace {

Answer makeExercises(const Arguments& arguments) {
    if (!arguments.has("out") || !arguments.has("key"))
        throw UsageError(phrase("Name a folder for the exercises with --out, and a file for the answers with --key."));
    const Index count = arguments.integer("count", 1, 10'000).value_or(20);
    const Index seed =
        arguments.integer("seed", 0, 4'000'000'000).value_or(QRandomGenerator::global()->bounded(1'000'000'000));
    writeExercises(arguments.text("out"), arguments.text("key"), count, std::uint64_t(seed));
    return {{{"exercises", qint64(count)}, {"seed", qint64(seed)}},
            phrase("Wrote %1 exercises to %2, and their answers to %3", count, arguments.text("out"),
                   arguments.text("key"))};
}

} // namespace

Command exercisesCommand() {
    return {"exercises", "", phrase("Write unlabelled recordings for students, and an answer key."),
            Options{{"out", phrase("The folder to hand out."), "FOLDER"},
                    {"key", phrase("The CSV file of answers, outside that folder."), "FILE"},
                    {"count", phrase("How many. Default: 20."), "N"},
                    {"seed", phrase("Fixes the set. Default: a new one each time."), "N"}},
            makeExercises};
}

} // namespace raceway::cli
