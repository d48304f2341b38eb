#include "core/datasets/inputs.h"

#include "core/datasets/augment.h"
#include "core/datasets/features.h"

#include <cmath>

namespace raceway {
namespace {

/// Augmentation leaves a quarter of the windows clean, and gives the rest a signal-to-noise ratio in this range.
constexpr double cleanShare = 0.25;
constexpr double lowestAugmentedDb = -8;
constexpr double highestAugmentedDb = 12;

/// Puts the magnitudes of a standardised window's image on a log scale from about −2 to 2.
void compress(std::span<float> image) {
    for (float& value : image)
        value = std::log(value + 0.01F) + 2.5F;
}

} // namespace

Index windowFor(const Dataset& dataset, double revolutions) {
    std::vector<double> speeds;
    for (const Source& source : dataset.sources) {
        if (source.rpm)
            speeds.push_back(source.rpm->value);
    }
    std::ranges::sort(speeds);
    const double samples = revolutions * dataset.rateHz * 60 / (speeds.empty() ? 1772 : speeds[speeds.size() / 2]);
    constexpr double step = 128;
    return Index(step * std::clamp(std::round(samples / step), 2.0, 2048.0));
}

void InputCache::fill(const QString& key, std::span<float> values, const std::function<void()>& compute) {
    constexpr std::size_t budgetBytes = std::size_t(1) << 30;
    std::unique_lock lock(mutex_);
    if (const auto found = kept_.find(key); found != kept_.end()) {
        std::ranges::copy(found->second, values.begin());
        return;
    }
    lock.unlock();
    compute();
    lock.lock();
    bytes_ += values.size_bytes();
    if (bytes_ <= budgetBytes)
        kept_[key].assign(values.begin(), values.end());
}

InputMaker::InputMaker(const InputSpec& spec, InputCache* cache) : spec_(spec), cache_(cache) {
    const Index needed = spec.image == ImageInput::Cwt    ? spec.imageColumns
                         : spec.image == ImageInput::Stft ? 2 * spec.stftLength
                                                          : 0;
    if (spec.window < std::max<Index>(needed, 64))
        fail("A window of %1 samples is too short for this model, which needs %2.", spec.window,
             std::max<Index>(needed, 64));
    if (spec.sequence == SequenceInput::Modes)
        vmd_.emplace(spec.vmd, spec.window);
    if (spec.image == ImageInput::Cwt)
        cwt_.emplace(CwtSettings{spec.wavelet, spec.imageRows, spec.imageColumns}, 1, spec.window);
    if (spec.image == ImageInput::Stft)
        stft_.emplace(spec.stftLength / 2 * 2, spec.window);
    cacheKeyPrefix_ = QStringList{toText(int(spec.sequence)), toText(int(spec.image)),
                                  toText(spec.window),        toText(width()),
                                  toText(spec.vmd.modes),     toText(imageRows()),
                                  toText(spec.vmd.alpha),     toText(spec.vmd.tolerance),
                                  spec.wavelet.name()}
                          .join(' ');
}

Index InputMaker::sequenceChannels() const {
    return vmd_ ? spec_.vmd.modes + (spec_.residual ? 1 : 0) : spec_.sequence == SequenceInput::None ? 0 : 1;
}

Index InputMaker::sequenceLength() const {
    return spec_.sequence == SequenceInput::Statistics ? statisticalFeatureCount
           : spec_.sequence == SequenceInput::Orders   ? orderFeatureCount
                                                       : spec_.window;
}

Index InputMaker::imageRows() const {
    return cwt_ ? spec_.imageRows : stft_ ? stft_->rows() : 0;
}

Index InputMaker::imageColumns() const {
    return cwt_ ? spec_.imageColumns : stft_ ? stft_->frames() : 0;
}

std::vector<float> InputMaker::samplesOf(const Dataset& dataset, const Window& window,
                                         const Treatment& treatment) const {
    const Source& source = dataset.sources[window.source];
    Random random{treatment.seed, qChecksum(source.checksum.toLatin1()), std::uint64_t(window.first)};
    const auto plain = source.channel.samples.view({window.first, spec_.window});
    std::vector<float> samples = treatment.augment ? varied(source.channel.samples.view(window.room),
                                                            window.first - window.room.first, spec_, random)
                                                   : std::vector<float>(plain.begin(), plain.end());
    if (treatment.noise)
        addNoise(samples, *treatment.noise, random);
    else if (treatment.augment && random.uniform(0, 1) > cleanShare)
        addNoise(samples, {random.uniform(lowestAugmentedDb, highestAugmentedDb)}, random);
    standardise(samples);
    return samples;
}

void InputMaker::transform(std::span<const float> samples, const Source& source, std::span<float> row) const {
    auto out = row.begin();
    switch (spec_.sequence) {
    case SequenceInput::Modes: {
        const Modes found = vmd_->run(samples);
        for (const auto& mode : found.modes)
            out = std::ranges::copy(mode, out).out;
        if (spec_.residual)
            std::ranges::copy(found.residual, out);
        break;
    }
    case SequenceInput::Raw: std::ranges::copy(samples, out); break;
    case SequenceInput::Statistics: statisticalFeatures(samples, row); break;
    case SequenceInput::Orders: orderFeatures(samples, source, row); break;
    case SequenceInput::None: break;
    }
    const auto image = row.last(imageRows() * imageColumns());
    if (cwt_)
        cwt_->run(samples, {0, spec_.window}, image);
    if (stft_)
        stft_->run(samples, imageColumns(), image);
    compress(image);
}

void InputMaker::computeRow(const Dataset& dataset, const Window& window, const Treatment& treatment,
                            std::span<float> row) const {
    const Source& source = dataset.sources[window.source];
    const auto compute = [&] { transform(samplesOf(dataset, window, treatment), source, row); };
    if (!cache_ || treatment.augment || treatment.noise)
        return compute();
    cache_->fill(QStringList{cacheKeyPrefix_, toText(dataset.rateHz), source.checksum, toText(window.first)}.join(' '),
                 row, compute);
}

} // namespace raceway
