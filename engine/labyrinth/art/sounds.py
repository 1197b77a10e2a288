"""Quiet sounds, made from sine waves."""

import io
import math
import wave
from array import array

_RATE = 22050
NOTES = {  # start, length, pitch
    "push": [(0.0, 0.22, 92), (0.0, 0.2, 139), (0.2, 0.1, 70)],
    "step": [(0.0, 0.05, 330), (0.11, 0.05, 294), (0.22, 0.05, 330)],
    "turn": [(0.0, 0.18, 587), (0.12, 0.3, 784)],
    "find": [(0.0, 0.2, 659), (0.1, 0.35, 988)],
    "win": [(0.0, 0.25, 523), (0.14, 0.25, 659), (0.28, 0.25, 784), (0.42, 0.7, 1047)],
}


def wave_file(name: str) -> bytes:
    notes = NOTES[name]
    levels = [0.0] * (int(max(start + length for start, length, _ in notes) * _RATE) + 2)
    for start, length, pitch in notes:
        count = int(length * _RATE)
        for n in range(count):
            loudness = min(1, n / 120) * (1 - n / count) ** 2
            levels[int(start * _RATE) + n] += loudness * math.sin(2 * math.pi * pitch * n / _RATE)
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, _RATE, 0, "NONE", ""))
        out.writeframes(array("h", [int(level * 8000) for level in levels]))
    return file.getvalue()
