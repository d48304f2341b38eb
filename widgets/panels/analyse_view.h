#pragma once

#include "core/project/captions.h"
#include "core/project/report_options.h"
#include "widgets/panels/message_bar.h"
#include "widgets/panels/prompts.h"
#include "widgets/panels/verdict_card.h"
#include "widgets/plots/maps.h"
#include "widgets/plots/views.h"

#include <QStackedWidget>
#include <QTabBar>

namespace raceway {

/// The centre of the Analyse workspace: the waveform above one of the other views, or a prompt in their place.
class AnalyseView : public QStackedWidget {
    Q_OBJECT

public:
    AnalyseView();

    /// Shows the views, the question for a rate, or with no subject the welcome page.
    void showSubject(const Subject* subject);
    void showWaveform(const Waveform& result);
    View view() const { return View(tabs->currentIndex()); }
    SignalPlot& plot() const;
    /// Shows the current view's plot with its caption.
    void showPlot(const QString& caption);
    /// Shows `message` in place of the current view's plot.
    void showInstead(const QString& message);
    /// Fills the table of peaks, or with nothing takes it away.
    void showPeaks(const SpectrumAnalysis* analysis);
    /// Blocks exporting while the plot is being replaced.
    void setOutdated();

    WelcomePage* const welcome = new WelcomePage;
    RatePrompt* const ratePrompt = new RatePrompt;
    LocatePrompt* const locatePrompt = new LocatePrompt;
    VerdictCard* const verdict = new VerdictCard;
    MessageBar* const modelAnswer = new MessageBar("modelAnswer", "notice");
    MessageBar* const tour = new MessageBar("tour", "notice");
    QPushButton* const previous = button(phrase("Previous"), "previousWindow", "quiet");
    QPushButton* const next = button(phrase("Next"), "nextWindow", "quiet");
    QTabBar* const tabs = named(new QTabBar, "views");
    WaveformPlot* const waveform = named(new WaveformPlot, "waveform");
    SpectrumPlot* const spectrum = named(new SpectrumPlot, "spectrum");
    EnvelopePlot* const envelope = named(new EnvelopePlot, "envelope");
    ScalogramPlot* const scalogram = named(new ScalogramPlot, "scalogram");
    ScalogramPlot* const spectrogram = named(new ScalogramPlot, "spectrogram");
    ModesPlot* const modes = named(new ModesPlot, "modes");
    KurtogramPlot* const kurtogram = named(new KurtogramPlot, "kurtogram");
    CepstrumPlot* const cepstrum = named(new CepstrumPlot, "cepstrum");
    CoherencePlot* const coherence = named(new CoherencePlot, "coherence");
    /// After "No cursor", the kinds of cursor.
    QComboBox* const tool = comboBox("tool", {phrase("No cursor")});
    QPushButton* const setSpeed = button(phrase("Set speed"), "setSpeed", "quiet");
    QPushButton* const listen = button(phrase("Listen"), "listen", "quiet");
    QPushButton* const pinNote = button(phrase("Note…"), "pinNote", "quiet");

signals:
    void exportWanted(raceway::SignalPlot* plot, const QString& name);
    void peakChosen(double hz);

private:
    QWidget* makeWaveformCard();
    QWidget* makeViewCard();

    QWidget* views_ = new QWidget;
    QLabel* title_ = named(plainLabel("title"), "subjectTitle");
    QLabel* notes_ = plainLabel("problem");
    QLabel* span_ = named(plainLabel("muted"), "span");
    QLabel* caption_ = named(plainLabel("muted"), "caption");
    QLabel* placeholder_ = named(plainLabel("muted"), "placeholder");
    std::vector<std::pair<QLabel*, QLabel*>> figures_;
    QPushButton* exportView_ = button(phrase("Export…"), "exportView", "quiet");
    QPushButton* exportWaveform_ = button(phrase("Export…"), "exportWaveform", "quiet");
    QPushButton* showPeaks_ = button(phrase("Peak table"), "showPeaks", "quiet");
    TextTable* peaks_ = named(new TextTable, "peaks");
    std::vector<double> peakHz_;
    QStackedWidget* plots_ = new QStackedWidget;
};

} // namespace raceway
