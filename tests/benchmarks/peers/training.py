"""Training in PyTorch: single steps, and whole runs from files with PyWavelets and vmdpy."""

import csv
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from networks import ScbmNet, TfTransformer
from timing import Timing, measure
from transforms import Array, load, modes, scalogram, workers

WINDOW, BATCH, STEPS, CHECK_STEPS = 1024, 32, 1000, 50
GPU_STEP_COUNT = 30
type Example = tuple[Array, int]
type Batch = tuple[Tensor, ...]


def train_step(network: nn.Module, optimiser: torch.optim.Optimizer, batch: Batch) -> None:
    *inputs, labels = batch
    optimiser.zero_grad()
    with torch.autocast("cuda", torch.bfloat16, labels.is_cuda, cache_enabled=False):
        loss = nn.functional.cross_entropy(network(*inputs), labels)
    loss.backward()
    optimiser.step()


def capture_graph(run_step: Callable[[], None]) -> torch.cuda.CUDAGraph:
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        for _ in range(4):
            run_step()
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        run_step()
    return graph


def training_step(model: str, preset: str, mode: str) -> Timing:
    """`mode` is cpu; cuda-graph for bfloat16 and fused Adam in one CUDA graph; or cuda-compile to add torch.compile."""
    device = mode.split("-")[0]
    is_cuda = device == "cuda"
    network = (ScbmNet if model == "scbm-net" else TfTransformer)(preset == "compact").to(device)
    optimiser = torch.optim.Adam(network.parameters(), 1e-4, weight_decay=1e-4, fused=is_cuda or None, capturable=is_cuda)
    inputs = [torch.randn(network.batch, *shape, device=device) for shape in network.shapes]
    batch = (*inputs, torch.arange(network.batch, device=device) % 10)
    if not is_cuda:
        return measure("PyTorch", lambda: train_step(network, optimiser, batch), repeat_below=np.inf)[0]
    if mode == "cuda-compile":
        network.compile()
    graph = capture_graph(lambda: train_step(network, optimiser, batch))

    def replay_steps() -> None:
        for _ in range(GPU_STEP_COUNT):
            graph.replay()
        torch.cuda.synchronize()

    timing = measure(f"PyTorch, {mode}", replay_steps, repeat_below=np.inf)[0]
    timing.warm /= GPU_STEP_COUNT
    return timing


def split(manifest: str) -> list[list[Example]]:
    """Training, validation and test windows, by time as Raceway cuts them, overlapping by half."""
    rows = list(csv.DictReader(Path(manifest).read_text().splitlines()))
    labels = sorted({row["label"] for row in rows})
    parts: list[list[Example]] = [[], [], []]
    for row in rows:
        samples = load(str(Path(manifest).parent / row["file"]))
        for part, stretch in zip(parts, np.split(samples, [int(0.6 * len(samples)), int(0.7 * len(samples))])):
            windows = np.lib.stride_tricks.sliding_window_view(stretch, WINDOW)[:: WINDOW // 2]
            part += [(window, labels.index(row["label"])) for window in windows]
    return parts


def inputs_of(example: Example) -> tuple[Array, Array, int]:
    window = (example[0] - example[0].mean()) / example[0].std()
    found = modes(window)
    image = scalogram(window, "cmor100-1", 64).reshape(1, 64, 32, -1).max(3)
    return np.vstack([found, window - found.sum(0)]).astype(np.float32), np.log(image + 0.01), example[1]


def noisy(example: Example, random: np.random.Generator) -> Example:
    """The part of Raceway's augmentation that changes what VMD costs: noise on three windows in four."""
    level = example[0].std() * 10 ** (-random.uniform(-8, 12) / 20) * (random.random() < 0.75)
    return example[0] + level * random.standard_normal(WINDOW, np.float32), example[1]


def accuracy(network: nn.Module, batch: Batch) -> float:
    with torch.no_grad():
        return (network.eval()(*batch[:-1]).argmax(1) == batch[-1]).float().mean().item()


def train(manifest: str, augment: bool, is_enough: Callable[[float], bool]) -> str:
    with workers() as pool:

        def transformed(examples: Iterable[Example]) -> Batch:
            return tuple(torch.from_numpy(np.array(column)) for column in zip(*pool.map(inputs_of, examples)))

        training, validation, test = split(manifest)
        checked, stored = transformed(validation), () if augment else transformed(training)
        torch.manual_seed(1)
        random, network = np.random.default_rng(1), ScbmNet(compact=True)
        optimiser = torch.optim.Adam(network.parameters(), weight_decay=1e-4)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, STEPS, pct_start=0.15, cycle_momentum=False)
        for step in range(1, STEPS + 1):
            picks = random.choice(len(training), BATCH, replace=False)
            fresh = transformed([noisy(training[pick], random) for pick in picks]) if augment else ()
            train_step(network.train(), optimiser, fresh or tuple(column[picks] for column in stored))
            schedule.step()
            if step % CHECK_STEPS == 0 and is_enough(accuracy(network, checked)):
                break
        score = f", test accuracy {accuracy(network, transformed(test)):.2%}" if augment else ""
        return f"peer: {step} steps{score}"


def timed_run(manifest: str, augment: bool, is_enough: Callable[[float], bool]) -> Timing:
    timing, timing.note = measure("PyTorch", lambda: train(manifest, augment, is_enough), repeat_below=0)
    return timing


def train_alike(manifest: str) -> Timing:
    """Raceway's default schedule, with fresh noisy windows at every step."""
    return timed_run(manifest, True, lambda _: False)


def train_quickly(manifest: str) -> Timing:
    """The shortest way to 99%: each window is transformed once, and training ends at the first check that passes."""
    return timed_run(manifest, False, lambda share: share >= 0.99)
