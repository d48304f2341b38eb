#include "core/dsp/fft.h"

#include "core/dsp/long_fft.h"

#include <fftw3.h>

#include <bit>
#include <map>
#include <mutex>

namespace raceway {
namespace {

/// Guards FFTW's planner. Recursive, because evicting a plan from the cache destroys it under the lock.
std::recursive_mutex plannerMutex;

fftwf_complex* raw(void* values) {
    return static_cast<fftwf_complex*>(values);
}

Fft::Plan fftwPlan(Fft::Kind kind, int length) {
    const auto owned = [](fftwf_plan made) {
        return std::shared_ptr<fftwf_plan_s>(made, [](fftwf_plan finished) {
            const std::scoped_lock lock(plannerMutex);
            fftwf_destroy_plan(finished);
        });
    };
    // FFTW_ESTIMATE looks at the buffers' alignment only, so they need no room.
    Aligned<float> input(2);
    Aligned<float> output(2);
    switch (kind) {
    case Fft::Kind::RealForward:
        return [plan = owned(fftwf_plan_dft_r2c_1d(length, input.data(), raw(output.data()), FFTW_ESTIMATE))](
                   void* from, void* to) { fftwf_execute_dft_r2c(plan.get(), static_cast<float*>(from), raw(to)); };
    case Fft::Kind::RealInverse:
        return [plan = owned(fftwf_plan_dft_c2r_1d(length, raw(input.data()), output.data(), FFTW_ESTIMATE))](
                   void* from, void* to) { fftwf_execute_dft_c2r(plan.get(), raw(from), static_cast<float*>(to)); };
    case Fft::Kind::ComplexInverse: break;
    }
    return
        [plan = owned(fftwf_plan_dft_1d(length, raw(input.data()), raw(output.data()), FFTW_BACKWARD, FFTW_ESTIMATE))](
            void* from, void* to) { fftwf_execute_dft(plan.get(), raw(from), raw(to)); };
}

Fft::Plan makePlan(Fft::Kind kind, Index length) {
    if (kind == Fft::Kind::ComplexInverse && LongFft::takes(length))
        return [fft = LongFft(length)](void* from, void* to) {
            fft.invert(static_cast<Complex*>(from), static_cast<Complex*>(to));
        };
    if (kind == Fft::Kind::ComplexInverse || length % 2 != 0 || !LongFft::takes(length / 2))
        return fftwPlan(kind, int(length));
    if (kind == Fft::Kind::RealForward)
        return [fft = LongRealFft(length)](void* from, void* to) {
            fft.forward(static_cast<float*>(from), static_cast<Complex*>(to));
        };
    return [fft = LongRealFft(length)](void* from, void* to) {
        fft.invert(static_cast<Complex*>(from), static_cast<float*>(to));
    };
}

std::shared_ptr<const Fft::Plan> cachedPlan(Fft::Kind kind, Index length) {
    constexpr Index longestCached = 1 << 20;
    constexpr std::size_t mostCached = 128;
    static std::map<std::pair<Fft::Kind, Index>, std::shared_ptr<const Fft::Plan>> cache;

    const std::scoped_lock lock(plannerMutex);
    if (length > longestCached)
        return std::make_shared<Fft::Plan>(makePlan(kind, length));
    if (cache.size() > mostCached)
        cache.clear();
    auto& plan = cache[{kind, length}];
    if (!plan)
        plan = std::make_shared<Fft::Plan>(makePlan(kind, length));
    return plan;
}

} // namespace

Index fastLength(Index minimum) {
    const auto power = Index(std::bit_ceil(std::uint64_t(std::max<Index>(minimum, 16))));
    for (const Index eighths : {5, 6}) {
        if (power / 8 * eighths >= std::max<Index>(minimum, 16))
            return power / 8 * eighths;
    }
    return power;
}

bool hasSmallFactors(Index length) {
    for (const Index prime : {2, 3, 5, 7}) {
        while (length > 1 && length % prime == 0)
            length /= prime;
    }
    return length == 1;
}

Fft::Fft(Kind kind, Index length) : length_(length), plan_(cachedPlan(kind, length)) {}

void Fft::run(Aligned<float>& input, Aligned<Complex>& output) const {
    (*plan_)(input.data(), output.data());
}

void Fft::run(Aligned<Complex>& input, Aligned<float>& output) const {
    (*plan_)(input.data(), output.data());
}

void Fft::run(Aligned<Complex>& input, Aligned<Complex>& output) const {
    (*plan_)(input.data(), output.data());
}

} // namespace raceway
