"""What children draw on a board, and what each point should then be read as.

Lengths are in gaps between two lines, from the board's top left point.
"""

from dataclasses import dataclass, field, replace
from math import tau

import cv2
import numpy as np
from boards import FILES, MARGIN, PITCH, RANKS, SIZE, Board
from numpy.random import Generator
from wear import clouds, speckle

# A point's label is the set of readings that would be right for it.
EMPTY, CIRCLED, UNCLEAR = 1, 2, 4
POINTS = np.array([complex(file, row) for row in range(RANKS) for file in range(FILES)])
COUNT = len(POINTS)
GAP_MM = 7.2


@dataclass
class Pen:
    width_mm: float
    darkness: float
    grain: float

    @staticmethod
    def any(rng: Generator) -> "Pen":
        kinds = [
            # A hard pencil twice, since it is the hardest to read.
            ((0.21, 0.45), (0.22, 0.4), 0.5),
            ((0.25, 0.45), (0.22, 0.4), 0.5),
            ((0.35, 0.85), (0.3, 0.65), 0.6),
            ((0.21, 0.5), (0.35, 0.85), 0.25),
            ((0.6, 1.5), (0.4, 0.97), 0.1),
            ((0.8, 2.0), (0.13, 0.35), 1.0),
            ((0.9, 2.0), (0.2, 0.55), 1.0),
        ]
        width, darkness, grain = kinds[rng.integers(len(kinds))]
        return Pen(rng.uniform(*width), rng.uniform(*darkness), grain * rng.uniform(0.4, 1))


def shaky(path: np.ndarray, amount: float, rng: Generator) -> np.ndarray:
    knots = rng.integers(4, 16)
    places = np.linspace(0, knots - 1, len(path))
    x, y = (np.interp(places, range(knots), rng.uniform(-1, 1, knots)) for _ in "xy")
    return path + amount * (x + 1j * y)


def through(corners: np.ndarray, rng: Generator) -> np.ndarray:
    places = np.linspace(0, len(corners) - 1, 10 * len(corners) - 9)
    return shaky(np.interp(places, range(len(corners)), corners), rng.uniform(0, 0.04), rng)


def any_way(rng: Generator) -> complex:
    return np.exp(1j * rng.uniform(0, tau))


def loop(centre: complex, radius: float, turns: float, rng: Generator) -> np.ndarray:
    mess = rng.uniform(0.1, 1)
    part = np.linspace(0, 1, int(40 * turns) + 4)
    angle = rng.uniform(0, tau) + rng.choice([-1, 1]) * part * turns * tau
    shape = 1 + mess * rng.uniform(-0.3, 0.3) * (part - 0.5)
    for lobes, most in [(2, min(0.32, 0.14 / radius)), (3, 0.08), (4, 0.06)]:
        shape += mess * rng.uniform(0, most) * np.cos(lobes * angle + rng.uniform(0, tau))
    return shaky(centre + radius * shape * np.exp(1j * angle), 0.12 * mess * radius, rng)


def rough_ring(centre: complex, radius: float, rng: Generator) -> np.ndarray:
    """As a hurried hand draws one: long, pointed or cornered, left open or run over, or with a tail."""
    turns = rng.uniform(0.8, 1.3) if rng.random() < 0.93 else rng.uniform(1.3, 2.3)
    ring = loop(0, radius, turns, rng)
    if rng.random() < 0.4:
        corners = np.sort(rng.choice(len(ring) - 2, rng.integers(6, 15), replace=False)) + 1
        spaced = np.union1d(corners, np.linspace(0, len(ring) - 1, 6).astype(int))
        ring = np.interp(range(len(ring)), spaced, ring[spaced])
    if rng.random() < 0.25:
        heading = (ring[-1] - ring[-3]) / abs(ring[-1] - ring[-3]) * np.exp(1j * rng.normal(0, 0.5))
        ring = np.append(ring, ring[-1] + heading * radius * np.linspace(0, rng.uniform(0.2, 0.9), 6))
    if rng.random() < 0.4:
        stretch = rng.triangular(1, 1.05, 1.38)
        pointed = 1 + rng.uniform(-0.3, 0.3) * ring.real / radius
        ring = ring.real * stretch + 1j * ring.imag * pointed / stretch
    # An oval often lies along a line of the board.
    return centre + ring * (1j ** rng.integers(4) if rng.random() < 0.4 else any_way(rng))


def dot(centre: complex, rng: Generator) -> list[np.ndarray]:
    radius = rng.uniform(0.1, 0.17)
    return [loop(centre, radius * part, 1.2, rng) for part in (0.35, 0.7, 1)]


def zigzag(centre: complex, half: float, rng: Generator) -> np.ndarray:
    turns = rng.integers(5, 18)
    across = rng.uniform(0.6, 1.2, turns) * (-1.0) ** np.arange(turns)
    return through(
        centre + half * any_way(rng) * (across + 1j * np.linspace(-0.9, 0.9, turns)), rng
    )


def cross(centre: complex, half: float, rng: Generator) -> list[np.ndarray]:
    way = any_way(rng) if rng.random() < 0.3 else np.exp(1j * rng.normal(tau / 8, 0.25))
    centre += rng.uniform(0, 0.25) * any_way(rng)
    arms = [half * way, half * way * np.exp(1j * rng.normal(tau / 4, 0.25))]
    return [through(centre + arm * np.array([-1, 1]), rng) for arm in arms]


def tick(centre: complex, half: float, rng: Generator) -> np.ndarray:
    corners = np.array([-0.8, -0.2 + 0.7j, 1 - 1.1j]) * np.exp(1j * rng.normal(0, 0.3))
    return through(centre + half * corners, rng)


@dataclass
class Drawing:
    """A board while it is being answered."""

    board: Board
    pen: Pen
    may_be_faint: bool
    rng: Generator
    light: np.ndarray = field(default_factory=lambda: np.ones(SIZE[::-1], np.float32))
    labels: np.ndarray = field(default_factory=lambda: np.full(COUNT, EMPTY, np.uint8))
    # A circle's darkness times its width in millimetres.
    weights: np.ndarray = field(default_factory=lambda: np.zeros(COUNT, np.float32))

    def __post_init__(self) -> None:
        self.pressure = 1 + self.rng.uniform(0.05, 0.2) * clouds(self.rng.uniform(15, 40), self.rng)
        self.tooth = speckle(self.rng)
        rays = np.exp(1j * tau * (np.arange(8) + 0.5) / 8)
        rims = POINTS[:, None, None] + np.outer(rays, self.board.piece_radius * np.linspace(0.83, 1.04, 6))
        self.has_piece = (self.grey_at(rims).min(axis=2) < 0.7).sum(axis=1) >= 7
        # Eight lines meet in the middle of a palace, and hide much of a small mark.
        slants = POINTS[:, None] + 0.2 * np.array([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j])
        self.hubs = np.flatnonzero((self.grey_at(slants) < 0.7).all(axis=1) & ~self.has_piece).tolist()

    def grey_at(self, places: np.ndarray) -> np.ndarray:
        x, y = ((it * PITCH + MARGIN).astype(int) for it in (places.real, places.imag))
        return self.board.picture[y.clip(0, SIZE[1] - 1), x.clip(0, SIZE[0] - 1)]

    def is_on_a_piece(self, places: np.ndarray) -> np.ndarray:
        return (np.abs(POINTS[self.has_piece, None] - places) < self.board.piece_radius + 0.02).any(axis=0)

    def draw(self, path: np.ndarray, pen: Pen) -> float:
        """Returns the stroke's weight."""
        width = pen.width_mm / GAP_MM * PITCH
        pixels = np.stack([path.real, path.imag], axis=1) * PITCH + MARGIN
        left, top = (pixels.min(axis=0) - width - 2).clip(0, np.array(SIZE) - 1).astype(int)
        right, bottom = (pixels.max(axis=0) + width + 2).clip(1, SIZE).astype(int)
        # Drawn three times too large, so that a thin line can have any width.
        large = np.zeros((3 * (bottom - top), 3 * (right - left)), np.uint8)
        corners = ((pixels - (left, top)) * 3).astype(np.int32)
        cv2.polylines(large, [corners], False, 255, max(2, round(3 * width) - 1))
        cover = cv2.resize(large, (right - left, bottom - top), interpolation=cv2.INTER_AREA) / 255
        area = np.s_[top:bottom, left:right]
        laid = cover * pen.darkness * self.pressure[area] * (1 + 0.5 * pen.grain * self.tooth[area])
        self.light[area] *= 1 - laid.clip(0, 0.97)
        return pen.width_mm * pen.darkness

    def spoil(self, paths: list[np.ndarray], pen: Pen, label: int = UNCLEAR) -> None:
        """Draws what is no circle. The point that has most of it must not pass as clear."""
        for path in paths:
            self.draw(path, pen)
        places = np.concatenate(paths)
        gaps = np.abs(POINTS[:, None] - places[~self.is_on_a_piece(places)])
        self.labels[gaps.min(axis=1, initial=9) < 0.8] |= UNCLEAR
        nearness = np.exp(-4 * gaps**2).sum(axis=1)
        self.labels[(nearness > 0.8 * nearness.max()) & (nearness > 2)] = label

    def ring(self, point: int) -> np.ndarray:
        rng = self.rng
        if self.has_piece[point]:
            radius, astray = rng.triangular(self.board.piece_radius - 0.04, 0.55, 0.78), 0.16
        else:
            radius = rng.triangular(0.17, 0.36, 0.72)
            astray = min(0.24, 0.5 * radius)
        return rough_ring(POINTS[point] + astray * rng.random() ** 1.3 * any_way(rng), radius, rng)

    def circle(self, point: int) -> None:
        pen = replace(self.pen, darkness=self.pen.darkness * self.rng.uniform(0.85, 1.1))
        ring = self.ring(point)
        self.weights[point] = self.draw(ring, pen)
        # A piece hides a ring that is drawn tightly on it, and then a doubt is right too.
        shown = 1 - self.is_on_a_piece(ring).mean()
        self.labels[point] = CIRCLED if shown > 0.45 else CIRCLED | UNCLEAR
        if shown < 0.08:
            self.labels[point] |= EMPTY

    def pale_circle(self, point: int) -> None:
        rng, ring = self.rng, self.ring(point)
        pen = Pen(max(0.35, self.pen.width_mm), rng.uniform(0.045, 0.2), self.pen.grain)
        if pen.width_mm < 0.9 and rng.random() < 0.6:
            self.draw(ring, Pen(rng.uniform(1.5, 3), rng.uniform(0.015, 0.06), 0.3))
            self.labels[point] = UNCLEAR if pen.darkness > 0.11 else UNCLEAR | EMPTY
            self.draw(ring, pen)
        else:
            pen.darkness = max(pen.darkness, rng.uniform(0.1, 0.2))
            self.labels[point] = CIRCLED if pen.width_mm > 0.8 else UNCLEAR | CIRCLED
            self.weights[point] = self.draw(ring, pen)

    def cancelled_circle(self, point: int) -> None:
        rng, centre = self.rng, POINTS[point]
        half = rng.uniform(0.4, 0.9) + 0.2 * self.has_piece[point]
        slash = cross(centre, half + 0.2, rng)[:1]
        overs = [cross(centre, half, rng), [zigzag(centre, 0.8 * half, rng)], slash]
        self.spoil([self.ring(point), *overs[rng.choice(3, p=[0.45, 0.45, 0.1])]], self.pen)
        self.labels[point] = UNCLEAR

    def circle_between(self, point: int) -> None:
        rng = self.rng
        way = 1j ** rng.integers(4) * np.exp(1j * rng.normal(0, 0.25))
        centre = POINTS[point] + rng.uniform(0.36, 0.6) * way
        if np.abs(POINTS - centre).min() > 0.33:
            self.spoil([loop(centre, rng.uniform(0.2, 0.65), rng.uniform(0.8, 1.3), rng)], self.pen)
            self.labels[np.abs(POINTS - centre).argmin()] = UNCLEAR

    def other_mark(self, point: int) -> None:
        rng, centre = self.rng, POINTS[point]
        half = rng.uniform(0.2, 0.6)
        wander = np.cumsum(rng.normal(0, 0.35, (rng.integers(3, 7), 2)) @ [1, 1j])
        long_way = rng.uniform(0.6, 2.2) * any_way(rng)
        oval = loop(0, 0.5, 1.05, rng)
        stretched = oval.real * rng.uniform(2.2, 4) + 1j * oval.imag
        shapes = [
            cross(centre, half, rng),
            cross(centre, half, rng),
            dot(centre, rng),
            [zigzag(centre, rng.uniform(0.13, 0.5), rng)],
            [tick(centre, rng.uniform(0.3, 1), rng)],
            [through(centre + wander, rng)],
            [through(centre + 0.3 * any_way(rng) + long_way * np.array([-1, 0.1j, 1]), rng)],
            [loop(centre, rng.uniform(0.3, 0.6), rng.uniform(0.3, 0.5), rng)],
            [loop(centre, rng.uniform(1.05, 1.6), 1.05, rng)],
            [centre + (stretched + 0.5) * 1j ** rng.integers(4)],
        ]
        self.spoil(shapes[rng.integers(len(shapes))], self.pen)

    def marks_beside_the_board(self) -> None:
        """The tail of a tick in a box, or of one on the next board."""
        for _ in range(self.rng.integers(3)):
            centre = complex(self.rng.choice([-1.75, FILES + 0.75]), self.rng.uniform(0, RANKS))
            shapes = [*cross(centre, 0.9, self.rng), tick(centre, 0.9, self.rng)]
            self.draw([*shapes, zigzag(centre, 0.7, self.rng)][self.rng.integers(4)], self.pen)

    def chosen_points(self, pieces: list[int]) -> list[int]:
        """With many neighbours and pieces among them, and now and then most of a palace."""
        rng = self.rng
        point = rng.choice(pieces) if pieces and rng.random() < 0.5 else rng.integers(COUNT)
        block = np.abs(POINTS - POINTS[point]) < 1.5
        chosen = set(np.flatnonzero(block & (rng.random(COUNT) < 0.8))) if rng.random() < 0.2 else set()
        for _ in range(rng.choice([0, 2, 4, 6, 9, 12, 16])):
            beside = np.flatnonzero(np.abs(POINTS - POINTS[point]) < rng.choice([1.1, 1.1, 1.5]))
            choices = [beside, pieces or beside, range(COUNT), self.hubs or beside]
            point = rng.choice(choices[rng.choice(4, p=[0.42, 0.26, 0.28, 0.04])])
            chosen.add(point)
        return sorted(chosen)

    def answer(self) -> None:
        rng = self.rng
        self.marks_beside_the_board()
        pieces = np.flatnonzero(self.has_piece).tolist()
        free = np.ones(COUNT, bool)
        for point in self.chosen_points(pieces):
            free[point] = False
            self.circle(point)
        messes = [self.cancelled_circle] * 3 + [self.other_mark] * 3 + [self.circle_between] * 2
        messes += [self.pale_circle] * 3 * self.may_be_faint
        if self.hubs and free[self.hubs[0]] and rng.random() < 0.1:
            self.spoil(dot(POINTS[self.hubs[0]], rng), self.pen)
        for point in rng.choice(np.flatnonzero(free), rng.choice([0, 0, 1, 2, 4]), replace=False):
            mess = messes[rng.integers(len(messes))]
            # On a piece, the others could be quite hidden.
            may_lie_here = point not in pieces or mess in (self.cancelled_circle, self.pale_circle)
            if may_lie_here and self.labels[point] == EMPTY:
                mess(point)
