#include "core/project/verdict.h"

#include "core/project/captions.h"

namespace raceway {
namespace {

QString faultTitle(Fault fault) {
    return phrase(nameOf(faultNames, fault).title);
}

QString inWords(const Finding& finding, bool namesBearing) {
    const QString fault = namesBearing ? phrase("%1 fault in %2", faultTitle(finding.fault), finding.bearing.name)
                                       : phrase("%1 fault", faultTitle(finding.fault));
    return phrase(finding.confidence == Confidence::Strong ? "%1, with strong evidence" : "%1 is possible", fault);
}

QString allInWords(const Diagnosis& diagnosis) {
    const QString first = inWords(diagnosis.findings[0], diagnosis.namesBearing);
    return diagnosis.findings.size() > 1
               ? phrase("%1 (also: %2)", first, inWords(diagnosis.findings[1], diagnosis.namesBearing))
               : first;
}

QString harmonicsOf(const Finding& finding) {
    QStringList numbers;
    double highestDb = 0;
    for (const Harmonic& harmonic : finding.harmonics) {
        numbers << toText(harmonic.number);
        highestDb = std::max(highestDb, harmonic.line.heightDb());
    }
    return phrase("harmonics %1, up to %2 dB above the floor", numbers.join(", "), std::llround(highestDb));
}

void addEvidence(std::vector<Evidence>& evidence, const Finding& finding) {
    const auto add = [&](const QString& text, Cursor cursor, bool onWaveform = false) {
        evidence.push_back({text, finding, cursor, onWaveform});
    };
    const Cursor harmonics{Cursor::Kind::Harmonic, finding.hz};
    const QString frequency =
        phrase("%1 at %2 Hz, slip %3", lineName(finding.fault), number(finding.hz, 4),
               (finding.slip >= 0.0005 ? "+" : "") + percent(std::round(finding.slip * 1000) / 1000 + 0.0, 1));
    if (const auto& bursts = finding.bursts)
        add(phrase("%1: %2 pairs of impacts at this spacing, where chance gives %3", frequency, bursts->pairs,
                   std::llround(bursts->pairsByChance)),
            {Cursor::Kind::Difference, bursts->firstSeconds, bursts->secondSeconds}, true);
    else
        add(phrase("%1: %2", frequency, harmonicsOf(finding)), harmonics);
    if (!finding.sidebands.empty())
        add(phrase(finding.fault == Fault::Inner ? "Sidebands at shaft speed (%1 Hz): %2"
                                                 : "Sidebands at cage speed (%1 Hz): %2",
                   number(finding.sidebandHz, 3), finding.sidebands.size()),
            {Cursor::Kind::Sideband, finding.hz, finding.hz + finding.sidebandHz});
    add(phrase(finding.prewhitened ? "Squared envelope of %1, prewhitened; spectral kurtosis %2"
                                   : "Squared envelope of %1; spectral kurtosis %2",
               inWords(finding.band), number(finding.kurtosis - 2, 2)),
        harmonics);
}

} // namespace

QString findingsOf(const Diagnosis& diagnosis) {
    if (diagnosis.isInconclusive())
        return phrase("Inconclusive: %1.", diagnosis.obstacle);
    if (diagnosis.findings.empty())
        return phrase("No bearing fault found.");
    return phrase("%1.", allInWords(diagnosis));
}

QString verdictOf(const Diagnosis& diagnosis) {
    return diagnosis.severity ? phrase("%1; severity: %2.", allInWords(diagnosis),
                                       phrase(nameOf(severityNames, *diagnosis.severity).title))
                              : findingsOf(diagnosis);
}

QString actionFor(const Diagnosis& diagnosis) {
    if (diagnosis.lacksMachine)
        return phrase("Give the shaft speed and the bearing, or at least its number of elements.");
    if (diagnosis.isInconclusive())
        return phrase("Record again with the machine running, for 50 revolutions or more.");
    if (diagnosis.hasStrayImpacts)
        return phrase("Check the speed and the bearing, track orders if the speed varies, and look for a loose part.");
    if (diagnosis.findings.empty())
        return phrase("Keep to the usual interval between measurements.");
    if (diagnosis.findings.front().bearing.estimated)
        return phrase("Confirm it with the bearing's true geometry before acting.");
    if (diagnosis.findings.front().confidence == Confidence::Possible)
        return phrase("Confirm it with a longer recording, taken close to the bearing, before acting.");
    switch (diagnosis.severity.value()) {
    case Severity::Early: return phrase("Check the lubrication, and measure twice as often.");
    case Severity::Developed:
        return phrase("Plan to replace the bearing at the next stop, and measure weekly until then.");
    case Severity::Advanced: break;
    }
    return phrase("Replace the bearing as soon as the machine can be stopped.");
}

QString shortVerdictOf(const Diagnosis& diagnosis) {
    return diagnosis.isInconclusive()   ? phrase("Inconclusive")
           : diagnosis.findings.empty() ? phrase("No fault found")
                                        : faultTitle(diagnosis.fault());
}

QString faultKeyOf(const Diagnosis& diagnosis) {
    return diagnosis.isInconclusive() ? "inconclusive" : nameOf(faultNames, diagnosis.fault()).key;
}

QStringList remarksOn(const Diagnosis& diagnosis) {
    QStringList remarks;
    if (diagnosis.refinedRpm)
        remarks << phrase("Speed in the signal: %1 rpm.", number(*diagnosis.refinedRpm, 5));
    if (const auto& velocity = diagnosis.velocity) {
        const QString level =
            phrase("Overall velocity %1 mm/s RMS (%2)", number(velocity->rms, 3), inWords(velocity->band));
        remarks << (velocity->zone ? phrase("%1: ISO 20816-3 zone %2, which rates the machine and not the bearing.",
                                            level, QString(*velocity->zone))
                                   : phrase("%1.", level));
    }
    return remarks;
}

std::vector<Evidence> evidenceOf(const Diagnosis& diagnosis) {
    std::vector<Evidence> evidence;
    for (const Finding& finding : diagnosis.findings)
        addEvidence(evidence, finding);
    for (const Finding& family : diagnosis.families)
        evidence.push_back({phrase("A family at %1 Hz: %2", number(family.hz, 4), harmonicsOf(family)),
                            family,
                            {Cursor::Kind::Harmonic, family.hz}});
    return evidence;
}

} // namespace raceway
