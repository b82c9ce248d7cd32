"""Trains the network that reads circles, and writes src/mark/scan/page/circles.weights.

    pip install numpy opencv-python-headless torch
    python tools/training/train.py target/release/xqsheet target/training

It needs what `render --format pdf` needs, and pdftoppm. Every choice is seeded. What it draws is kept
in the folder, and used again. Nothing here may use benches/scanning, which measures the result, or
shapes that it is measured with.
"""

import argparse
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import cv2
import numpy as np
import torch
from boards import FILES, RANKS, Board, printed
from examples import STEPS, ZERO, example
from torch import Tensor, nn

WEIGHTS = Path(__file__).parents[2] / "src/mark/scan/page/circles.weights"
# Each layer's outputs, size and stride, as in src/mark/scan/page/network.rs.
LAYERS = [(16, 4, 2), (24, 3, 2), (24, 3, 1), (48, 3, 2), (48, 3, 1), (96, 3, 3), (4, 1, 1)]
BATCH = 12


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    inputs = 2
    for outputs, size, stride in LAYERS:
        layers += [nn.Conv2d(inputs, outputs, size, stride), nn.BatchNorm2d(outputs), nn.ReLU(True)]
        inputs = outputs
    return nn.Sequential(*layers[:-2]).to(memory_format=torch.channels_last)


def planes(views: Tensor) -> Tensor:
    """The darkness, and the same again with pale marks enlarged."""
    darkness = (views.float() - ZERO) / STEPS
    return torch.stack([darkness, (4 * darkness).clamp(-1, 1)], 3).permute(0, 3, 1, 2)


def loss(output: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
    is_right = torch.stack([(labels >> bit) & 1 for bit in range(3)], 1).bool()
    scores = output[:, :3]
    surprise = scores.logsumexp(1) - scores.masked_fill(~is_right, -1e4).logsumexp(1)
    error = (output[:, 3] - weights.clamp(min=1e-3).log()).abs() * (weights > 0)
    return (surprise + 0.2 * error).mean()


def train(model: nn.Sequential, data: list[Tensor], steps: int, rate: float) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=steps, pct_start=0.05
    )
    recent = 0.0
    for step in range(1, steps + 1):
        chosen = torch.randint(len(data[0]), (BATCH,))
        flips = [axis for axis in (1, 2) if torch.rand(1) < 0.5]
        views, labels, weights = (it[chosen].flip(flips) for it in data)
        cost = loss(model(planes(views)), labels, weights)
        optimiser.zero_grad()
        cost.backward()
        optimiser.step()
        schedule.step()
        recent += cost.item()
        if step % 500 == 0:
            print(f"step {step}: loss {recent / 500:.4f}", flush=True)
            recent = 0.0


def save(model: nn.Sequential) -> None:
    """Each layer's weights, by row, column, input and output, and then its biases."""
    model.eval()
    pairs = zip(model[:-1:3], model[1::3], strict=True)
    layers = [*(nn.utils.fuse_conv_bn_eval(*pair) for pair in pairs), model[-1]]
    parts = [part for it in layers for part in (it.weight.permute(2, 3, 1, 0).flatten(), it.bias)]
    WEIGHTS.write_bytes(torch.cat(parts).detach().numpy().astype("<f4").tobytes())


def drawn(boards: list[Board], seeds: range) -> list[tuple[np.ndarray, ...]]:
    cv2.setNumThreads(0)
    return list(map(partial(example, boards), seeds))


def examples(xqsheet: str, folder: Path, count: int) -> list[Tensor]:
    kept = folder / f"examples-{count}.npz"
    folder.mkdir(parents=True, exist_ok=True)
    if not kept.exists():
        boards = printed(xqsheet, folder)
        lots = [range(start, start + 2000) for start in range(0, count, 2000)]
        with Pool() as pool:
            made = [it for lot in pool.map(partial(drawn, boards), lots, 1) for it in lot]
        np.savez(kept, *map(np.stack, zip(*made, strict=True)))
    views, labels, weights = map(torch.from_numpy, np.load(kept).values())
    return [views, labels.view(-1, RANKS, FILES), weights.view(-1, RANKS, FILES)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("xqsheet")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--boards", type=int, default=48_000)
    parser.add_argument("--steps", type=int, default=26_000)
    options = parser.parse_args()
    data = examples(options.xqsheet, options.folder, options.boards)
    torch.manual_seed(0)
    # Sums are rounded differently when they are shared among threads.
    torch.set_num_threads(1)
    model = network()
    train(model, data, options.steps, 4e-3)
    save(model)


if __name__ == "__main__":
    main()
