"""The position on screen, and the animations that lead to it."""

from labyrinth.painting.motion import Animation
from labyrinth.protocol.messages import Snapshot
from labyrinth.window.ui.screen import Services

LONGEST_FRAME = 0.1
"""After a stall an animation goes on from where it was, rather than jumping."""


class Playback:
    """A position is shown only once its animations have ended, so nothing tells of it early."""

    def __init__(self, shell: Services, snapshot: Snapshot) -> None:
        self._shell = shell
        self.snapshot = self.coming = snapshot
        """What is on screen, and the position that the animations lead to."""
        self.animations: list[Animation] = []
        self.elapsed = 0.0
        """Of the first animation, in its own seconds."""
        self.still_for = 0.0

    def show(self, snapshot: Snapshot, *, animate: bool) -> None:
        self.skip()
        shell, scene, self.coming = self._shell, snapshot["scene"], snapshot
        sprites = [*scene["stage"]["sprites"], *scene["sprites"]]
        self.animations = [Animation(sprites, phase) for phase in scene["animation"] if animate]
        for animation in self.animations[: 1 if shell.tempo else None]:
            shell.sound(animation.sound)
        self.elapsed = self.still_for = 0.0
        if not shell.tempo or not self.animations:
            self.skip()

    def skip(self) -> None:
        self.animations, self.snapshot = [], self.coming

    def advance(self, seconds: float) -> None:
        if not self.animations:
            self.still_for += seconds
            return
        self.elapsed += min(seconds, LONGEST_FRAME) / (self._shell.tempo or 1e-9)
        if self.elapsed >= self.animations[0].seconds:
            self.animations.pop(0)
            self.elapsed = 0.0
            if self.animations:
                self._shell.sound(self.animations[0].sound)
            else:
                self.skip()
            self._shell.refocus()
