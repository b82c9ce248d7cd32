"""Boards to circle on, as xqsheet prints them."""

import json
import re
import subprocess
from collections.abc import Iterator
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

# Pixels between two lines, while a board is drawn on. A board has a margin of two gaps.
PITCH = 48
MARGIN = 2 * PITCH
# The network learns from parts of this many files and ranks, which every board has.
FILES, RANKS = 7, 6
SIZE = ((FILES - 1) * PITCH + 2 * MARGIN, (RANKS - 1) * PITCH + 2 * MARGIN)

# Whole boards of version 1, cut out in the same way and stacked. No program prints them any more.
VERSION_1 = Path(__file__).parent / "version-1.png"
KINDS = "destinations,attackers,block,find,captures,protectors"
SHEETS = [
    f"--piece all --kind {KINDS} --count 24 --level hard",
    f"--piece all --kind {KINDS} --count 18 --level easy",
    "--piece all --kind escapes,free,mates --count 6",
    "--piece all --kind find,read --count 12",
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


class Board(NamedTuple):
    picture: np.ndarray
    # In gaps, to the outside of a piece's rim.
    piece_radius: float

    def any_part(self, rng: Generator) -> "Board":
        """From 0 for black to 1 for white. Of two parts it takes the fuller, which teaches more."""
        spare = (np.array(self.picture.shape) - SIZE[::-1]) // PITCH
        corners = PITCH * rng.integers(spare + 1, size=(2, 2))
        parts = [self.picture[top:, left:][: SIZE[1], : SIZE[0]] for top, left in corners]
        fuller = min(parts, key=lambda part: part[MARGIN:-MARGIN, MARGIN:-MARGIN].mean())
        return self._replace(picture=fuller.astype(np.float32) / 255)


def cut_out(pdf: Path, boxes: Path) -> Iterator[np.ndarray]:
    dpi = 330
    for number, page in enumerate(json.loads(boxes.read_text())["pages"], 1):
        points = [box for box in page["boxes"] if re.fullmatch("[a-i][0-9]", box["choice"])]
        if not points:
            continue
        command = f"pdftoppm -gray -r {dpi} -f {number} -l {number}".split()
        data = subprocess.run([*command, pdf], check=True, capture_output=True).stdout
        paper = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_GRAYSCALE)
        for _, of_board in groupby(points, lambda box: box["label"]):
            places = np.array([(box["x"], box["y"], box["w"]) for box in of_board]) * dpi / 25.4
            pitch = places[0, 2]
            left, top = places[:, :2].min(axis=0) - 1.5 * pitch
            size = (np.ptp(places[:, :2], axis=0) / pitch).round().astype(int) * PITCH + 2 * MARGIN
            step = pitch / PITCH / 2
            way = np.array([[step, 0, left + step / 2 - 0.5], [0, step, top + step / 2 - 0.5]])
            flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
            board = cv2.warpAffine(paper, way, 2 * size, flags=flags, borderValue=255)
            yield cv2.resize(board, size, interpolation=cv2.INTER_AREA)


def printed(xqsheet: str, folder: Path) -> list[Board]:
    """Pages of version 1 must still be read, so a third of the boards are theirs."""
    stack = cv2.imread(str(VERSION_1), cv2.IMREAD_GRAYSCALE)
    earlier = stack.reshape(-1, 9 * PITCH + 2 * MARGIN, 8 * PITCH + 2 * MARGIN)
    boards = 3 * [Board(picture, 0.46) for picture in earlier]
    for seed, (flags, look) in enumerate(product(SHEETS, LOOKS), 1000):
        sheet, out = folder / f"{seed}.yaml", folder / str(seed)
        generate = f"generate {flags} --seed {seed} --force --out".split()
        render = f"render {look} --layout grid --format pdf,boxes --force --out".split()
        subprocess.run([xqsheet, *generate, sheet], check=True, capture_output=True)
        subprocess.run([xqsheet, *render, out, sheet], check=True, capture_output=True)
        (pdf,) = out.glob("student/*.pdf")
        (boxes,) = out.rglob("*boxes.json")
        boards.extend(Board(picture, 0.37) for picture in cut_out(pdf, boxes))
    return boards
