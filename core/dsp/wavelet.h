#pragma once

#include <QString>

namespace raceway {

struct Wavelet {
    enum class Family {
        Morlet,     ///< PyWavelets' cmorB-C, whose filter at f₀ is exp(−π²·B·C²·(f/f₀ − 1)²).
        MexicanHat, ///< "mexh"
        Db8,        ///< Daubechies 8 at every scale.
        Dwt         ///< The decimated Daubechies 8 transform: one band an octave.
    };

    Family family = Family::Morlet;
    double bandwidth = 1.5;
    double centre = 1;

    /// Throws Error on anything but "mexh", "db8", "dwt" or a name such as "cmor100-1".
    static Wavelet parse(const QString& name);
    QString name() const;

    /// The filter's standard deviation over its centre frequency. For a wavelet that is not a Gaussian, that of a
    /// Gaussian which lasts as long.
    double relativeWidth() const;
    /// For the Mexican hat and db8: the filter's height at `ratio` times the frequency where it peaks at 1.
    float response(double ratio) const;
    /// The ratio above which `response` is negligible.
    double highestRatio() const;
};

} // namespace raceway
