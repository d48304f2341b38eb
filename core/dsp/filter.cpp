#include "core/dsp/filter.h"

#include "core/base/memory.h"
#include "core/base/parallel.h"

#include <cmath>

namespace raceway {

double gainAt(const Filter& filter, double hz) {
    const auto edge = [](double ratio) {
        const double fourth = ratio * ratio * (ratio * ratio);
        return 1 / (1 + fourth * fourth * (fourth * fourth));
    };
    const Band band = filter.band;
    switch (filter.kind) {
    case FilterKind::LowPass: return std::sqrt(edge(hz / band.highHz));
    case FilterKind::HighPass: return std::sqrt(edge(band.lowHz / hz));
    case FilterKind::BandPass:
    case FilterKind::BandStop: {
        // The low-pass prototype, transformed so that the centre is the geometric mean of the corners.
        const double offset = (hz - band.lowHz * band.highHz / hz) / band.widthHz();
        return std::sqrt(edge(filter.kind == FilterKind::BandPass ? offset : 1 / offset));
    }
    case FilterKind::None: break;
    }
    return 1;
}

Samples filtered(const Samples& samples, double rateHz, const Filter& filter, const Job& job) {
    checkBand({filter.kind == FilterKind::LowPass ? 0 : filter.band.lowHz,
               filter.kind == FilterKind::HighPass ? rateHz / 2 : filter.band.highHz},
              rateHz);
    const Band band = filter.band;
    const double finestHz = filter.kind == FilterKind::LowPass    ? band.highHz
                            : filter.kind == FilterKind::HighPass ? band.lowHz
                                                                  : std::min(band.lowHz, band.widthHz()) / 4;
    return withResponse(samples, rateHz, [&](double hz) { return gainAt(filter, std::max(hz, 1e-9)); }, finestHz, job);
}

Samples withResponse(const Samples& samples, double rateHz, const std::function<std::complex<double>(double)>& response,
                     double finestHz, const Job& job) {
    const Index size = samples.size();
    // Ten periods on either side outlast a corner's ringing, and 4,096 samples the kink at half the rate.
    const auto margin = Index(std::min({double(size), std::max(10 * rateHz / finestHz, 4096.0), double(1 << 21)}));
    const Index length = fastLength(std::min(size, 6 * margin) + 2 * margin);
    const Index block = length - 2 * margin;
    const Fft forward(Fft::Kind::RealForward, length);
    const Fft inverse(Fft::Kind::RealInverse, length);
    std::vector<Complex> gains(length / 2 + 1);
    for (Index bin = 0; bin < std::ssize(gains); ++bin)
        gains[bin] = Complex(response(double(bin) * rateHz / double(length)) / double(length));

    std::vector<float> result = zeros<float>(size);
    parallelFor(ceilDivide(size, block), job, [&](Index number) {
        const Index first = number * block;
        Aligned<float> values(length);
        Aligned<Complex> bins(gains.size());
        for (Index i = 0; i < length; ++i) {
            const Index unfolded = std::abs(first - margin + i);
            const Index place = unfolded < size ? unfolded : unfolded % std::max<Index>(2 * size - 2, 1);
            values[i] = samples[place < size ? place : 2 * size - 2 - place];
        }
        forward.run(values, bins);
        std::ranges::transform(bins, gains, bins.begin(), std::multiplies());
        inverse.run(bins, values);
        std::copy_n(values.begin() + margin, std::min(block, size - first), result.begin() + first);
    });
    return Samples(std::move(result));
}

} // namespace raceway
