#pragma once

#include "app/gui/main_window.h"
#include "tests/support/support.h"

namespace raceway::test {

/// Uses the real window as a person would: by mouse, keyboard and file dialogs.
class WindowDriver {
public:
    WindowDriver();

    template <typename Widget>
    Widget& find(const char* name) {
        auto* found = window.findChild<Widget*>(name);
        if (!found)
            fail("The window has no widget \"%1\".", QString(name));
        return *found;
    }

    QString text(const char* label) { return find<QLabel>(label).text(); }
    QString message(const char* bar);
    void click(const char* button);
    /// Clicks a button, and answers the file dialog that it opens.
    void clickAndChoose(const char* button, const QString& path);
    /// Triggers a menu's action, and answers the file dialog that it opens, if `path` is given.
    void trigger(const char* action, const QString& path = {});
    /// Runs `act`, and calls `answer` on the first modal dialog that it opens.
    static void answering(const std::function<void()>& act, const std::function<void(QWidget&)>& answer);
    /// Runs `act`, and answers the file dialog that it opens.
    static void chooseWhenAsked(const QString& path, const std::function<void()>& act);
    /// Waits for the preview in the open report dialog, and saves it.
    void saveReport(const QString& path);
    void clickAt(SignalPlot& plot, const Pane& pane, double at);
    void type(const char* field, const QString& text);
    void choose(const char* comboBox, int index);
    void selectTab(const char* tabs, int index);
    void drop(const QStringList& paths);
    /// Drags across a pane between two values of its x axis.
    void drag(SignalPlot& plot, const Pane& pane, double from, double to, Qt::MouseButton button = Qt::LeftButton);
    void scroll(SignalPlot& plot, const Pane& pane, double at, int notches);
    void hover(SignalPlot& plot, const Pane& pane, double at);
    /// Waits until `done`, or for a long time. Without it, until no job is running.
    bool settle(const std::function<bool()>& done = {});
    /// Keeps a picture of the window in the folder that RACEWAY_SCREENSHOTS names, if it is set.
    void photograph(const QString& name);

    MainWindow window;
};

} // namespace raceway::test
