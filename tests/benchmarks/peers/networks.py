"""SCBM-Net and the TF-Transformer in plain PyTorch, at the sizes of Raceway's two presets."""

import torch
from torch import Tensor, nn

CLASSES = 10


def tiles(grid: Tensor, side: int) -> Tensor:
    """(batch, rows, columns, width) as (batch, tiles, tokens of a tile, width)."""
    return grid.unflatten(2, (-1, side)).unflatten(1, (-1, side)).transpose(2, 3).flatten(3, 4).flatten(1, 2)


class WindowBlock(nn.Module):
    def __init__(self, width: int, grid: tuple[int, int], window: int, shifted: bool) -> None:
        super().__init__()
        self.side, self.heads = min(window, *grid), width // 32
        self.shifts = [self.side // 2 if shifted and length > self.side else 0 for length in grid]
        self.to_parts = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width))
        self.mix = nn.Linear(width, width)
        self.perceptron = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)
        )
        reach = 2 * self.side - 1
        self.table = nn.Parameter(torch.randn(self.heads, reach * reach) / 50)
        places = (reach * torch.arange(self.side)[:, None] + torch.arange(self.side)).flatten()
        self.distance = nn.Buffer(places[:, None] - places + reach * reach // 2)
        down, across = (torch.arange(length) >= length - shift for length, shift in zip(grid, self.shifts))
        zones = tiles((down[:, None] + 2.0 * across)[None, :, :, None], self.side)[0]
        self.barrier = nn.Buffer(torch.where(zones == zones.mT, 0.0, -100.0)[:, None])

    def forward(self, grid: Tensor) -> Tensor:
        moved = grid.roll([-shift for shift in self.shifts], (1, 2)) if any(self.shifts) else grid
        parts = self.to_parts(tiles(moved, self.side)).flatten(0, 1).unflatten(2, (3, self.heads, 32))
        query, key, value = parts.permute(2, 0, 3, 1, 4)
        scores = (query / 32**0.5 @ key.mT).unflatten(0, (len(grid), -1)) + (self.table[:, self.distance] + self.barrier)
        mixed = self.mix((scores.flatten(0, 1).softmax(-1) @ value).transpose(1, 2).flatten(2))
        mixed = mixed.view(len(grid), grid.shape[1] // self.side, -1, self.side, self.side, grid.shape[3])
        mixed = mixed.transpose(2, 3).reshape(grid.shape)
        grid = grid + (mixed.roll(self.shifts, (1, 2)) if any(self.shifts) else mixed)
        return grid + self.perceptron(grid)


class Halve(nn.Sequential):
    def __init__(self, width: int) -> None:
        super().__init__(nn.LayerNorm(4 * width), nn.Linear(4 * width, 2 * width, bias=False))

    def forward(self, grid: Tensor) -> Tensor:
        return super().forward(tiles(grid, 2).flatten(2).unflatten(1, (grid.shape[1] // 2, -1)))


def convolutions(channels: list[int], kernels: list[int], stride: int) -> nn.Sequential:
    layers = nn.Sequential()
    for inputs, outputs, kernel in zip(channels, channels[1:], kernels):
        convolution = nn.Conv1d(inputs, outputs, kernel, 1 if layers else stride, (kernel - 1) // 2)
        layers.extend([convolution, nn.BatchNorm1d(outputs), nn.MaxPool1d(2, ceil_mode=True), nn.ReLU()])
    return layers


class ScbmNet(nn.Module):
    def __init__(self, compact: bool) -> None:
        super().__init__()
        self.batch, self.shapes = 32, [(5, 1024), (1, 64, 32)] if compact else [(4, 1024), (1, 224, 224)]
        width, depths, window = (32, (2, 2, 2), 4) if compact else (96, (2, 2, 6, 2), 7)
        channels, hidden, self.size = ([5, 48, 96, 192], 48, 512) if compact else ([4, 32, 64, 128], 64, 1024)

        grid = (self.shapes[1][1] // 4, self.shapes[1][2] // 4)
        self.patches, self.patch_norm = nn.Conv2d(1, width, 4, 4), nn.LayerNorm(width)
        self.row_offsets = nn.Parameter(torch.randn(grid[0], 1, width) / 5) if compact else None
        self.swin = nn.Sequential()
        for depth in depths:
            if self.swin:
                self.swin.append(Halve(width))
                width, grid = 2 * width, (grid[0] // 2, grid[1] // 2)
            self.swin.extend(WindowBlock(width, grid, window, block % 2 == 1) for block in range(depth))
        for layer in self.swin.append(nn.LayerNorm(width)).modules():
            if isinstance(layer, nn.Linear):
                nn.init.normal_(layer.weight, std=0.02)

        self.front = convolutions(channels, [128 if compact else 3, 3, 3], 8 if compact else 1)
        self.gru, self.dropout = nn.GRU(channels[-1], hidden, batch_first=True, bidirectional=True), nn.Dropout(0.2)
        self.weights = nn.Sequential(nn.Linear(2 * hidden, hidden), nn.Tanh(), nn.Linear(hidden, 1), nn.Softmax(1))
        self.widths = [2 * hidden, width]
        self.hashes = nn.Buffer(torch.randint(self.size, (sum(self.widths),)))
        self.signs = nn.Buffer(torch.randn(sum(self.widths)).sign())
        self.head = nn.Sequential(nn.BatchNorm1d(self.size), nn.Dropout(0.2), nn.Linear(self.size, CLASSES))

    def forward(self, modes: Tensor, image: Tensor) -> Tensor:
        states = self.dropout(self.gru(self.front(modes).mT)[0])
        grid = self.patch_norm(self.patches(image).movedim(1, 3))
        grid = self.swin(grid if self.row_offsets is None else grid + self.row_offsets)
        signed = torch.cat([(self.weights(states) * states).sum(1), grid.mean((1, 2))], 1).float() * self.signs
        first, second = (
            torch.fft.rfft(signed.new_zeros(len(signed), self.size).index_add(1, hashes, part))
            for hashes, part in zip(self.hashes.split(self.widths), signed.split(self.widths, 1))
        )
        return self.head(torch.fft.irfft(first * second))


class TfTransformer(nn.Module):
    def __init__(self, compact: bool) -> None:
        super().__init__()
        self.batch, self.shapes = 32 if compact else 16, [(1, 1024), (1, 33, 33)]
        channels, width, heads, layers = (32, 64, 4, 2) if compact else (64, 256, 8, 4)
        kernels, stride = ([32, 3, 3], 4) if compact else ([2, 1, 1], 1)
        self.signal = convolutions([1, channels, 2 * channels, width], kernels, stride).append(nn.AdaptiveAvgPool1d(8))
        self.picture = nn.Sequential()
        for inputs, outputs in zip((1, channels // 2, channels), (channels // 2, channels, width)):
            convolution = nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)
            self.picture.extend([convolution, nn.BatchNorm2d(outputs), nn.MaxPool2d(2), nn.ReLU()])
        self.picture.extend([nn.AdaptiveAvgPool2d((4, 2)), nn.Flatten(2)])
        layer = nn.TransformerEncoderLayer(width, heads, 2 * width, batch_first=True)
        layer.self_attn.dropout = 0  # Raceway drops no attention weights.
        self.encoder, self.head = nn.TransformerEncoder(layer, layers), nn.Linear(width, CLASSES)

    def forward(self, signal: Tensor, image: Tensor) -> Tensor:
        return self.head(self.encoder(torch.cat([self.signal(signal), self.picture(image)], 2).mT).mean(1))
