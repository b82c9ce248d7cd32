"""One answered board, as the network is shown it."""

import cv2
import numpy as np
import wear
from boards import FILES, RANKS, Board
from marks import Drawing, Pen

# What the network sees: 24 pixels a gap, and 28 more all round the board.
VIEW = (24 * (FILES - 1) + 56, 24 * (RANKS - 1) + 56)
# A darkness is kept in a byte, in steps of a 200th from -0.25.
STEPS, ZERO = 200, 50


def smoothed(picture: np.ndarray) -> np.ndarray:
    return cv2.GaussianBlur(picture, (3, 3), 0, borderType=cv2.BORDER_REPLICATE)


def view(straight: np.ndarray) -> np.ndarray:
    """The same steps as `view` in src/mark/scan/page/circles.rs."""
    corner = 72 - 1.5 * 28 + 0.25
    way = np.array([[1.5, 0, corner], [0, 1.5, corner]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    small = cv2.warpAffine(smoothed(straight), way, VIEW, flags=flags)
    soft = smoothed(smoothed(smoothed(small)))
    paper = cv2.morphologyEx(soft, cv2.MORPH_CLOSE, np.ones((37, 37))).astype(np.float32)
    darkness = (paper - small) / np.maximum(paper, 20)
    return (darkness * STEPS + ZERO + 0.5).clip(0, 255).astype(np.uint8)


def example(boards: list[Board], seed: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The view, each point's label, and each circle's weight."""
    rng = np.random.default_rng(seed)
    board, back = (boards[it].any_part(rng) for it in rng.integers(len(boards), size=2))
    pen, is_photo = Pen.any(rng), rng.random() < 0.62
    is_fax = not is_photo and rng.random() < 0.25
    is_copied_after = not is_photo and not is_fax and rng.random() < 0.15

    black = rng.uniform(0.02, 0.25)
    paper = black + (1 - black) * board.picture ** rng.uniform(0.7, 1.4)
    for _ in range(rng.choice(3, p=[0.78, 0.14, 0.08])):
        paper = wear.photocopied(paper, rng.uniform(0.52, 0.8), rng)
        wear.dirty(paper, rng)
    drawing = Drawing(board, pen, not is_fax and not is_copied_after, rng)
    drawing.answer()
    paper *= drawing.light

    # Dark enough to keep most of the child's marks.
    shown = pen.darkness * min(1, pen.width_mm / 0.42) * rng.uniform(0.5, 0.78)
    threshold = max(rng.uniform(0.52, 0.76), 1 - shown)
    if is_copied_after:
        paper = wear.photocopied(paper, threshold, rng)
        wear.dirty(paper, rng)
    elif not is_fax and rng.random() < 0.38:
        behind = Drawing(back, pen, False, rng)
        behind.answer()
        paper = wear.shown_through(paper, back.picture * behind.light, rng)
    if is_fax or is_copied_after:
        drawing.weights[drawing.weights > 0] = pen.width_mm
    straight = wear.pictured(paper, is_photo, threshold if is_fax else None, rng)
    return view(straight), drawing.labels, drawing.weights
