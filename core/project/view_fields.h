#pragma once

#include "core/project/analyses.h"
#include "core/project/recording_fields.h"

namespace raceway {

void visitWavelet(auto& visit, Wavelet& wavelet) {
    QString name = wavelet.name();
    visit("wavelet", name);
    wavelet = Wavelet::parse(name);
}

void fields(auto& visit, ViewSettings& views) {
    visit("taper", views.spectrum.taper, taperNames);
    visit("averaging", views.spectrum.averaging, averagingNames);
    visit("segment", views.spectrum.segment, Limits{0, longestSegment});
    visit("frequency_unit", views.frequencyUnit, frequencyUnitNames);
    visit("spectrum_unit", views.spectrumUnit);
    visit("scaling", views.scaling, scalingNames);
    visit("scale", views.spectrumScale, scaleNames);
    visitWavelet(visit, views.cwt.wavelet);
    visit("rows", views.cwt.rows, Limits{2, mostScalogramRows});
    visit("frame", views.stft.frameLength, Limits{8, 2 * mostScalogramRows});
    visit("range_db", views.rangeDb, Limits{1, 400});
    visit("modes", views.vmd.modes, Limits{1, mostModes});
    visit("alpha", views.vmd.alpha, positive);
    visit("tolerance", views.vmd.tolerance, Limits{0, 1});
    visit("envelope_band", views.envelopeBand);
    visit("prewhiten", views.prewhiten);
    visit("harmonics", views.harmonics, Limits{1, 100});
    visit("overlay", views.overlay);
    if ((views.spectrum.segment > 0 && views.spectrum.segment < shortestExcerpt) || views.stft.frameLength % 2 != 0)
        fail("It has a value that is not allowed.");
}

} // namespace raceway
