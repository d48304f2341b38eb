#include "widgets/panels/analyse_view.h"

#include <QSplitter>

namespace raceway {
namespace {

QPushButton* resetButton(const char* name) {
    QPushButton* made = button(phrase("Reset zoom"), name, "quiet");
    made->setToolTip(phrase("The wheel zooms, dragging pans, and a double click resets."));
    return made;
}

} // namespace

AnalyseView::AnalyseView() {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    splitter->addWidget(makeWaveformCard());
    splitter->addWidget(makeViewCard());
    splitter->setSizes({270, 730});
    tour->addControl(previous);
    tour->addControl(next);
    column({verdict, modelAnswer, tour, splitter}, views_)->setStretchFactor(splitter, 1);
    for (QWidget* page : std::initializer_list<QWidget*>{welcome, ratePrompt, locatePrompt, views_})
        addWidget(page);
}

QWidget* AnalyseView::makeWaveformCard() {
    QBoxLayout* header = row({});
    header->addLayout(column({title_, span_}), 1);
    header->itemAt(0)->layout()->setSpacing(0);
    header->setSpacing(16);
    header->setContentsMargins(6, 0, 0, 0);
    for (const char* name : {"rms", "peak", "crestFactor", "kurtosis", "mean"}) {
        const auto [title, value] = figures_.emplace_back(plainLabel("muted"), named(plainLabel("figure"), name));
        title->setWordWrap(false);
        value->setWordWrap(false);
        QBoxLayout* figure = column({title, value});
        figure->setSpacing(0);
        header->addLayout(figure);
    }
    figures_[0].first->setToolTip(phrase("Root mean square: the overall level."));
    figures_[2].first->setToolTip(phrase("Peak over RMS. Impacts raise it."));
    figures_[3].first->setToolTip(phrase("3 for Gaussian noise, and higher with impacts."));
    QPushButton* reset = resetButton("resetWaveform");
    QBoxLayout* buttons = row({reset, exportWaveform_});
    buttons->setSpacing(0);
    header->addLayout(buttons);
    connect(reset, &QPushButton::clicked, waveform, &SignalPlot::resetView);
    connect(exportWaveform_, &QPushButton::clicked, this, [this] { emit exportWanted(waveform, "waveform"); });
    notes_->setIndent(6);
    return card(column({holding(header), notes_, waveform}), waveform, {8, 8, 8, 4});
}

QWidget* AnalyseView::makeViewCard() {
    for (const auto& name : viewNames)
        tabs->addTab(phrase(name.title));
    tabs->setExpanding(false);
    tabs->setAccessibleName(phrase("Views"));
    waveform->setAccessibleName(phrase("Waveform"));
    int tab = 0;
    for (const QString& explanation :
         {phrase("How much of each frequency the signal holds."),
          phrase("How often a band is struck. A bearing's faults show here first."),
          phrase("The wavelet transform: which frequencies ring at each moment."),
          phrase("Short spectra, one after another in time."),
          phrase("Variational mode decomposition: the signal split into a few bands that it finds itself."),
          phrase("Which band holds the most impacts."),
          phrase("The spectrum of the log spectrum, which finds evenly spaced lines."),
          phrase("Which carriers are modulated, and how fast.")})
        tabs->setTabToolTip(tab++, explanation);
    for (QWidget* page : std::initializer_list<QWidget*>{spectrum, envelope, scalogram, spectrogram, modes, kurtogram,
                                                         cepstrum, coherence, placeholder_})
        plots_->addWidget(page);
    for (const auto& name : viewNames)
        plots_->widget(int(name.value))->setAccessibleName(phrase(name.title));
    placeholder_->setAlignment(Qt::AlignCenter);
    caption_->setContentsMargins(6, 0, 6, 0);
    QPushButton* reset = resetButton("resetView");
    connect(reset, &QPushButton::clicked, this, [this] { plot().resetView(); });
    connect(exportView_, &QPushButton::clicked, this,
            [this] { emit exportWanted(&plot(), nameOf(viewNames, view()).key); });
    peaks_->setFixedWidth(270);
    peaks_->hide();
    showPeaks_->setCheckable(true);
    connect(showPeaks_, &QPushButton::toggled, peaks_, &QWidget::setVisible);
    connect(peaks_, &QTableWidget::cellClicked, this, [this](int row) { emit peakChosen(peakHz_.at(row)); });
    for (const auto& name : cursorNames)
        tool->addItem(phrase(name.title));
    tool->setMinimumWidth(118);
    tool->setAccessibleName(phrase("Cursor"));
    tool->setToolTip(phrase(
        "What a click on a plot places. It snaps to the nearest peak; sidebands and a difference take two clicks."));
    setSpeed->setToolTip(phrase("Take the cursor's frequency, or its spacing, as the shaft speed."));
    pinNote->setToolTip(phrase("Pin a note at the cursor, or edit the one there."));
    QBoxLayout* tools = row({tool, setSpeed, pinNote, showPeaks_, listen, nullptr, reset, exportView_});
    tools->setSpacing(2);
    tools->setContentsMargins(6, 4, 0, 0);
    QWidget* body = holding(row({plots_, peaks_}));
    return card(column({holding(row({tabs, nullptr})), holding(tools), body, caption_}), body, {8, 4, 8, 6});
}

void AnalyseView::showPeaks(const SpectrumAnalysis* analysis) {
    showPeaks_->setVisible(analysis != nullptr);
    peaks_->setVisible(analysis && showPeaks_->isChecked());
    peakHz_.clear();
    if (!analysis)
        return;
    std::ranges::transform(analysis->spectrum.peaks, std::back_inserter(peakHz_), &Peak::hz);
    QList<QStringList> rows = peakRows(*analysis);
    rows[0][1] = analysis->spectrum.unit.isEmpty() ? phrase("Amplitude") : analysis->spectrum.unit;
    peaks_->setRows(rows);
}

SignalPlot& AnalyseView::plot() const {
    return *static_cast<SignalPlot*>(plots_->widget(tabs->currentIndex()));
}

void AnalyseView::showSubject(const Subject* subject) {
    if (!subject)
        return setCurrentWidget(welcome);
    if (!subject->recording.unreadable.isEmpty()) {
        locatePrompt->ask(subject->recording);
        return setCurrentWidget(locatePrompt);
    }
    const Channel& channel = subject->channel();
    setCurrentWidget(channel.rateHz ? views_ : ratePrompt);
    if (!channel.rateHz)
        ratePrompt->ask(subject->recording, channel);
    title_->setText(subject->title());
    showText(notes_, subject->recording.notes.mid(0, 3).join(' '));
    span_->clear();
    for (const auto& [title, value] : figures_)
        value->clear();
    waveform->pane().traces.clear();
    waveform->setAttention(std::nullopt);
    exportWaveform_->setEnabled(false);
    modelAnswer->replace({});
    tour->replace({});
}

void AnalyseView::showWaveform(const Waveform& result) {
    waveform->setResult(result);
    exportWaveform_->setEnabled(true);
    const Facts facts = factsOf(result);
    for (qsizetype i = 0; i < std::ssize(figures_); ++i) {
        showText(figures_[i].first, facts.value(i).first);
        showText(figures_[i].second, facts.value(i).second);
    }
    const Span span = result.span;
    span_->setText(span.count == result.series.size()
                       ? phrase("All %1 samples. Drag to select a span.", span.count)
                       : phrase("%1 to %2 s, %3 samples. Click to clear.",
                                number(result.series.position(span.first), 5),
                                number(result.series.position(span.end()), 5), span.count));
}

void AnalyseView::showPlot(const QString& caption) {
    plots_->setCurrentWidget(&plot());
    caption_->setText(caption);
    exportView_->setEnabled(true);
}

void AnalyseView::showInstead(const QString& message) {
    placeholder_->setText(message);
    plots_->setCurrentWidget(placeholder_);
    caption_->clear();
    showPeaks(nullptr);
    setOutdated();
}

void AnalyseView::setOutdated() {
    exportView_->setEnabled(false);
}

} // namespace raceway
