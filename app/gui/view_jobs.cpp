#include "app/gui/view_jobs.h"

namespace raceway {
namespace {

/// `work(job)` runs on a worker, and `show(result)` on the GUI thread.
void compute(JobRunner& jobs, AnalyseView& view, const auto& work, const auto& show) {
    view.setOutdated();
    const auto explain = [&view](const QString& cause) {
        view.showInstead(cause.isEmpty() ? phrase("Cancelled. Change a setting or the span to try again.") : cause);
    };
    jobs.start(
        {.key = "view", .title = phrase(nameOf(viewNames, view.view()).title), .onFailure = explain},
        [work](const JobRunner::Context& context) { return work(context.job); },
        [&view, show]<typename Result>(const Result& result) {
            show(result);
            view.showPlot(caption(result));
            if constexpr (std::derived_from<Result, SpectrumAnalysis>)
                view.showPeaks(&result);
        });
}

/// Only what is visible is transformed, at the width of the screen.
void refreshPicture(JobRunner& jobs, AnalyseView& view, ScalogramPlot* plot, const Excerpt& excerpt,
                    ViewSettings settings) {
    plot->setLimits(excerpt);
    const QCPRange hz = plot->pane().y()->range();
    settings.cwt.band = Band{hz.lower, hz.upper};
    settings.cwt.columns = settings.stft.columns =
        Index(std::clamp(view.width() * view.devicePixelRatioF(), 256.0, 4096.0));
    const bool isCwt = plot == view.scalogram;
    Excerpt visible = excerpt;
    visible.span = spanWithin(plot->pane().x()->range(), excerpt.rateHz, excerpt.span);
    if (!isCwt) {
        visible.span.count = std::min(std::max(visible.span.count, 4 * settings.stft.frameLength), excerpt.span.count);
        visible.span.first = std::min(visible.span.first, excerpt.span.end() - visible.span.count);
    }
    compute(
        jobs, view,
        [=](const Job& job) {
            return isCwt ? scalogram(visible, settings.cwt, job) : spectrogram(visible, settings.stft, job);
        },
        [=](const Scalogram& result) { plot->setResult(result, settings.rangeDb); });
}

} // namespace

Span spanWithin(QCPRange seconds, double rateHz, Span whole) {
    const Index count = std::min(std::max<Index>(std::llround(seconds.size() * rateHz), shortestExcerpt), whole.count);
    return {std::clamp<Index>(std::llround(seconds.lower * rateHz), whole.first, whole.end() - count), count};
}

void refreshView(JobRunner& jobs, AnalyseView& view, const Subject& subject, const ViewSettings& settings,
                 const std::optional<Subject>& overlay) {
    if (subject.channel().samples.size() < shortestExcerpt) {
        jobs.drop("view");
        return view.showInstead(
            phrase("This channel has %1 samples, too few to analyse.", subject.channel().samples.size()));
    }
    const auto into = [](auto* plot, auto... more) {
        return [=](const auto& result) { plot->setResult(result, more...); };
    };
    switch (view.view()) {
    case View::Spectrum:
        return compute(
            jobs, view, [=](const Job& job) { return analyseSpectrum(subject, settings, overlay, job); },
            into(view.spectrum, settings.spectrumScale));
    case View::Envelope:
        return compute(
            jobs, view,
            [=](const Job& job) {
                return withCarrier(analyseEnvelope(subject, settings, overlay, job), subject, job.silent());
            },
            into(view.envelope, settings.harmonics));
    case View::Scalogram: return refreshPicture(jobs, view, view.scalogram, subject.excerpt(), settings);
    case View::Spectrogram: return refreshPicture(jobs, view, view.spectrogram, subject.excerpt(), settings);
    case View::Modes:
        return compute(
            jobs, view, [=](const Job& job) { return analyseModes(subject, settings.vmd, job); },
            into(view.modes, settings.harmonics));
    case View::Kurtogram:
        return compute(
            jobs, view, [=](const Job& job) { return kurtogram(subject.excerpt(), job); }, into(view.kurtogram));
    case View::Cepstrum:
        return compute(
            jobs, view, [=](const Job& job) { return cepstrum(subject.excerpt(), job); }, into(view.cepstrum));
    case View::Coherence:
        return compute(
            jobs, view, [=](const Job& job) { return analyseCoherence(subject, settings, job); }, into(view.coherence));
    }
}

} // namespace raceway
