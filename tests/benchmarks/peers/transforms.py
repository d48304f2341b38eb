"""Reading and the papers' two transforms, as a Python user has them."""

import multiprocessing.pool

import numpy as np

from timing import THREADS

type Array = np.typing.NDArray[np.floating]


def load(path: str) -> Array:
    from scipy.io import loadmat

    return max((value for value in loadmat(path).values() if isinstance(value, np.ndarray)), key=np.size).ravel()


def scalogram(samples: Array, wavelet: str, rows: int) -> Array:
    import pywt

    return np.abs(pywt.cwt(samples, 2 * rows / np.arange(1, rows + 1), wavelet, method="fft")[0])


def modes(samples: Array, count: int = 4) -> Array:
    """vmdpy's tolerance is absolute. This one makes it stop where Raceway's relative 1e-7 does, on equal modes."""
    from sktime.libs.vmdpy import VMD

    return VMD(samples, 2000, 0, count, 0, 1, 1e-7 * float(samples @ samples) / count)[0]


def workers() -> multiprocessing.pool.Pool:
    """One single-threaded process for each of Raceway's threads."""
    from threadpoolctl import threadpool_limits

    return multiprocessing.Pool(THREADS, initializer=threadpool_limits, initargs=(1,))
