"""Boards to circle on, as xqsheet prints them."""

import json
import subprocess
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import cv2
import numpy as np

# Pixels between two lines, while a board is drawn on. A board has a margin of two gaps.
PITCH = 48
MARGIN = 2 * PITCH
SIZE = (8 * PITCH + 2 * MARGIN, 9 * PITCH + 2 * MARGIN)

SAVED = Path(__file__).parents[2] / "tests/saved/page-1"
KINDS = "destinations,attackers,block,find,captures,protectors"
SHEETS = [
    f"--piece all --kind {KINDS} --count 24 --level hard",
    f"--piece all --kind {KINDS} --count 18 --level easy",
    "--piece all --kind legal,escapes,free --count 6",
    "--from board setup horse-leg",
]
LOOKS = [
    "--piece-set traditional",
    "--piece-set traditional --bw --paper letter --lang ar",
    "--piece-set simplified --lang zh-Hans --paper letter",
    "--piece-set simplified --lang zh-Hans --pinyin --bw",
    "--piece-set letters --lang ar",
    "--piece-set letters --bw --paper letter",
    "--piece-set pictures --lang vi --paper letter",
    "--piece-set pictures --bw",
]


def cut_out(pdf: Path, boxes: Path) -> Iterator[np.ndarray]:
    dpi = 330
    for number, page in enumerate(json.loads(boxes.read_text())["pages"], 1):
        corners = [box for box in page["boxes"] if box["choice"] == "a9"]
        if not corners:
            continue
        command = f"pdftoppm -gray -r {dpi} -f {number} -l {number}".split()
        data = subprocess.run([*command, pdf], check=True, capture_output=True).stdout
        paper = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_GRAYSCALE)
        for corner in corners:
            pitch = corner["w"] * dpi / 25.4
            left, top = (corner[axis] * dpi / 25.4 - 1.5 * pitch for axis in "xy")
            step = pitch / PITCH / 2
            way = np.array([[step, 0, left + step / 2 - 0.5], [0, step, top + step / 2 - 0.5]])
            flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
            double = (2 * SIZE[0], 2 * SIZE[1])
            board = cv2.warpAffine(paper, way, double, flags=flags, borderValue=255)
            yield cv2.resize(board, SIZE, interpolation=cv2.INTER_AREA)


def printed(xqsheet: str, folder: Path) -> np.ndarray:
    """Pages of the earliest layout must still be read, so they are among them."""
    boards = 8 * list(cut_out(SAVED / "week1.pdf", SAVED / "boxes.json"))
    for seed, (flags, look) in enumerate(product(SHEETS, LOOKS), 1000):
        sheet, out = folder / f"{seed}.yaml", folder / str(seed)
        generate = f"generate {flags} --seed {seed} --force --out".split()
        render = f"render {look} --layout grid --format pdf,boxes --force --out".split()
        subprocess.run([xqsheet, *generate, sheet], check=True, capture_output=True)
        subprocess.run([xqsheet, *render, out, sheet], check=True, capture_output=True)
        (pdf,) = out.glob("student/*.pdf")
        (boxes,) = out.rglob("*boxes.json")
        boards.extend(cut_out(pdf, boxes))
    return np.stack(boards)
