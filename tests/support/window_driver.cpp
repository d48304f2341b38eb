#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace raceway::test {
namespace {

QPoint pixelAt(const Pane& pane, double key) {
    return {qRound(pane.x()->coordToPixel(key)), pane.rect()->center().y()};
}

} // namespace

WindowDriver::WindowDriver() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    window.resize(1440, 900);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        fail("The window did not appear.");
}

QString WindowDriver::message(const char* bar) {
    const auto& frame = static_cast<MessageBar&>(find<QFrame>(bar));
    return frame.isVisible() ? frame.text() : QString();
}

void WindowDriver::click(const char* button) {
    auto& found = find<QPushButton>(button);
    if (!found.isVisible() || !found.isEnabled())
        fail("The button \"%1\" cannot be clicked.", QString(button));
    QTest::mouseClick(&found, Qt::LeftButton);
}

void WindowDriver::answering(const std::function<void()>& act, const std::function<void(QWidget&)>& answer) {
    QTimer watching;
    QObject::connect(&watching, &QTimer::timeout, [&, before = QApplication::activeModalWidget()] {
        if (QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog != before) {
            watching.stop();
            answer(*dialog);
        }
    });
    watching.start(10);
    act();
}

void WindowDriver::chooseWhenAsked(const QString& path, const std::function<void()>& act) {
    answering(act, [path](QWidget& widget) {
        auto& dialog = dynamic_cast<QFileDialog&>(widget);
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

void WindowDriver::saveReport(const QString& path) {
    settle([&] {
        return find<QPushButton>("saveReport").isEnabled() ||
               find<QLabel>("reportStatus").property("role") == "problem";
    });
    photograph("report");
    clickAndChoose("saveReport", path);
    settle();
}

void WindowDriver::clickAndChoose(const char* button, const QString& path) {
    chooseWhenAsked(path, [&] { click(button); });
}

void WindowDriver::trigger(const char* action, const QString& path) {
    chooseWhenAsked(path, [&] { find<QAction>(action).trigger(); });
}

void WindowDriver::clickAt(SignalPlot& plot, const Pane& pane, double at) {
    QTest::mouseClick(&plot, Qt::LeftButton, {}, pixelAt(pane, at));
}

void WindowDriver::type(const char* field, const QString& text) {
    auto& edit = find<QLineEdit>(field);
    edit.selectAll();
    QTest::keyClicks(&edit, text);
    QTest::keyClick(&edit, Qt::Key_Return);
}

void WindowDriver::choose(const char* comboBox, int index) {
    auto& box = find<QComboBox>(comboBox);
    for (int presses = std::abs(index - box.currentIndex()); presses > 0; --presses)
        QTest::keyClick(&box, index > box.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
}

void WindowDriver::selectTab(const char* tabs, int index) {
    auto& bar = find<QTabBar>(tabs);
    QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(index).center());
}

void WindowDriver::drop(const QStringList& paths) {
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({400, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({400, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &release);
}

void WindowDriver::drag(SignalPlot& plot, const Pane& pane, double from, double to, Qt::MouseButton button) {
    const QPoint end = pixelAt(pane, to);
    QTest::mousePress(&plot, button, {}, pixelAt(pane, from));
    QTest::mouseMove(&plot, end);
    QTest::mouseRelease(&plot, button, {}, end);
}

void WindowDriver::scroll(SignalPlot& plot, const Pane& pane, double at, int notches) {
    QWheelEvent event(pixelAt(pane, at), {}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&plot, &event);
}

void WindowDriver::hover(SignalPlot& plot, const Pane& pane, double at) {
    QMouseEvent event(QEvent::MouseMove, pixelAt(pane, at), QPointF(), Qt::NoButton, {}, {});
    QApplication::sendEvent(&plot, &event);
}

bool WindowDriver::settle(const std::function<bool()>& done) {
    constexpr int patienceMs = 300000;
    const bool settled = QTest::qWaitFor([&] { return done ? done() : window.jobs().running().empty(); }, patienceMs);
    QTest::qWait(20);
    return settled;
}

void WindowDriver::photograph(const QString& name) {
    if (const QString folder = qEnvironmentVariable("RACEWAY_SCREENSHOTS"); !folder.isEmpty())
        (QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window)
            ->grab()
            .save(folder + '/' + name + ".png");
}

} // namespace raceway::test
