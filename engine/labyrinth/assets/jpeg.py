"""A JPEG whose picture is whole but whose end is not, as some phones write a panorama."""

import io
import re
from typing import IO

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

_PAST_THE_SCANS = re.compile(rb"\xff[^\0\xff\xc4\xd0-\xd7\xda\xdd]")
"""Any marker but those that can stand among the pixels."""
_END = b"\xff\xd9"


def mended_jpeg(file: IO[bytes], detail: int) -> Image.Image:
    """Decoded without what follows its pixels. Raises OSError if some of them are missing."""
    file.seek(0)
    JpegImageFile(file)  # it reads up to the pixels, past any thumbnail
    start = file.tell()
    file.seek(0)
    content = file.read()
    trailer = _PAST_THE_SCANS.search(content, start)
    image = JpegImageFile(io.BytesIO(content[: trailer and trailer.start()] + _END))
    image.draft("RGB", (detail, detail))
    last = image.crop((image.width - 1, image.height - 1, *image.size))
    if set(last.tobytes()) <= {127, 128}:  # the decoder fills what is missing with middle grey
        raise OSError("it is cut short")
    return image
