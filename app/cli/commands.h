#pragma once

#include "app/cli/arguments.h"

#include <QJsonObject>

namespace raceway::cli {

/// What a command found, in both of the forms that can be printed.
struct Answer {
    QJsonObject json;
    QString text;
    bool failed = false; ///< Some of several inputs could not be read, which has been said.
};

struct Command {
    QString name;
    QString operands; ///< As in the help, such as "MODEL FILE...". Their number is checked against it.
    QString summary;
    Options options;
    Answer (*run)(const Arguments&);
};

Command infoCommand();
Command spectrumCommand();
Command envelopeCommand();
Command cwtCommand();
Command stftCommand();
Command vmdCommand();
Command kurtogramCommand();
Command cepstrumCommand();
Command coherenceCommand();
Command diagnoseCommand();
Command trendCommand();
Command bearingsCommand();
Command exportCommand();
Command featuresCommand();
Command trainCommand();
Command evaluateCommand();
Command predictCommand();
Command experimentCommand();
Command reportCommand();
Command simulateCommand();
Command exercisesCommand();

/// The whole of raceway-cli. Returns the exit status.
int run(int argc, char** argv);

} // namespace raceway::cli
