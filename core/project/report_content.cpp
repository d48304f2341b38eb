#include "core/project/report_content.h"

#include "core/project/appendix.h"
#include "core/project/relink.h"
#include "core/project/verdict.h"

#include <QFileInfo>

namespace raceway {
namespace {

template <typename Work>
Attempt<std::invoke_result_t<Work>> attempt(const Work& work) {
    try {
        return {work()};
    } catch (const Error& error) {
        return {.problem = describe(error)};
    }
}

ViewResult analyse(View view, const Subject& subject, ViewSettings settings, const std::optional<Subject>& overlay,
                   const Job& job) {
    // As many as a printed page can show.
    settings.cwt.columns = settings.stft.columns = 1200;
    switch (view) {
    case View::Spectrum: return analyseSpectrum(subject, settings, overlay, job);
    case View::Envelope: return withCarrier(analyseEnvelope(subject, settings, overlay, job), subject, job);
    case View::Scalogram: return scalogram(subject.excerpt(), settings.cwt, job);
    case View::Spectrogram: return spectrogram(subject.excerpt(), settings.stft, job);
    case View::Modes: return analyseModes(subject, settings.vmd, job);
    case View::Kurtogram: return kurtogram(subject.excerpt(), job);
    case View::Cepstrum: return cepstrum(subject.excerpt(), job);
    case View::Coherence: break;
    }
    return analyseCoherence(subject, settings, job);
}

RecordingSection sectionOf(const Subject& subject, const Diagnosis& diagnosis, const ReportRequest& request,
                           Predictor* predictor, const Job& job) {
    const Excerpt excerpt = subject.excerpt();
    RecordingSection section{
        subject, request.settings, diagnosis, wordingOf(diagnosis), request.entries.size() == 1, waveformOf(excerpt)};
    const Wording& own = request.options.wording;
    if (own.subject.isEmpty() ? section.followsCover : own.subject == subject.key())
        section.wording = section.wording.replacedBy(own);
    // Unless the analyst has chosen a band, the envelope is the one that the verdict rests on.
    if (!section.settings.envelopeBand && !diagnosis.findings.empty()) {
        section.settings.envelopeBand = diagnosis.findings[0].band;
        section.settings.prewhiten = diagnosis.findings[0].prewhitened;
    }
    const auto overlay = request.overlay ? std::optional(request.open(*request.overlay, job)) : std::nullopt;
    for (const View view : request.options.views)
        section.views.emplace_back(view,
                                   attempt([&] { return analyse(view, subject, section.settings, overlay, job); }));
    if (predictor)
        section.prediction =
            attempt([&] { return predictor->predict(subject.recording, subject.channelIndex, subject.span, job); });
    return section;
}

Entry entryOf(const Recording& recording, const QString& channel) {
    return {.path = recording.path.isEmpty() ? recording.name : recording.path,
            .overrides = {.channel = channel},
            .open = [recording](const Job& job) {
                return recording.channels.front().samples.size() > 0 ? recording : reopen(recording, job);
            }};
}

} // namespace

Wording wordingOf(const Diagnosis& diagnosis) {
    QStringList evidence;
    std::ranges::transform(evidenceOf(diagnosis), std::back_inserter(evidence), &Evidence::text);
    return {.verdict = findingsOf(diagnosis),
            .severity = diagnosis.severity ? phrase(nameOf(severityNames, *diagnosis.severity).title) : QString(),
            .evidence = (evidence + remarksOn(diagnosis)).join('\n'),
            .action = actionFor(diagnosis)};
}

ReportRequest reportRequestOf(const Project& project, const Overrides& fallback) {
    const ReportOptions& options = project.report;
    ReportRequest request{
        .options = options, .settings = project.views, .trend = options.withTrend ? project.trend : BatchRequest()};
    // A choice of CUDA stays automatic, so that the project also reports on a machine without a GPU.
    if (valueOf(deviceNames, project.trainingChoices.value("device").toString()) == DeviceChoice::Cpu)
        request.device = DeviceChoice::Cpu;
    QString shownKey;
    for (Index i = 0; i < std::ssize(project.recordings); ++i) {
        const Recording& recording = project.recordings[i];
        if (options.scope == ReportScope::Open || (options.scope == ReportScope::Shown && i == project.current))
            request.entries.push_back(entryOf(recording, {}));
        if (i == project.current)
            shownKey = Subject{recording, shownChannelOf(recording)}.key();
        for (Subject one{recording}; one.channelIndex < std::ssize(recording.channels); ++one.channelIndex) {
            if (one.key() == project.views.overlay)
                request.overlay = entryOf(recording, one.channel().name);
        }
    }
    if (options.scope == ReportScope::Survey)
        request.entries = entriesOf(project.survey.inputs);
    request.open = [own = openerWith(fallback), surveyed = openerWith(project.survey.overrides), shownKey,
                    span = project.span](const Entry& entry, const Job& job) {
        Subject subject = (entry.open ? own : surveyed)(entry, job);
        subject.span = entry.open && subject.key() == shownKey ? span : std::nullopt;
        return subject;
    };
    if (options.withTraining) {
        request.evaluation = project.evaluation;
        request.experiment = project.experiment;
    }
    return request;
}

QStringList prepareReport(const ReportRequest& request, const std::function<void(ReportPart)>& take, const Job& job) {
    const Job quiet = job.silent();
    Survey rows = survey(request.entries, request.open, quiet);
    std::ranges::stable_sort(rows, std::greater(), &SurveyRow::urgency);
    if (!rows.empty() && std::ranges::none_of(rows, [](const SurveyRow& row) { return row.diagnosis.has_value(); }))
        throw Error(rows.front().problem);
    const bool isMany = rows.size() > 1;
    take(Cover{request.options, rows.size() == 1 ? QFileInfo(rows[0].entry.path).fileName() : QString(),
               isMany ? headline(rows) : QString(), isMany ? textRows(rows) : QList<QStringList>()});

    const auto predictor = request.model && request.classifies && !rows.empty()
                               ? std::make_unique<Predictor>(*request.model, request.device, request.onWarning)
                               : nullptr;
    Appendix appendix = startAppendix(request.settings);
    for (const SurveyRow& row : rows) {
        job.advance(double(&row - rows.data()) / double(rows.size()));
        if (!row.diagnosis) {
            appendix.omissions << row.problem;
            continue;
        }
        const Subject subject = request.open(row.entry, quiet);
        // A band that is wrong is the user's to correct, not a gap in the report.
        if (request.settings.envelopeBand && !isMany)
            checkBand(*request.settings.envelopeBand, subject.excerpt().rateHz);
        take(sectionOf(subject, *row.diagnosis, request, predictor.get(), quiet));
        addToAppendix(appendix, subject, quiet);
    }
    if (request.overlay && !rows.empty())
        addToAppendix(appendix, request.open(*request.overlay, quiet), quiet);
    if (!request.trend.inputs.isEmpty()) {
        Trend trend = trendOf(entriesOf(request.trend.inputs), openerWith(request.trend.overrides),
                              request.trend.baseline, quiet);
        addToAppendix(appendix, request.trend, trend, quiet);
        take(std::move(trend));
    }
    if (request.model) {
        take(request.model->run);
        addToAppendix(appendix, *request.model);
    }
    if (request.evaluation)
        take(*request.evaluation);
    if (request.experiment)
        take(ExperimentSection{*request.experiment, specimensOf(*request.experiment)});
    take(appendix);
    return appendix.omissions;
}

std::vector<Specimen> specimensOf(const ExperimentResult& result) {
    std::vector<Specimen> specimens;
    specimens.reserve(result.gallery.size());
    for (const GalleryItem& item : result.gallery)
        specimens.push_back(specimenOf(item.label, item.window, result.galleryWavelet));
    return specimens;
}

} // namespace raceway
