"""Naming a theme's files by their content, so that no message holds a path."""

from pathlib import Path

from labyrinth.assets.names import FONT_SUFFIXES, is_file_name, split_crop, stand_in, with_crop


class PictureFiles:
    def __init__(self) -> None:
        self.files: dict[str, str] = {}
        """The path for each name, with no crop."""
        self._lost: list[str] = []

    def name(self, picture: str) -> str:
        """An emoji is its own name. A picture that cannot be read gets a stand-in, a font none."""
        is_font = picture.lower().endswith(FONT_SUFFIXES)
        if not is_font and not is_file_name(picture):
            return picture
        from labyrinth.assets.checked_pictures import content_key

        file, crop = split_crop(picture)
        try:
            name = content_key(Path(file)) + Path(file).suffix.lower()
        except (OSError, ValueError):
            self._lost += [file] * (file not in self._lost)
            return "" if is_font else stand_in(self._lost.index(file), Path(file).stem)
        self.files[name] = file
        return with_crop(name, crop)

    def locate(self, name: str) -> str:
        file, crop = split_crop(name)
        return with_crop(self.files[file], crop) if file in self.files else name
