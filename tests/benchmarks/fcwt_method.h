#pragma once

#include "core/dsp/cwt.h"
#include "tests/benchmarks/bench.h"

namespace raceway::bench {

/// Times fCWT's method (Arts and van den Broek, 2022), since fCWT itself is not packaged: for each row, one
/// full-length float32 inverse transform with a measured FFTW plan, then magnitudes. Rows are shared among our
/// threads. The filters, the plans and all buffers are made before the clock starts.
Peer timeFcwtMethod(std::span<const float> signal, const CwtSettings& settings);

} // namespace raceway::bench
