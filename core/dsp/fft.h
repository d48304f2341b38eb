#pragma once

#include "core/base/job.h"
#include "core/base/memory.h"

#include <complex>
#include <memory>
#include <new>
#include <span>
#include <vector>

namespace raceway {

using Complex = std::complex<float>;

/// Aligns for the widest SIMD registers.
template <typename T>
struct AlignedAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    AlignedAllocator() = default;
    template <typename U>
    AlignedAllocator(const AlignedAllocator<U>&) {}
    T* allocate(std::size_t count) {
        void* memory = ::operator new(count * sizeof(T), alignment);
        preferHugePages(memory, count * sizeof(T));
        return static_cast<T*>(memory);
    }
    void deallocate(T* pointer, std::size_t) { ::operator delete(pointer, alignment); }
    bool operator==(const AlignedAllocator&) const = default;
};

template <typename T>
using Aligned = std::vector<T, AlignedAllocator<T>>;

/// The least length from `minimum` up that transforms quickly: a power of two times 1, 5/4 or 3/2.
Index fastLength(Index minimum);

/// The magnitude squared, which std::norm would take by way of a root.
inline float power(Complex value) {
    return value.real() * value.real() + value.imag() * value.imag();
}

/// Whether `length` has no prime factor above 7.
bool hasSmallFactors(Index length);

/// An unnormalised transform of one length. One object may run on many threads at once; the caller owns the
/// buffers, which may be longer than needed. Short and awkward lengths go to FFTW, whose plans are never measured, so
/// results repeat exactly.
class Fft {
public:
    enum class Kind {
        RealForward,   ///< `length` reals to `length / 2 + 1` bins.
        RealInverse,   ///< The reverse; overwrites its input.
        ComplexInverse ///< Leaves its input as it was.
    };

    using Plan = std::function<void(void* input, void* output)>;

    Fft(Kind kind, Index length);

    Index length() const { return length_; }
    void run(Aligned<float>& input, Aligned<Complex>& output) const;
    void run(Aligned<Complex>& input, Aligned<float>& output) const;
    void run(Aligned<Complex>& input, Aligned<Complex>& output) const;

private:
    Index length_;
    std::shared_ptr<const Plan> plan_;
};

} // namespace raceway
