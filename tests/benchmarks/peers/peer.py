"""Times one peer, and prints its Timing as JSON. Usage: peer.py FUNCTION ARGUMENT...

Each function imports what it needs itself, so that a script's time holds no other library's start.
"""

import dataclasses
import json
import sys
from collections.abc import Callable

import numpy as np

from timing import THREADS, Timing, measure, median_seconds
from transforms import Array, load, modes, scalogram, workers

RATE_HZ = 12000


def with_picture(name: str, work: Callable[[], Array]) -> Timing:
    """Also draws the result, as lines or as a map, on a canvas that is already open."""
    timing, values = measure(name, work)
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    canvas = FigureCanvasAgg(Figure(figsize=(9, 4)))
    axes = canvas.figure.subplots()

    def draw() -> None:
        axes.clear()
        if values.ndim == 2 and len(values) > 16:
            axes.imshow(values, aspect="auto")
        else:
            axes.plot(values.T, linewidth=1)
        canvas.draw()

    timing.drawn = timing.warm + median_seconds(draw)
    return timing


def read_mat(path: str) -> Timing:
    return with_picture("SciPy", lambda: load(path))


def read_csv(path: str) -> Timing:
    import polars

    timing = measure("polars", lambda: polars.read_csv(path))[0]
    column = polars.read_csv(path, columns=[1]).to_numpy().ravel()
    timing.drawn = timing.warm + with_picture("", lambda: column).drawn
    return timing


def write_csv(path: str, target: str) -> Timing:
    import polars

    samples = load(path)
    return measure(
        "polars",
        lambda: polars.DataFrame({"time": np.arange(len(samples)) / RATE_HZ, "signal": samples}).write_csv(target),
    )[0]


def low_pass(path: str) -> Timing:
    """A fourth-order Butterworth filter run both ways: no delay, and the slope of Raceway's."""
    from scipy import signal

    samples, sections = load(path), signal.butter(4, 1000, fs=RATE_HZ, output="sos").astype(np.float32)
    return measure("SciPy", lambda: signal.sosfiltfilt(sections, samples))[0]


def spectrum(path: str) -> Timing:
    from scipy import fft, signal

    samples = load(path)
    with fft.set_workers(THREADS):
        return with_picture("SciPy", lambda: signal.welch(samples, RATE_HZ, nperseg=16384)[1])


def stft(path: str) -> Timing:
    from scipy import fft, signal

    samples = load(path)
    with fft.set_workers(THREADS):
        return with_picture("SciPy", lambda: signal.spectrogram(samples, RATE_HZ, "hann", 256, 128, detrend=False)[2])


def envelope(path: str) -> Timing:
    """The Hilbert transform and one FFT, at a fast length. The band-pass filter is left out, to the peer's gain."""
    from scipy import fft, signal

    samples = load(path)
    length = fft.next_fast_len(len(samples), real=True)
    with fft.set_workers(THREADS):
        return with_picture("SciPy", lambda: np.abs(fft.rfft(np.abs(signal.hilbert(samples, length)))))


def cwt(path: str, _option: str, wavelet: str) -> Timing:
    samples = load(path)
    return with_picture("PyWavelets", lambda: scalogram(samples, wavelet, 224))


def vmd(path: str) -> Timing:
    samples = load(path)
    return with_picture("vmdpy", lambda: modes(samples))


def vmd_batch(path: str) -> Timing:
    windows = load(path).reshape(-1, 1024)
    with workers() as pool:
        timing = measure("vmdpy", lambda: pool.map(modes, windows))[0]
    timing.warm /= len(windows)
    return timing


def embed(name: str, fit: Callable[[Array], Array], features_path: str, our_layout_path: str) -> Timing:
    from sklearn.manifold import trustworthiness

    features = np.fromfile(features_path, np.float32).reshape(-1, 128)
    timing, layout = measure(name, lambda: fit(features))
    ours = np.fromfile(our_layout_path, np.float64).reshape(-1, 2)
    timing.note = f"trustworthiness {trustworthiness(features, ours):.4f}, peer {trustworthiness(features, layout):.4f}"
    return timing


def sklearn_tsne(*paths: str) -> Timing:
    from sklearn.manifold import TSNE

    return embed("scikit-learn", TSNE(max_iter=750, n_jobs=THREADS, random_state=0).fit_transform, *paths)


def open_tsne(*paths: str) -> Timing:
    from openTSNE import TSNE

    return embed("openTSNE", TSNE(early_exaggeration_iter=250, n_iter=500, n_jobs=THREADS, random_state=0).fit, *paths)


if __name__ == "__main__":
    if sys.argv[1].startswith("train"):
        import training

        function = getattr(training, sys.argv[1])
    else:
        function = globals()[sys.argv[1]]
    print(json.dumps(dataclasses.asdict(function(*sys.argv[2:]))))
