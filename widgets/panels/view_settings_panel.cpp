#include "widgets/panels/view_settings_panel.h"

#include "core/dsp/motion.h"

#include <QCheckBox>

namespace raceway {

template <typename Number>
void ViewSettingsPanel::addNumber(QFormLayout* page, const QString& title, NumberField* field, Number& setting,
                                  const QString& explanation) {
    refreshers_.emplace_back([field, &setting] { field->setValue(double(setting)); });
    addField(page, title, field, explanation);
    connect(field, &NumberField::changed, this, [this, field, &setting] {
        setting = Number(*field->value());
        emit changed();
    });
}

template <typename Enum>
void ViewSettingsPanel::addChoice(QFormLayout* page, const QString& title, QComboBox* box, Enum& setting,
                                  const QString& explanation) {
    addField(page, title, box, explanation);
    refreshers_.emplace_back([box, &setting] {
        box->setCurrentIndex(box->itemData(0).isValid() ? box->findData(qint64(setting)) : int(setting));
    });
    connect(box, &QComboBox::activated, this, [this, box, &setting](int index) {
        setting = Enum(box->currentData().isValid() ? box->currentData().toLongLong() : index);
        emit changed();
    });
}

ViewSettingsPanel::ViewSettingsPanel() {
    column({title_}, this);
    addSpectrumPage();
    addEnvelopePage();
    addScalogramPage();

    QFormLayout* page = addPage();
    addLengths(page, phrase("Frame"), "frame", {32, 64, 128, 256, 512, 1024, 2048, 4096}, settings_.stft.frameLength,
               phrase("Short frames show when; long frames show at what frequency."));
    addRange(page);

    page = addPage();
    addNumber(page, phrase("Modes (K)"), new NumberField("modeCount", 1, 10, {}, true), settings_.vmd.modes, {});
    addNumber(page, phrase("Penalty (α)"), new NumberField("alpha", 1, 1e9), settings_.vmd.alpha,
              phrase("A higher penalty makes each mode narrower."));
    addNumber(page, phrase("Tolerance"), new NumberField("tolerance", 0, 1), settings_.vmd.tolerance,
              phrase("Iteration stops when the modes change by less than this."));
    for (const QString& hint : {phrase("Bright cells hold impacts. Click one to take the envelope of its band."),
                                phrase("A peak at a time T stands for harmonics or sidebands that are 1/T apart."),
                                phrase("A fault makes a column at its frequency, across the carriers that it rings.")})
        addPage()->addRow(plainLabel("muted", hint));

    layout()->addWidget(shared_);
    page = form(shared_);
    addChoice(page, phrase("Frequency"), comboBox("frequencyUnit", frequencyUnitNames), settings_.frequencyUnit,
              phrase("Cycles a second, cycles a minute, or multiples of shaft speed."));
    addWords(page, phrase("Overlay"), overlay_, settings_.overlay,
             phrase("A baseline or any other open channel, drawn behind in orange."));
    setOverlays({});
    showFor(View::Spectrum);
}

void ViewSettingsPanel::addWords(QFormLayout* page, const QString& title, QComboBox* box, QString& setting,
                                 const QString& explanation) {
    addField(page, title, box, explanation);
    refreshers_.emplace_back([box, &setting] { box->setCurrentIndex(std::max(0, box->findData(setting))); });
    connect(box, &QComboBox::activated, this, [this, box, &setting] {
        setting = box->currentData().toString();
        emit changed();
    });
}

void ViewSettingsPanel::addSpectrumPage() {
    QFormLayout* page = addPage();
    addChoice(page, phrase("Window"), comboBox("taper", taperNames), settings_.spectrum.taper,
              phrase("Hann suits most signals. Flat top reads amplitudes best; uniform resolves best."));
    addChoice(page, phrase("Averaging"), comboBox("averaging", averagingNames), settings_.spectrum.averaging,
              phrase("How the spectra of overlapping segments are combined."));
    addLengths(page, phrase("Segment"), "segment", {0, 256, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 262144},
               settings_.spectrum.segment, phrase("Longer segments resolve closer lines; shorter ones average more."));
    QComboBox* unit = comboBox("spectrumUnit", {phrase("As recorded")});
    for (const QString& name : motionUnits())
        unit->addItem(name, name);
    addWords(page, phrase("Show in"), unit, settings_.spectrumUnit,
             phrase("Integrates or differentiates. It needs the recording's unit."));
    addChoice(page, phrase("Scaling"), comboBox("scaling", scalingNames), settings_.scaling,
              phrase("Peak, RMS and peak-to-peak measure tones. PSD, power in each Hz, measures noise."));
    addChoice(page, phrase("Axis"), comboBox("scale", scaleNames), settings_.spectrumScale, {});
}

void ViewSettingsPanel::setSettings(const ViewSettings& settings) {
    settings_ = settings;
    for (const auto& refresh : refreshers_)
        refresh();
}

void ViewSettingsPanel::setOverlays(const Facts& choices) {
    overlay_->clear();
    overlay_->addItem(phrase("None"));
    for (const auto& [title, key] : choices)
        overlay_->addItem(title, key);
    overlay_->view()->setMinimumWidth(overlay_->view()->sizeHintForColumn(0) + 24);
    setSettings(settings_);
}

QFormLayout* ViewSettingsPanel::addPage() {
    layout()->addWidget(pages_.emplace_back(new QWidget));
    return form(pages_.back());
}

void ViewSettingsPanel::addLengths(QFormLayout* page, const QString& title, const char* name,
                                   std::initializer_list<Index> lengths, Index& setting, const QString& explanation) {
    QComboBox* box = comboBox(name);
    for (const qint64 length : lengths)
        box->addItem(length == 0 ? phrase("Automatic") : phrase("%1 samples", length), length);
    addChoice(page, title, box, setting, explanation);
}

void ViewSettingsPanel::addRange(QFormLayout* page) {
    auto* field = new NumberField("colourRange", 6, 160);
    addNumber(page, phrase("Range (dB)"), field, settings_.rangeDb,
              phrase("How far below the highest value the colours reach."));
    connect(this, &ViewSettingsPanel::changed, field, [this, field] { field->setValue(settings_.rangeDb); });
}

void ViewSettingsPanel::addEnvelopePage() {
    QFormLayout* page = addPage();
    addField(page, phrase("From (Hz)"), low_);
    addField(page, phrase("To (Hz)"), high_);
    for (NumberField* field : {low_, high_}) {
        connect(field, &NumberField::changed, this, [this] {
            settings_.envelopeBand = Band{low_->value().value_or(0), high_->value().value_or(0)};
            emit changed();
        });
    }
    auto* prewhiten = named(new QCheckBox(phrase("Prewhiten")), "prewhiten");
    prewhiten->setToolTip(phrase("Cepstrum prewhitening removes tones and resonances, and leaves the impacts."));
    page->addRow(QString(), prewhiten);
    refreshers_.emplace_back([this, prewhiten] { prewhiten->setChecked(settings_.prewhiten); });
    connect(prewhiten, &QCheckBox::clicked, this, [this](bool on) {
        settings_.prewhiten = on;
        emit changed();
    });
    addNumber(page, phrase("Harmonics"), new NumberField("harmonics", 1, 20, {}, true), settings_.harmonics,
              phrase("Multiples of each fault frequency to draw."));
    page->addRow(plainLabel(
        "muted", phrase("Drag the band on the upper plot onto a resonance. A click there restores the default.")));
}

void ViewSettingsPanel::addScalogramPage() {
    QFormLayout* page = addPage();
    const QStringList names{"cmor1.5-1", "cmor10-1", "cmor40-1", "cmor100-1", "cmor160-1", "mexh", "db8", "dwt"};
    QComboBox* wavelet = comboBox("wavelet", names);
    addField(page, phrase("Wavelet"), wavelet,
             phrase("cmor1.5-1 shows single impacts; cmor100-1, the paper's choice, shows narrow lines."));
    refreshers_.emplace_back([this, wavelet] { wavelet->setCurrentText(settings_.cwt.wavelet.name()); });
    connect(wavelet, &QComboBox::textActivated, this, [this](const QString& name) {
        settings_.cwt.wavelet = Wavelet::parse(name);
        emit changed();
    });
    addNumber(page, phrase("Rows"), new NumberField("rows", 16, 1024, {}, true), settings_.cwt.rows, {});
    addRange(page);
    page->addRow(plainLabel(
        "muted", phrase("Zoom with the wheel, or with Ctrl for frequency. What you see is computed afresh.")));
}

void ViewSettingsPanel::showFor(View view) {
    title_->setText(phrase(nameOf(viewNames, view).title));
    for (std::size_t i = 0; i < pages_.size(); ++i)
        pages_[i]->setHidden(i != std::size_t(view));
    shared_->setVisible(view == View::Spectrum || view == View::Envelope || view == View::Coherence);
    static_cast<QFormLayout*>(shared_->layout())->setRowVisible(overlay_, view != View::Coherence);
}

void ViewSettingsPanel::setBand(std::optional<Band> chosen, Band inUse) {
    settings_.envelopeBand = chosen;
    low_->setValue(inUse.lowHz);
    high_->setValue(inUse.highHz);
}

} // namespace raceway
