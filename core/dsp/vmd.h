#pragma once

#include "core/dsp/dct.h"
#include "core/signal/recording.h"

namespace raceway {

constexpr Index mostModes = 16;
constexpr Index longestVmdSpan = Index(1) << 24;

struct VmdSettings {
    Index modes = 4;
    double alpha = 2000;     ///< A mode's filter is 1 / (1 + α(f − centre)²), with f in cycles per sample.
    double tolerance = 1e-7; ///< Iteration stops when Σ‖Δu‖²/‖u‖² over the modes falls below it.
    Index maxIterations = 500;
};

/// Variational mode decomposition (Dragomiretskiy and Zosso, 2014) with mirrored ends and no dual ascent.
struct Modes {
    std::vector<std::vector<float>> modes; ///< By rising centre frequency, each as long as the input.
    std::vector<double> centres;           ///< Cycles per sample.
    std::vector<float> residual;           ///< The input less the sum of the modes.
    Index iterations = 0;
    bool converged = false;
    double reconstructionError = 0; ///< ‖x − Σu‖ / ‖x‖
    double orthogonalityIndex = 0;  ///< Σ over i ≠ j of |⟨u_i, u_j⟩| / ‖x‖²
};

/// Decomposes signals of one length. Build it once; run it from any number of threads.
class VmdPlan {
public:
    /// Throws Error on settings or a length outside the limits.
    VmdPlan(const VmdSettings& settings, Index length);

    Modes run(std::span<const float> signal, const Job& job = {}) const;

private:
    VmdSettings settings_;
    std::shared_ptr<const Dct> dct_;
};

} // namespace raceway
