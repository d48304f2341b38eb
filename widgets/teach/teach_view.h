#pragma once

#include "core/project/scene.h"
#include "widgets/plots/maps.h"
#include "widgets/plots/views.h"
#include "widgets/teach/bearing_view.h"
#include "widgets/teach/lesson_bar.h"

#include <QElapsedTimer>
#include <QTimer>

namespace raceway {

/// A plot of one pane that its owner fills.
class PlainPlot : public SignalPlot {
public:
    PlainPlot(const char* name, const QString& yTitle);

    using SignalPlot::present;
    Pane& pane;
};

/// The centre of the Teach workspace: the bearing turning beside its waveform, over four views of the signal.
class TeachView : public QWidget {
    Q_OBJECT

public:
    TeachView();

    void showViews(SceneViews views);
    const std::optional<SceneViews>& views() const { return views_; }
    /// Outlines the plot of that name.
    void setFocusOn(const QString& name);
    /// Hides the defect and its impacts.
    void setSecret(bool secret);
    /// Moves the bearing and the waveform's cursor.
    void showMoment(double seconds);

    LessonBar* const lessonBar = new LessonBar;
    QPushButton* const listen = button(phrase("Listen"), "teachListen");
    BearingView* const bearing = named(new BearingView, "teachBearing");

signals:
    void bandMoved(raceway::Band band);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* framed(const QString& name, const QString& title, QWidget* plot);
    void setPlaying(bool playing);
    void placeCursor();

    std::optional<SceneViews> views_;
    bool secret_ = false;
    double moment_ = 0;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    QPushButton* pause_ = button(phrase("Pause"), "teachPause");
    QComboBox* slowness_ = comboBox("slowMotion");
    WaveformPlot* waveform_ = named(new WaveformPlot, "teachWaveform");
    QFrame* cursor_ = withRole(named(new QFrame(waveform_), "teachCursor"), "playhead");
    PlainPlot* spectrum_ = new PlainPlot("teachSpectrum", phrase("g, peak"));
    PlainPlot* envelope_ = new PlainPlot("teachEnvelope", phrase("g, peak"));
    PlainPlot* modes_ = new PlainPlot("teachModes", phrase("g, peak"));
    ScalogramPlot* scalogram_ = named(new ScalogramPlot, "teachScalogram");
    QMap<QString, QWidget*> cards_;
};

} // namespace raceway
