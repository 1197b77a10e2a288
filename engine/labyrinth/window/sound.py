"""Playing sounds. With no audio device there is silence."""

import io
from typing import Any

import pyglet

from labyrinth.art.sounds import NOTES, wave_file


class Speaker:
    def __init__(self) -> None:
        self._sources: dict[str, Any] = {}
        self._players: dict[str, Any] = {}
        self._broken = False

    def play(self, name: str, volume: float) -> None:
        if self._broken or name not in NOTES:
            return
        try:
            if name not in self._sources:
                self._sources[name] = pyglet.media.load(
                    "sound.wav", io.BytesIO(wave_file(name)), streaming=False
                )
            if name in self._players:
                self._players[name].delete()
            player = self._players[name] = pyglet.media.Player()
            player.volume = volume
            player.queue(self._sources[name])
            player.play()
        except Exception:  # each audio driver fails in its own way
            self._broken = True
