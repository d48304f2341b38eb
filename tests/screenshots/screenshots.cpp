// Drives the real window through each workspace, and keeps its pictures in the folder that RACEWAY_SCREENSHOTS names.

#include "app/gui/appearance.h"
#include "core/diagnosis/simulator.h"
#include "core/io/write_recording.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

using namespace raceway;
using namespace raceway::test;

namespace {

void writeDecline(const Folder& folder) {
    for (int day = 10; day < 30; ++day)
        writeRecording(folder.filePath(QString("2026-03-%1.mat").arg(day)),
                       simulate({.fault = day < 21 ? Fault::None : Fault::Outer,
                                 .seconds = 2,
                                 .impactG = 0.05 * std::max(1, day - 19),
                                 .seed = std::uint64_t(day)}));
}

} // namespace

/// Takes --dark, and --small for a laptop's screen.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    forgetProfile();
    applyUserAppearance();
    WindowDriver user;
    if (QApplication::arguments().contains("--dark"))
        user.trigger("darkTheme");
    if (QApplication::arguments().contains("--small"))
        user.window.resize(1366, 700);
    const auto keep = [&](const char* name) {
        user.settle();
        user.photograph(name);
    };

    user.click("welcomeDemo");
    user.settle();
    user.selectTab("views", int(View::Envelope));
    keep("analyse");

    const Folder history;
    writeDecline(history);
    user.drop({history.path()});
    user.choose("trend.bearing", 1);
    keep("trend");
    user.selectTab("workspaces", 1);
    user.drop({history.path()});
    user.choose("survey.bearing", 1);
    keep("survey");

    user.selectTab("workspaces", 4);
    user.choose("activity", 2);
    keep("teach");

    user.selectTab("workspaces", 3);
    user.settle();
    user.click("train");
    keep("train");
}
