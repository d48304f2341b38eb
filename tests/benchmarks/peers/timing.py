"""How every peer is timed."""

import os
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

THREADS = int(os.environ["OMP_NUM_THREADS"])


@dataclass
class Timing:
    """Seconds, as `Peer` in bench.h describes them."""

    name: str
    warm: float
    script: float
    drawn: float = 0.0
    note: str = ""


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_seconds(work: Callable[[], object]) -> float:
    seconds: list[float] = []
    deadline = time.perf_counter() + 1
    while len(seconds) < 3 or time.perf_counter() < deadline:
        seconds.append(seconds_of(work))
    return statistics.median(seconds)


def measure[T](name: str, work: Callable[[], T], repeat_below: float = 3) -> tuple[Timing, T]:
    """Work that takes `repeat_below` seconds or more is run only once."""
    start = time.perf_counter()
    result = work()
    first = time.perf_counter() - start
    script = time.time() - int(os.environ["STARTED_MS"]) / 1000
    return Timing(name, median_seconds(work) if first < repeat_below else first, script), result
