#pragma once

#include "core/dsp/lane_fft.h"
#include "core/dsp/wavelet.h"
#include "core/signal/band.h"
#include "core/signal/recording.h"

namespace raceway {

constexpr Index mostScalogramCells = Index(1) << 26;
constexpr Index mostScalogramRows = 4096;

struct CwtSettings {
    Wavelet wavelet;
    Index rows = 224;
    Index columns = 1920;     ///< No more are made than the span has samples.
    std::optional<Band> band; ///< Rows are evenly spaced above its low end, up to its high end. Default: all.
};

/// Peak amplitudes: a sinusoid of amplitude A at a row's frequency reads A. Each cell holds the highest value
/// in its stretch of time, so a single impact shows at any width.
struct Scalogram {
    Samples magnitudes; ///< Row after row, from the lowest frequency.
    Index columns = 0;
    std::vector<double> rowHz;
    /// The cone of influence: this close to an end of the recording, a row is lowered by the missing signal.
    std::vector<double> coneSeconds;
    double startSeconds = 0;
    double endSeconds = 0;
    double recordingSeconds = 0;
    QString method; ///< The transform and its settings, in words.
    QString unit;

    Index rows() const { return std::ssize(rowHz); }
    float at(Index row, Index column) const { return magnitudes[row * columns + column]; }
    double columnSeconds(Index column) const {
        return startSeconds + (double(column) + 0.5) * (endSeconds - startSeconds) / double(columns);
    }
};

/// The filters for spans of one length. Build it once; run it from any number of threads.
class CwtPlan {
public:
    struct Row {
        double hz;
        double widthHz; ///< Standard deviation of the Gaussian filter.
    };

    /// `margin` is how many real samples lie beyond either end of the spans, at most.
    CwtPlan(const CwtSettings& settings, double rateHz, Index spanLength, Index margin = 0);

    const std::vector<Row>& rows() const { return rows_; }
    Index columns() const { return columns_; }
    /// Fills rows × columns `magnitudes` for `span` of `signal`, which is taken to rest at its mean beyond its ends.
    void run(std::span<const float> signal, Span span, std::span<float> magnitudes, const Job& job = {}) const;

private:
    /// Up to 16 neighbouring rows, which are transformed side by side.
    struct Group {
        Index firstBin;
        std::vector<Lanes> gains;
        std::shared_ptr<const LaneFft> inverse;
    };

    Group makeGroup(std::span<const Row> rows) const;
    /// The columns that `block` of a span of `spanLength` samples touches.
    Span columnsOf(Span block, Index spanLength) const;
    /// Writes each row's values for those columns to `pooled`.
    void transformBlock(std::span<const float> signal, Span span, Span block, float centre, float* pooled,
                        const Job& job) const;

    Wavelet wavelet_;
    double rateHz_;
    Index columns_;
    double samplesInColumn_;
    Index reach_ = 0; ///< Samples of real signal taken in on either side of a block.
    Index blockLength_ = 0;
    std::optional<Fft> forward_;
    std::vector<Row> rows_;
    std::vector<Group> groups_;
};

Scalogram scalogram(const Excerpt& excerpt, const CwtSettings& settings = {}, const Job& job = {});

} // namespace raceway
