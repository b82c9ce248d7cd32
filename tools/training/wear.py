"""What copiers, light and cameras do to a board on its way to the reader.

A picture runs from 0 for black to 1 for white.
"""

from functools import cache

import cv2
import numpy as np
from boards import MARGIN, PITCH, SIZE
from numpy.random import Generator

PER_MM = PITCH / 7.2


@cache
def noise_bank() -> np.ndarray:
    return np.random.default_rng(0).standard_normal((2000, 2000), np.float32)


def speckle(rng: Generator, shape: tuple[int, ...] = SIZE[::-1]) -> np.ndarray:
    top, left = rng.integers(0, 2000 - max(shape), 2)
    return noise_bank()[top : top + shape[0], left : left + shape[1]]


def clouds(across: float, rng: Generator) -> np.ndarray:
    """Smooth noise, whose lumps are so many pixels across."""
    knots = speckle(rng, (int(SIZE[1] / across) + 2, int(SIZE[0] / across) + 2))
    return cv2.resize(knots, SIZE, interpolation=cv2.INTER_CUBIC)


def blurred(picture: np.ndarray, across: float, down: float) -> np.ndarray:
    return cv2.GaussianBlur(picture, (0, 0), across * PER_MM, sigmaY=down * PER_MM)


def photocopied(picture: np.ndarray, threshold: float, rng: Generator) -> np.ndarray:
    soft = rng.uniform(0.04, 0.11)
    picture = blurred(picture, soft, soft) + rng.uniform(0.01, 0.04) * speckle(rng)
    return (0.5 + (picture - threshold) * rng.uniform(4, 12)).clip(0.08, 1)


def dirty(picture: np.ndarray, rng: Generator) -> None:
    for _ in range(rng.integers(3, 80)):
        centre = (16 * rng.uniform(0, SIZE)).astype(int).tolist()
        radius = int(16 * PER_MM * (0.03 + 0.33 * rng.random() ** 4))
        cv2.circle(picture, centre, radius, rng.choice([0.12, 0.12, 1]), -1, shift=4)
    for _ in range(rng.choice(3, p=[0.45, 0.45, 0.1])):
        left, tone = rng.integers(SIZE[0]), rng.choice([0.12, 0.12, 1])
        streak = picture[:, left : left + rng.integers(1, 4)]
        strength = rng.uniform(0.2, 0.9) * (1 + 0.25 * clouds(60, rng)[:, :1])
        streak += (tone - streak) * strength.clip(0, 1)


def shown_through(picture: np.ndarray, back: np.ndarray, rng: Generator) -> np.ndarray:
    shift = rng.integers(-3 * PITCH, 3 * PITCH, 2) // rng.choice([1, 8], 2)
    soft = rng.uniform(0.1, 0.32)
    back = blurred(np.roll(back[:, ::-1], shift, (0, 1)), soft, soft)
    return picture * (1 - rng.triangular(0.04, 0.18, 0.25) * (1 - back))


def lit(picture: np.ndarray, rng: Generator) -> np.ndarray:
    glare = rng.uniform(0, 0.14)
    picture = glare + (1 - glare) * picture
    for _ in range(rng.choice(3, p=[0.45, 0.4, 0.15])):
        edge = np.exp(rng.uniform(np.log(0.006), np.log(0.6)))
        shape = clouds(500, rng) + rng.uniform(0, 0.15) * clouds(120, rng)
        picture *= 1 - rng.uniform(0.05, 0.65) * (0.5 + shape / edge / 4).clip(0, 1)
    if rng.random() < 0.2:
        angle = rng.uniform(0, 7)
        across = np.arange(SIZE[0], dtype=np.float32) - rng.uniform(0, SIZE[0])
        down = np.arange(SIZE[1], dtype=np.float32)[:, None] - rng.uniform(0, SIZE[1])
        from_crease = (across * float(np.cos(angle)) + down * float(np.sin(angle))) / PER_MM
        fading = np.exp(-np.abs(from_crease) / rng.uniform(1, 15))
        picture *= 1 + rng.uniform(0.03, 0.25) * np.tanh(from_crease / rng.uniform(0.2, 1)) * fading
    return picture * (
        0.95 * rng.uniform(0.1, 1) ** 0.45 / max(0.6, float(np.median(picture[::9, ::9])))
    )


def pictured(
    picture: np.ndarray, is_photo: bool, threshold: float | None, rng: Generator
) -> np.ndarray:
    """Through a lens, a sensor and a JPEG, and straightened not quite truly to 36 pixels a gap."""
    per_mm = rng.triangular(2.1, 4, 8) if is_photo else rng.uniform(5.5, 8)
    softness = rng.triangular(0.02, 0.06, 0.3 if is_photo else 0.12)
    if is_photo and rng.random() < 0.4:
        # Four pages in one photo, a little out of focus.
        per_mm, softness = rng.uniform(4, 7.5), rng.uniform(0.14, 0.48)
    lens = float(np.hypot(softness, 0.33 / per_mm))
    shake = rng.uniform(0.75, 1.33)
    picture = blurred(picture, lens * shake, lens / shake)
    if is_photo:
        picture = lit(picture, rng)
    side = int(1.2 * SIZE[1] * per_mm / PER_MM)
    turn = rng.uniform(-25, 25) if is_photo else rng.normal(0, 1.5)
    way = cv2.getRotationMatrix2D((SIZE[0] / 2, SIZE[1] / 2), turn, per_mm / PER_MM)
    way[:, 2] += side / 2 - np.array(SIZE) / 2
    seen = cv2.warpAffine(picture, way, (side, side), borderMode=cv2.BORDER_REPLICATE)
    seen += rng.triangular(0, 0.008, 0.032) * speckle(rng, seen.shape)
    if rng.random() < 0.33:
        seen += rng.uniform(0.1, 2.2) * (
            seen - cv2.GaussianBlur(seen, (0, 0), rng.uniform(0.8, 2.2))
        )
    if threshold is None:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 95))]
        jpeg = cv2.imencode(".jpg", (255 * seen).clip(0, 255).astype(np.uint8), quality)[1]
        seen = cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE)
    else:
        seen = 255 * (seen > threshold).astype(np.uint8)

    # Where each pixel of the straightened picture lies on the board, and then in what was seen.
    step, size = PITCH / 36, (SIZE[0] * 3 // 4, SIZE[1] * 3 // 4)
    error = rng.triangular(0, 0.03, 0.25) * PER_MM
    x, y = np.meshgrid(*((np.arange(it, dtype=np.float32) + 0.5) * step - 0.5 for it in size))
    x, y = (it + error * cv2.resize(speckle(rng, (5, 5)), size) for it in (x, y))
    if rng.random() < 0.4:
        # The reader has only the board's own cell, whose edge may be near.
        near = rng.uniform(0.75, 1.3, 2) * PITCH
        y = y.clip(MARGIN - float(near[0]), SIZE[1] - MARGIN + float(near[1]))
    u, v = (float(a) * x + float(b) * y + float(c) for a, b, c in way)
    return cv2.remap(seen, u, v, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
