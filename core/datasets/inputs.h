#pragma once

#include "core/datasets/noise.h"
#include "core/datasets/split.h"
#include "core/dsp/cwt.h"
#include "core/dsp/stft.h"
#include "core/dsp/vmd.h"

#include <map>
#include <mutex>

namespace raceway {

enum class SequenceInput { None, Modes, Raw, Statistics, Orders };
enum class ImageInput { None, Cwt, Stft };

/// How a window becomes what a model reads.
struct InputSpec {
    SequenceInput sequence = SequenceInput::None;
    ImageInput image = ImageInput::None;
    Index window = 0; ///< Samples. 0 until it is worked out from `revolutions`.
    double revolutions = 2.52;
    VmdSettings vmd;
    bool residual = false; ///< Adds what the modes leave over as one more channel.
    Wavelet wavelet{.bandwidth = 100};
    Index imageRows = 224;
    Index imageColumns = 224;
    Index stftLength = 64;
    double stretch = 0; ///< Augmentation changes the speed by up to this share.
    double colour = 0;  ///< Augmentation filters by random taps of this standard deviation, as another mounting would.
};

/// Samples that cover `revolutions` at the dataset's median speed (1,772 rpm if none is known), in steps of 128.
Index windowFor(const Dataset& dataset, double revolutions);

/// What is done to a window before its transforms.
struct Treatment {
    std::optional<Noise> noise;
    /// Varies the window at random and, unless `noise` is set, adds Gaussian noise of a random level.
    bool augment = false;
    std::uint64_t seed = 0; ///< With the window's place, it fixes every draw.
};

/// Inputs that were already computed, kept up to a budget for the runs of an experiment to share. Thread-safe.
class InputCache {
public:
    void fill(const QString& key, std::span<float> values, const std::function<void()>& compute);

private:
    std::mutex mutex_;
    std::map<QString, std::vector<float>> kept_;
    std::size_t bytes_ = 0;
};

/// Turns windows into rows of floats: the sequence (channel after channel), then the image (row after row).
class InputMaker {
public:
    /// Throws Error when the settings do not fit the window.
    explicit InputMaker(const InputSpec& spec, InputCache* cache = nullptr);

    Index sequenceChannels() const;
    Index sequenceLength() const;
    Index imageRows() const;
    Index imageColumns() const;
    Index width() const { return sequenceChannels() * sequenceLength() + imageRows() * imageColumns(); }

    /// The treated, standardised samples of a window.
    std::vector<float> samplesOf(const Dataset& dataset, const Window& window, const Treatment& treatment) const;
    /// Fills `row`, which has `width()` values. Thread-safe.
    void computeRow(const Dataset& dataset, const Window& window, const Treatment& treatment,
                    std::span<float> row) const;

private:
    void transform(std::span<const float> samples, const Source& source, std::span<float> row) const;

    InputSpec spec_;
    InputCache* cache_;
    QString cacheKeyPrefix_;
    std::optional<VmdPlan> vmd_;
    std::optional<CwtPlan> cwt_;
    std::optional<StftPlan> stft_;
};

} // namespace raceway
