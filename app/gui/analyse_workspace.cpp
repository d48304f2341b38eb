#include "app/gui/analyse_workspace.h"

#include "app/gui/view_jobs.h"
#include "core/diagnosis/families.h"
#include "core/dsp/process.h"
#include "core/project/relink.h"
#include "widgets/panels/process_dialog.h"

namespace raceway {
namespace {

Sourced typed(double value) {
    return {value, phrase("your entry")};
}

Index placeOf(const Recording& recording, const std::vector<Recording>& recordings) {
    return std::ranges::find_if(
               recordings,
               [&](const Recording& other) { return other.path == recording.path && other.name == recording.name; }) -
           recordings.begin();
}

/// A file that was read again keeps the machine and the notes that the user gave it.
Recording withNotesOf(const Recording& old, Recording fresh) {
    fresh.machine = old.machine;
    fresh.rpm = fresh.rpm ? fresh.rpm : old.rpm;
    for (Channel& channel : fresh.channels) {
        if (const auto before = std::ranges::find(old.channels, channel.name, &Channel::name);
            before != old.channels.end()) {
            channel.marks = before->marks;
            channel.bearing = channel.bearing.name.isEmpty() ? before->bearing : channel.bearing;
        }
    }
    return fresh;
}

} // namespace

AnalyseWorkspace::AnalyseWorkspace(JobRunner& jobs) : jobs_(jobs) {
    column({settings_, machine_, plainLabel("section", phrase("Model")), classify, showAttention_, nullptr}, panel);
    classify->setToolTip(phrase("Train or open a model in the Train workspace first."));
    showAttention_->setChecked(true);
    connect(showAttention_, &QCheckBox::toggled, this,
            [this](bool on) { view->waveform->setAttention(on ? attention_ : std::nullopt); });
    connect(list, &RecordingList::chosen, this, [this](Index recording, Index channel) {
        const bool same = recording == current_;
        select(recording, channel >= 0 ? channel : shownChannelOf(recordings_[recording]), same ? span_ : std::nullopt);
    });
    connectViews();
    connectEdits();
    select(-1, 0);
}

void AnalyseWorkspace::connectViews() {
    connect(view->tabs, &QTabBar::currentChanged, this, [this] {
        settings_->showFor(view->view());
        view->showInstead({});
        refreshView();
    });
    connect(settings_, &ViewSettingsPanel::changed, this, &AnalyseWorkspace::refreshView);
    connect(settings_, &ViewSettingsPanel::changed, this, &AnalyseWorkspace::rearranged);
    connect(view->waveform, &SignalPlot::selectionMoved, this, &AnalyseWorkspace::selectSpan);
    connect(view->envelope, &SignalPlot::selectionMoved, this, [this](std::optional<QCPRange> hz) {
        selectBand(hz ? std::optional(Band{std::ceil(hz->lower), std::floor(hz->upper)}) : std::nullopt);
        refreshView();
        emit rearranged();
    });
    for (ScalogramPlot* plot : {view->scalogram, view->spectrogram})
        connect(plot, &SignalPlot::viewChanged, this, &AnalyseWorkspace::refreshView);
    connect(view->previous, &QPushButton::clicked, this, [this] { showStop(tourStop_ - 1); });
    connect(view->next, &QPushButton::clicked, this, [this] { showStop(tourStop_ + 1); });
    connect(view->verdict, &VerdictCard::evidenceChosen, this, &AnalyseWorkspace::showEvidence);
    connect(view->kurtogram, &SignalPlot::clicked, this, [this](QPointF at) {
        selectBand(view->kurtogram->cellAt(at).band);
        view->tabs->setCurrentIndex(int(View::Envelope));
    });
}

void AnalyseWorkspace::connectEdits() {
    const auto setRpm = [this](std::optional<double> rpm) {
        edit([&](Recording& recording, Channel&) { recording.rpm = rpm ? std::optional(typed(*rpm)) : std::nullopt; });
    };
    connect(machine_, &MachinePanel::rateEdited, this, &AnalyseWorkspace::setRate);
    connect(machine_, &MachinePanel::rpmEdited, this, setRpm);
    connect(machine_, &MachinePanel::unitEdited, this,
            [this](const QString& unit) { editSource([&](Recording&, Channel& channel) { channel.unit = unit; }); });
    connect(machine_, &MachinePanel::bearingEdited, this, [this](const BearingChoice& bearing) {
        edit([&](Recording&, Channel& channel) { channel.bearing = bearing; });
    });
    connect(machine_, &MachinePanel::machineEdited, this, [this](const Machine& machine) {
        edit([&](Recording& recording, Channel&) { recording.machine = machine; });
    });
    connect(machine_->process, &QPushButton::clicked, this, &AnalyseWorkspace::askToProcess);
    connect(&marking_, &Marking::speedChosen, this, [this](double rpm) {
        edit([&](Recording& recording, Channel&) { recording.rpm = Sourced{rpm, phrase("the cursor")}; });
    });
    connect(&marking_, &Marking::edited, this, [this](const Marking::AllMarks& marks, bool notesChanged) {
        if (current_ >= 0)
            recordings_[current_].channels[channel_].marks = marks;
        if (notesChanged)
            emit edited();
    });
    connect(view->ratePrompt, &RatePrompt::answered, this, [this, setRpm](double rateHz, std::optional<double> rpm) {
        if (rpm && rpm != recordings_[current_].rpm.value_or(Sourced()).value)
            setRpm(rpm);
        setRate(rateHz);
    });
}

std::optional<Subject> AnalyseWorkspace::subject() const {
    if (current_ < 0 || !recordings_[current_].unreadable.isEmpty() || !recordings_[current_].channels[channel_].rateHz)
        return std::nullopt;
    return Subject{recordings_[current_], channel_, span_};
}

QStringList AnalyseWorkspace::openPaths() const {
    QStringList paths;
    std::ranges::transform(recordings_, std::back_inserter(paths), &Recording::path);
    return paths;
}

void AnalyseWorkspace::add(Recording recording) {
    const Index place = placeOf(recording, recordings_);
    if (place == std::ssize(recordings_))
        recordings_.push_back(std::move(recording));
    else if (Recording& old = recordings_[place];
             old.fingerprint != recording.fingerprint || old.import != recording.import || !old.unreadable.isEmpty() ||
             recording.channels.front().rateHz.value_or(Sourced()).source == typed(0).source)
        old = withNotesOf(old, std::move(recording));
    select(place, shownChannelOf(recordings_[place]));
    refreshLists();
    emit rearranged();
}

void AnalyseWorkspace::store(Project& project) const {
    project.recordings = recordings_;
    project.current = current_;
    project.span = span_;
    project.views = settings();
}

void AnalyseWorkspace::restore(const Project& project) {
    recordings_ = project.recordings;
    settings_->setSettings(project.views);
    const Index current = std::max<Index>(project.current, recordings_.empty() ? -1 : 0);
    select(current, current < 0 ? 0 : shownChannelOf(recordings_[current]), project.span);
    refreshLists();
}

void AnalyseWorkspace::relink(const QString& path) {
    jobs_.start(
        {.key = "rework", .title = phrase("Opening %1", QFileInfo(path).fileName())},
        [path, current = current_, stored = recordings_](const JobRunner::Context& context) {
            std::vector<Recording> recordings = stored;
            recordings[current].path = path;
            recordings[current] = reopen(recordings[current], context.job);
            reopenAll(recordings, QFileInfo(path).path(), context.job);
            return recordings;
        },
        [this](std::vector<Recording> recordings) {
            recordings_ = std::move(recordings);
            select(current_, shownChannelOf(recordings_[current_]));
            refreshLists();
            emit edited();
        });
}

void AnalyseWorkspace::show(const Subject& subject) {
    const Index place = placeOf(subject.recording, recordings_);
    if (place == std::ssize(recordings_))
        recordings_.push_back(subject.recording);
    // What the user has done to an open recording outweighs what a survey assumed of it.
    Recording& recording = recordings_[place];
    const auto own = std::ranges::find(recording.channels, subject.channel().name, &Channel::name);
    Index channel = own - recording.channels.begin();
    if (own == recording.channels.end() || !own->rateHz || own->samples.size() != subject.channel().samples.size()) {
        recording = withNotesOf(recording, subject.recording);
        channel = subject.channelIndex;
    } else {
        own->bearing = own->bearing.name.isEmpty() ? subject.channel().bearing : own->bearing;
        recording.rpm = recording.rpm ? recording.rpm : subject.recording.rpm;
    }
    select(place, channel, subject.span);
    refreshLists();
    emit rearranged();
}

void AnalyseWorkspace::refreshLists() {
    list->showRecordings(recordings_, current_, channel_);
    Facts choices;
    for (const Recording& recording : recordings_) {
        for (Subject one{recording}; one.channelIndex < std::ssize(recording.channels); ++one.channelIndex)
            choices.append({one.title(), one.key()});
    }
    settings_->setOverlays(choices);
}

std::optional<Subject> AnalyseWorkspace::overlay() const {
    for (std::size_t i = 0; i < recordings_.size() && !settings().overlay.isEmpty(); ++i) {
        for (Subject one{recordings_[i]}; one.channelIndex < std::ssize(one.recording.channels); ++one.channelIndex) {
            if (one.key() == settings().overlay && one.recording.unreadable.isEmpty())
                return one;
        }
    }
    return std::nullopt;
}

void AnalyseWorkspace::closeCurrent() {
    if (current_ < 0)
        return;
    recordings_.erase(recordings_.begin() + current_);
    const Index next = std::min(current_, std::ssize(recordings_) - 1);
    select(next, next < 0 ? 0 : shownChannelOf(recordings_[next]));
    refreshLists();
    emit rearranged();
}

void AnalyseWorkspace::select(Index recording, Index channel, std::optional<Span> span) {
    current_ = recording;
    channel_ = channel;
    if (recording >= 0)
        recordings_[recording].shownChannel = recordings_[recording].channels[channel].name;
    series_.reset();
    attention_.reset();
    showAttention_->hide();
    const std::optional<Subject> shown =
        recording < 0 ? std::nullopt : std::optional(Subject{recordings_[recording], channel});
    span_ = span && shown && span->end() <= shown->channel().samples.size() ? span : std::nullopt;
    view->showSubject(shown ? &*shown : nullptr);
    view->showInstead({});
    if (shown) {
        machine_->showSubject(*shown);
        marking_.setMarks(shown->channel().marks);
    }
    view->verdict->showInstead(phrase("Diagnosing…"));
    jobs_.drop("rework");
    panel->setEnabled(shown && shown->recording.unreadable.isEmpty());
    selectBand(settings().envelopeBand);
    refreshWaveform();
    refreshView();
    refreshVerdict();
    emit subjectChanged();
}

void AnalyseWorkspace::edit(const std::function<void(Recording&, Channel&)>& change) {
    if (current_ < 0)
        return;
    change(recordings_[current_], recordings_[current_].channels[channel_]);
    machine_->showSubject({recordings_[current_], channel_});
    refreshWaveform();
    refreshView();
    refreshVerdict();
    emit edited();
}

void AnalyseWorkspace::editSource(const std::function<void(Recording&, Channel&)>& change) {
    if (recordings_[current_].channels.back().derivation)
        return rework(
            [change, channel = channel_](Recording& recording, const Job& job) {
                change(recording, recording.channels[channel]);
                remakeDerivedChannels(recording, job);
            },
            false);
    change(recordings_[current_], recordings_[current_].channels[channel_]);
    select(current_, channel_, span_);
    refreshLists();
    emit edited();
}

void AnalyseWorkspace::setRate(double rateHz) {
    editSource([rateHz](Recording& recording, const Channel& own) {
        // Channels that shared the old rate, or the lack of one, share the new.
        const auto rateOf = [](const Channel& channel) { return channel.rateHz.value_or(Sourced()).value; };
        const double old = rateOf(own);
        for (Channel& channel : recording.channels) {
            if (rateOf(channel) == old)
                channel.rateHz = typed(rateHz);
        }
    });
}

void AnalyseWorkspace::rework(const std::function<void(Recording&, const Job&)>& work, bool showLast, QDialog* dialog,
                              const std::function<void(const QString&)>& onFailure) {
    jobs_.start(
        {.key = "rework", .title = phrase("Processing"), .onFailure = onFailure},
        [work, original = recordings_[current_]](const JobRunner::Context& context) {
            Recording recording = original;
            work(recording, context.job);
            return recording;
        },
        [this, showLast, dialog = QPointer(dialog)](Recording recording) {
            recordings_[current_] = std::move(recording);
            select(current_, showLast ? std::ssize(recordings_[current_].channels) - 1 : channel_);
            refreshLists();
            if (dialog)
                dialog->accept();
            emit edited();
        });
}

void AnalyseWorkspace::askToProcess() {
    auto* dialog = new ProcessDialog({recordings_[current_], channel_}, view);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::rejected, this, [this] { jobs_.drop("rework"); });
    connect(dialog, &ProcessDialog::wanted, this, [this, dialog](const Processing& processing) {
        rework([derivation = Derivation{channel_, processing}](
                   Recording& recording, const Job& job) { addDerivedChannel(recording, derivation, job); },
               true, dialog, [dialog](const QString& cause) { dialog->showProblem(cause); });
    });
    dialog->open();
}

void AnalyseWorkspace::selectSpan(std::optional<QCPRange> seconds) {
    const Channel& channel = recordings_[current_].channels[channel_];
    span_ = seconds ? std::optional(spanWithin(*seconds, channel.rateHz->value, {0, channel.samples.size()}))
                    : std::nullopt;
    view->modelAnswer->replace({});
    refreshWaveform();
    refreshView();
    refreshVerdict();
}

void AnalyseWorkspace::selectBand(std::optional<Band> band) {
    const auto shown = subject();
    if (!shown)
        return;
    const double rateHz = shown->channel().rateHz->value;
    if (band && band->highHz > rateHz / 2)
        band.reset();
    // While it is dragged through nothing, the band keeps its last width: an error would take the plot away.
    const double narrowestHz =
        std::max(rateHz / 1000, 6 * rateHz / double(span_.value_or(Span{0, shown->channel().samples.size()}).count));
    if (!band || band->widthHz() >= narrowestHz)
        settings_->setBand(band, band.value_or(defaultEnvelopeBand(rateHz)));
}

void AnalyseWorkspace::refreshWaveform() {
    const auto shown = subject();
    if (!shown)
        return jobs_.drop("waveform");
    jobs_.start(
        {.key = "waveform", .title = phrase("Waveform"), .onFailure = [](const QString&) {}},
        [subject = *shown, series = series_](const JobRunner::Context&) {
            return waveformOf(subject.excerpt(), series);
        },
        [this](const Waveform& waveform) {
            const bool isNew = !std::exchange(series_, waveform.series);
            view->showWaveform(waveform);
            Pane& pane = view->waveform->pane();
            if (isNew && pane.selection && view->tour->isVisible())
                pane.show({pane.selection->lower - 2 * pane.selection->size(),
                           pane.selection->upper + 2 * pane.selection->size()});
        });
}

void AnalyseWorkspace::refreshView() {
    if (const auto shown = subject())
        raceway::refreshView(jobs_, *view, *shown, settings(), overlay());
    else
        jobs_.drop("view");
}

void AnalyseWorkspace::refreshVerdict() {
    const auto shown = subject();
    if (!shown)
        return jobs_.drop("verdict");
    view->verdict->setOutdated();
    jobs_.start(
        {.key = "verdict",
         .title = phrase("Diagnosis"),
         .onFailure =
             [this](const QString& cause) {
                 view->verdict->showInstead(cause.isEmpty() ? phrase("Cancelled.") : cause);
             }},
        [subject = *shown](const JobRunner::Context& context) { return diagnose(subject, context.job); },
        [this](const Diagnosis& diagnosis) { view->verdict->showDiagnosis(diagnosis); });
}

void AnalyseWorkspace::showEvidence(const Evidence& evidence) {
    const Finding& finding = evidence.finding;
    const Cursor& cursor = evidence.cursor;
    if (finding.span != subject()->excerpt().span) {
        span_ = finding.span;
        refreshWaveform();
    }
    if (evidence.onWaveform) {
        const double gap = cursor.second.value() - cursor.at;
        view->waveform->pane().show({cursor.at - 8 * gap, cursor.at + 9 * gap});
    }
    marking_.place(evidence.onWaveform ? static_cast<SignalPlot&>(*view->waveform) : *view->envelope, cursor);
    ViewSettings shown = settings();
    shown.prewhiten = finding.prewhitened;
    shown.harmonics = std::max(shown.harmonics, finding.fault == Fault::Inner ? harmonicsTried : 0);
    settings_->setSettings(shown);
    selectBand(finding.band);
    view->tabs->setCurrentIndex(int(View::Envelope));
    view->envelope->resetView();
    refreshView();
}

void AnalyseWorkspace::showTour(std::vector<Subject> stops, const QString& description) {
    tour_ = std::move(stops);
    tourDescription_ = description;
    showStop(0);
}

void AnalyseWorkspace::showStop(Index stop) {
    tourStop_ = stop;
    show(tour_[stop]);
    view->tour->replace(phrase("%1 Window %2 of %3.", tourDescription_, stop + 1, tour_.size()));
    view->previous->setEnabled(stop > 0);
    view->next->setEnabled(stop + 1 < std::ssize(tour_));
}

void AnalyseWorkspace::showPrediction(const Subject& classified, const Prediction& prediction) {
    const auto shown = subject();
    if (!shown || shown->channel().samples.all().data() != classified.channel().samples.all().data() ||
        shown->span != classified.span)
        return;
    view->modelAnswer->replace(caption(prediction));
    attention_ = prediction.attention;
    showAttention_->setVisible(attention_.has_value());
    view->waveform->setAttention(showAttention_->isChecked() ? attention_ : std::nullopt);
}

} // namespace raceway
