#include "app/gui/appearance.h"
#include "app/gui/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Raceway");
    QApplication::setApplicationVersion(RACEWAY_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription("A workbench for rolling-bearing fault diagnosis.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files", "Recordings, projects, models, manifests or folders to open.", "[FILE...]");
    parser.process(application);

    QApplication::setDesktopFileName("raceway");
    raceway::applyUserAppearance();
    raceway::MainWindow window;
    window.show();
    window.open(parser.positionalArguments());
    return QApplication::exec();
}
