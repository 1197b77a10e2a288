"""Pictures, drawings and zips for tests, and what a theme makes of them."""

import io
import zipfile

from PIL import Image

from helpers import write
from labyrinth import load_theme
from labyrinth.art.pictures import picture

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)
GPS = 0x8825


def raster(color="red", size=(32, 32), kind="PNG", **options):
    Image.new("RGB", size, color).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def photograph(size=(1600, 1200), kind="JPEG"):
    """Grainy, and with the place where it was taken."""
    grain = Image.merge("RGB", [Image.effect_noise((90, 90), 60) for _ in "RGB"]).resize(size)
    exif = Image.Exif()
    exif.get_ifd(GPS).update({1: "N", 2: (52.0, 31.0, 12.0)})
    grain.save(file := io.BytesIO(), kind, exif=exif, comment="Taken at home")
    return file.getvalue()


def svg(body, box="0 0 100 100", more=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {more}>{body}</svg>'


def square(fill, more=""):
    return f'<rect width="90" height="90" fill="{fill}" {more}/>'


def pattern(name, size, body):
    units = 'patternUnits="userSpaceOnUse"'
    return f'<pattern id="{name}" width="{size}" height="{size}" {units}>{body}</pattern>'


LOOPING = svg(
    "".join(pattern(f"p{n}", 10, square(f"url(#p{(n + 1) % 3})")) for n in range(3))
    + square("url(#p0)")
)
SLOW = svg(
    '<filter id="f"><feTurbulence baseFrequency=".05" numOctaves="100000000"/></filter>'
    + square("red", 'filter="url(#f)"')
)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
        for member in archive.infolist():
            member.create_system = 3  # Unix, so that the bytes are the same on Windows
    return file.getvalue()


def owl_theme(name, content, more=""):
    write(name, content)
    return write("t.yaml", f"extends: treasures\nitems:\n  owl: {{picture: {name}{more}}}")


def owl(name, content, more="", pixels=64):
    """As a theme draws it."""
    return picture(design_of(owl_theme(name, content, more)).items["owl"].picture, pixels)


def design_of(theme):
    return load_theme(theme)._design


def middle(image):
    image = picture(image, 32) if isinstance(image, str) else image
    return image.getpixel((image.width // 2, image.height // 2))
