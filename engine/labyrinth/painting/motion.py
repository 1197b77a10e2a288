"""Playing one phase of a scene's animation."""

from collections.abc import Iterable, Mapping

from labyrinth.canvas.geometry import Point, eased
from labyrinth.painting.painter import Painter, in_order, patched
from labyrinth.protocol.scenes import FRONT, Motion, Phase, Sprite


class Animation:
    """What is `still` can be painted once, and the rest over it on each frame."""

    def __init__(self, sprites: Iterable[Sprite], phase: Phase) -> None:
        self.phase, self.seconds, self.sound = phase, phase["seconds"], phase["sound"]
        numbers = {key: n for n, motion in enumerate(phase["motions"]) for key in motion["keys"]}
        self.still: list[Sprite] = []
        self._moving: list[tuple[Sprite, int | None]] = []
        below: list[Sprite] = []
        for sprite in in_order(patched(sprites, phase["patch"])):
            number = numbers.get(sprite[0], numbers.get(sprite[0].partition(":")[0]))
            if number is None and sprite[7] < FRONT and not any(_on(sprite, b) for b in below):
                self.still.append(sprite)
            else:
                self._moving.append((sprite, number))
                below += [sprite] * (number is not None)

    def paint(self, painter: Painter, share: float, rows: Mapping[int, Point]) -> None:
        """`rows` has the place of each seat's row on the canvas."""
        motions = self.phase["motions"]
        steps = [_step(motion, eased(share)) for motion in motions]
        for sprite, number in self._moving:
            if number is None:
                painter.stamp(sprite)
                continue
            right, down, *rest = steps[number]
            if row := rows.get(motions[number].get("seat", -1)):
                x, y = painter.point(sprite[2], sprite[3])
                flown = eased(2 * share - 1) / painter.scale
                right, down = right + (row[0] - x) * flown, down + (row[1] - y) * flown
            painter.stamp(sprite, (right, down, *rest))


def steps_at(phase: Phase, share: float) -> dict[str, list[float]]:
    """Where each key or group is, that far through a phase."""
    return {key: _step(m, eased(share)) for m in phase["motions"] for key in m["keys"]}


def _on(sprite: Sprite, other: Sprite) -> bool:
    """Such as an item on a tile that turns, which must be painted again over it."""
    _, _, x, y, width, height, _, layer, _ = other
    return sprite[7] > layer and abs(sprite[2] - x) < width / 2 and abs(sprite[3] - y) < height / 2


def _step(motion: Motion, share: float) -> list[float]:
    path = motion["path"]
    at = min(int(steps := share * (len(path) - 1)), len(path) - 2)
    return [a + (b - a) * (steps - at) for a, b in zip(path[at], path[at + 1], strict=True)]
