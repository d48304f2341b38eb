#include "widgets/teach/teach_view.h"

#include "widgets/plots/annotations.h"
#include "widgets/style/theme.h"

namespace raceway {

PlainPlot::PlainPlot(const char* name, const QString& yTitle) : pane(addPane(0, 0, phrase("Frequency (Hz)"), "Hz")) {
    setObjectName(name);
    pane.y()->setLabel(yTitle);
}

TeachView::TeachView() {
    for (const int times : {300, 100, 30, 1})
        slowness_->addItem(times == 1 ? phrase("Real time") : phrase("%1× slower", times), times);
    slowness_->setCurrentIndex(1);
    slowness_->setMinimumContentsLength(9);
    slowness_->setAccessibleName(phrase("Slow motion"));
    pause_->setCheckable(true);
    connect(pause_, &QPushButton::toggled, this, [this](bool paused) { setPlaying(!paused); });
    waveform_->pane().selectable = false;
    spectrum_->pane.selectable = true;
    cursor_->setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(waveform_, &SignalPlot::clicked, this, [this](QPointF at) { showMoment(at.x()); });
    connect(waveform_, &SignalPlot::drawn, this, &TeachView::placeCursor, Qt::QueuedConnection);
    connect(spectrum_, &SignalPlot::selectionMoved, this, [this](std::optional<QCPRange> hz) {
        constexpr double narrowestHz = 100;
        if (hz && hz->size() >= narrowestHz)
            emit bandMoved({std::ceil(hz->lower), std::floor(hz->upper)});
    });
    frames_.setInterval(25);
    connect(&frames_, &QTimer::timeout, this, [this] {
        const QCPRange shown = waveform_->pane().x()->range();
        const double later = moment_ + double(sinceFrame_.restart()) / 1000 / slowness_->currentData().toDouble();
        showMoment(shown.lower + std::fmod(std::max(0.0, later - shown.lower), shown.size()));
    });

    QWidget* waveform = framed("waveform", phrase("Waveform"), waveform_);
    for (QWidget* control : std::initializer_list<QWidget*>{slowness_, pause_, listen})
        waveform->layout()->itemAt(0)->widget()->layout()->addWidget(control);
    QBoxLayout* top = row({card(column({bearing}), bearing, {4, 4, 4, 4}), waveform});
    top->setStretch(0, 1);
    top->setStretch(1, 3);
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(6);
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addWidget(framed("spectrum", phrase("Spectrum"), spectrum_), 1, 0);
    grid->addWidget(framed("envelope", phrase("Envelope spectrum"), envelope_), 1, 1);
    grid->addWidget(framed("scalogram", phrase("Scalogram"), scalogram_), 2, 0);
    grid->addWidget(framed("modes", phrase("Spectra of the modes"), modes_), 2, 1);
    for (int i = 0; i < 3; ++i) {
        grid->setRowStretch(i, 1);
        grid->setColumnStretch(i % 2, 1);
    }
    column({lessonBar}, this)->addLayout(grid, 1);
}

QWidget* TeachView::framed(const QString& name, const QString& title, QWidget* plot) {
    plot->setAccessibleName(title);
    plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QWidget* header = holding(row({withRole(new QLabel(title), "figure"), nullptr}));
    header->setContentsMargins(6, 0, 0, 0);
    return cards_[name] = card(column({header, plot}), plot, {6, 4, 6, 4});
}

void TeachView::setFocusOn(const QString& name) {
    for (auto frame = cards_.begin(); frame != cards_.end(); ++frame)
        restyle(*frame, "focused", frame.key() == name);
}

void TeachView::setSecret(bool secret) {
    secret_ = secret;
    showMoment(moment_);
}

void TeachView::showViews(SceneViews views) {
    const bool isFirst = !std::exchange(views_, std::move(views));
    const SceneViews& now = *views_;
    waveform_->setResult(now.waveform);
    waveform_->pane().setLimits(rangeOf(now.waveform.series), QCPRange(0, SceneViews::shownSeconds));
    if (isFirst)
        waveform_->pane().resetView();
    showSpectrum(spectrum_->pane, now.spectrum.spectrum, 2);
    spectrum_->pane.selection = QCPRange(now.envelope.band.lowHz, now.envelope.band.highHz);
    // A fixed reach, so that lines are seen to move with the speed.
    showSpectrum(envelope_->pane, now.envelope.spectrum, 1, QCPRange(0, 600));
    showFaultLines(envelope_->pane, now.envelope.lines, 3, true);
    Excerpt start = now.subject.excerpt();
    start.span.count = Index(SceneViews::shownSeconds * start.rateHz);
    scalogram_->setLimits(start);
    scalogram_->setResult(now.scalogram, 36);
    modes_->pane.fit = Pane::Fit::FromZero;
    modes_->pane.traces.clear();
    for (const Spectrum& mode : now.modes)
        modes_->pane.traces.push_back(
            {mode.amplitudes, &theme::series.at(modes_->pane.traces.size() % theme::series.size())});
    modes_->pane.setLimits(rangeOf(now.modes.front().amplitudes));
    for (PlainPlot* plot : {spectrum_, envelope_, modes_})
        plot->present({});
    showMoment(moment_);
}

void TeachView::showMoment(double seconds) {
    moment_ = seconds;
    if (!views_)
        return;
    const Simulation& simulation = views_->simulation;
    // Slip ties the balls to the impacts, which would give a secret fault away.
    const Mechanics& mechanics = secret_ ? Mechanics() : views_->mechanics;
    BearingView::Picture picture{.pose = poseAt(simulation, mechanics, seconds), .load = simulation.load};
    constexpr double flashSeconds = 0.003;
    for (const Fault fault : allFaults) {
        const std::vector<double>& times = mechanics.impacts.at(std::size_t(fault));
        if (!times.empty())
            picture.faults.push_back(fault);
        if (const auto next = std::ranges::upper_bound(times, seconds);
            next != times.begin() && seconds - next[-1] < flashSeconds)
            picture.flashes.emplace_back(fault, 1 - (seconds - next[-1]) / flashSeconds);
    }
    bearing->setPicture(std::move(picture));
    placeCursor();
}

void TeachView::placeCursor() {
    const Pane& pane = waveform_->pane();
    cursor_->setVisible(pane.x()->range().contains(moment_));
    if (!cursor_->isHidden())
        cursor_->setGeometry(qRound(pane.x()->coordToPixel(moment_)) - 1, pane.rect()->top(), 2, pane.rect()->height());
}

void TeachView::setPlaying(bool playing) {
    sinceFrame_.start();
    playing ? frames_.start() : frames_.stop();
}

void TeachView::showEvent(QShowEvent*) {
    setPlaying(!pause_->isChecked());
}

void TeachView::hideEvent(QHideEvent*) {
    setPlaying(false);
}

} // namespace raceway
