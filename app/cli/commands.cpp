#include "app/cli/commands.h"

#include "app/cli/printing.h"
#include "core/base/language.h"
#include "core/base/parallel.h"
#include "core/experiments/trial_workers.h"
#include "widgets/style/figure.h"

#include <QApplication>
#include <QJsonDocument>

namespace raceway::cli {
namespace {

std::vector<Command> allCommands() {
    std::vector commands{infoCommand(),      spectrumCommand(),   envelopeCommand(),  cwtCommand(),
                         stftCommand(),      vmdCommand(),        kurtogramCommand(), cepstrumCommand(),
                         coherenceCommand(), diagnoseCommand(),   trendCommand(),     bearingsCommand(),
                         exportCommand(),    featuresCommand(),   trainCommand(),     evaluateCommand(),
                         predictCommand(),   experimentCommand(), reportCommand(),    simulateCommand(),
                         exercisesCommand()};
    for (Command& command : commands)
        command.options += Options{{"threads", phrase("Threads to compute with. Default: all cores."), "N"},
                                   {"json", phrase("Print one JSON object.")},
                                   {{"help", "h"}, phrase("Show this help.")}};
    return commands;
}

QString overview(const std::vector<Command>& commands) {
    QString text = phrase("Usage: raceway-cli COMMAND [OPTIONS]\n\n");
    for (const Command& command : commands)
        text += "  " + (command.name + ' ' + command.operands).leftJustified(26) + command.summary + '\n';
    return text + phrase("\nraceway-cli COMMAND --help lists a command's options.");
}

QString help(const Command& command) {
    QString text = phrase("Usage: raceway-cli %1 %2 [OPTIONS]\n%3\n", command.name, command.operands, command.summary);
    for (const QCommandLineOption& option : command.options)
        text += "\n  " + ("--" + option.names().front() + ' ' + option.valueName() + ' ').leftJustified(24) +
                option.description();
    return text;
}

void checkOperands(const Command& command, const QStringList& given) {
    const qsizetype least = command.operands.split(' ', Qt::SkipEmptyParts).size() - command.operands.count('[');
    if (given.size() < least || (given.size() > least && !command.operands.contains("...")))
        throw UsageError(phrase("Usage: raceway-cli %1 %2 [OPTIONS]", command.name, command.operands));
}

/// Only a command that draws pays for starting Qt's GUI, and it needs no display.
std::unique_ptr<QCoreApplication> makeApplication(bool draws, char* program) {
    static int count = 1;
    static std::array<char*, 2> words{program, nullptr};
    if (!draws)
        return std::make_unique<QCoreApplication>(count, words.data());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    return std::make_unique<QApplication>(count, words.data());
}

int dispatch(const QStringList& words, char* program) {
    const std::vector<Command> commands = allCommands();
    const QString name = words.value(0);
    if (QStringList{"--help", "-h", "help", "--version"}.contains(name)) {
        print(name == "--version" ? "Raceway " RACEWAY_VERSION : overview(commands));
        return 0;
    }
    if (name == trialWorkerCommand && words.size() == 2) {
        const auto application = makeApplication(false, program);
        serveTrials(words[1]);
        return 0;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        throw UsageError(phrase(
            "%1\n\n%2", words.isEmpty() ? phrase("Name a command.") : phrase("There is no command \"%1\".", name),
            overview(commands)));
    const Arguments arguments(command->options, words);
    if (arguments.has("help") || arguments.has("h")) {
        print(help(*command));
        return 0;
    }
    checkOperands(*command, arguments.operands());
    const auto application =
        makeApplication(isPicturePath(arguments.text("out")) || name == "experiment" || name == "report", program);
    setThreadCount(int(arguments.integer("threads", 1, 1024).value_or(0)));
    const Answer answer = command->run(arguments);
    print(arguments.has("json") ? QString::fromUtf8(QJsonDocument(answer.json).toJson(QJsonDocument::Compact))
                                : answer.text);
    return answer.failed ? 1 : 0;
}

} // namespace

int run(int argc, char** argv) {
    setLanguage(valueOf(languageNames, qEnvironmentVariable("RACEWAY_LANGUAGE")).value_or(Language::English));
    QStringList words;
    for (int i = 1; i < argc; ++i)
        words << QString::fromLocal8Bit(argv[i]);
    try {
        return dispatch(words, argv[0]);
    } catch (const std::exception& failure) {
        warn(phrase("raceway-cli: %1", describe(failure)));
        return dynamic_cast<const UsageError*>(&failure) ? 2 : 1;
    }
}

} // namespace raceway::cli
