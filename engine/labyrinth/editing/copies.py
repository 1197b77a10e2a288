"""Making a theme of the user's own to edit, and sending or printing one."""

import filecmp
import io
import os
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path, PurePosixPath

from labyrinth.assets.archives import archive_holding, is_archive
from labyrinth.assets.paths import as_it_looks, safe_name
from labyrinth.authoring.packing import packed
from labyrinth.authoring.starter import THEME_FILE
from labyrinth.authoring.writing import new_folder, quoted, template, write_files
from labyrinth.editing.document import is_the_users_own, unwritten
from labyrinth.editing.project import Project
from labyrinth.errors import LabyrinthError
from labyrinth.files import export_folder, patiently, unused_path, write_whole
from labyrinth.game.themes import checked_design
from labyrinth.hooks.installed import in_full
from labyrinth.sentences import reading, say, spoken
from labyrinth.theme.design import Design
from labyrinth.theme.finding import (
    USER,
    bundled_themes,
    known_themes,
    unused_theme_name,
    user_theme_folder,
)
from labyrinth.theme.folders import ORIGINAL, default_name, listing, stem_of, theme_file
from labyrinth.theme.loading import is_bundled
from labyrinth.theme.nodes import Problems, Source
from labyrinth.theme.reading import read_yaml
from labyrinth.theme.validation import schema_text

_SCHEMA = "theme.schema.json"


class Fresh:
    """A game just made. A look round the editor must leave the theme folder as it was."""

    def __init__(self, project: Project, moved_zip: Path | None = None) -> None:
        self.project, self._folder, self._moved_zip = project, project.path.parent, moved_zip
        self._as_made = dict(_contents(self._folder))

    def discard_if_untouched(self) -> None:
        with suppress(OSError):
            if dict(_contents(self._folder)) != self._as_made:
                return
            if archive := self._moved_zip:
                if os.path.lexists(archive):  # another has taken its place
                    return
                archive.parent.mkdir(exist_ok=True)
                write_whole(archive, (self._folder / ORIGINAL / archive.name).read_bytes())
            for path in self._as_made:
                patiently(path.rmdir if path.is_dir() else path.unlink)


def _contents(path: Path) -> Iterator[tuple[Path, int]]:
    """Each file's checksum. A folder comes after what it holds."""
    for inner in listing(path):
        yield from _contents(inner)
    yield path, 0 if path.is_dir() else hash(path.read_bytes())


def new_game_like(parent: Path | None, name: str = "") -> Project:
    """A child of a bundled theme, by default the classic one."""
    parent = parent or bundled_themes()[0].path
    name = _unused_name(name or spoken(say("My {game}", game=checked_design(parent).name)))
    text = template("child.yaml", title=quoted(name), parent=quoted(in_full(parent.stem)))
    with new_folder(folder := _folder_for(name)):
        write_files(folder, {THEME_FILE: text, _SCHEMA: schema_text("theme")})
    return Project(folder / THEME_FILE)


def duplicate(design: Design) -> Project:
    name = _unused_name(spoken(say("Copy of {game}", game=design.name))[:190])
    return Project(_copied(design, name) / THEME_FILE)


def _copied(design: Design, name: str) -> Path:
    """A new folder with all that it needs, as a zip of it has."""
    folder = _folder_for(name)
    with zipfile.ZipFile(io.BytesIO(packed(design))) as archive, new_folder(folder):
        inside = {n: str(PurePosixPath(*PurePosixPath(n).parts[1:])) for n in archive.namelist()}
        write_files(folder, {path: archive.read(member) for member, path in inside.items()})
        Project(folder / THEME_FILE).change(lambda change: change.text.put(("name",), name))
    return folder


def _folder_for(name: str) -> Path:
    return user_theme_folder() / unused_theme_name("-".join(name.lower().split()))


def _own_games() -> dict[Path, Path]:
    """What lies in the theme folder, each with its YAML file."""
    games: dict[Path, Path] = {}
    for theme in known_themes():
        with suppress(LookupError):
            games |= {theme.path: theme_file(theme.path)} if theme.package == USER else {}
    return games


def _unused_name(wanted: str, but_for: Path | None = None) -> str:
    """With a number, if one of the user's games is called that."""
    taken = set()
    for file in (file for place, file in _own_games().items() if place != but_for):
        with suppress(LabyrinthError):
            root = read_yaml(Source(file.name, file), Problems())
            named = root.get("name") if root else None
            taken.add(as_it_looks(str(named.value) if named else default_name(file)))
    names = chain([wanted], (f"{wanted[:190]} {number}" for number in count(2)))
    return next(name for name in names if as_it_looks(name) not in taken)


def can_be_changed(file: Path) -> bool:
    """As the same game, which ours and a package's cannot."""
    return is_the_users_own(file) or file in _own_games().values()


def started_from(file: Path) -> Fresh:
    return Fresh(new_game_like(file) if is_bundled(file) else duplicate(checked_design(file)))


def opened(place: Path) -> Project | Fresh:
    """The game in a file, a folder or a zip, or a new one like it if it is not the user's."""
    if is_the_users_own(file := theme_file(place)):
        return Project(file)
    if not archive_holding(file):
        return started_from(file)
    games = _own_games()
    entry = place if place in games else next((e for e in games if games[e] == file), None)
    if (archive := _zip_in(entry or place, file)) is None:
        return started_from(file)
    try:
        for game in () if entry else games:
            kept = game / ORIGINAL / archive.name
            if kept.is_file() and filecmp.cmp(kept, archive, shallow=False):
                return Project(games[game])
        return _unpacked(checked_design(file), archive, entry)
    except OSError as error:
        raise unwritten(user_theme_folder(), error) from None


def _zip_in(place: Path, file: Path) -> Path | None:
    for archive in filter(is_archive, [place, *place.rglob("*")]):
        with suppress(LookupError):
            if theme_file(archive) == file:
                return archive
    return None


def _unpacked(design: Design, archive: Path, entry: Path | None) -> Fresh:
    """The new folder keeps the zip. It takes the place of its `entry` in the theme folder."""
    folder = _copied(design, _unused_name(str(design.name), entry))
    (folder / ORIGINAL).mkdir(exist_ok=True)
    write_whole(folder / ORIGINAL / archive.name, archive.read_bytes(), for_good=True)
    if entry is None or not archive.parent.resolve().is_relative_to(entry.parent.resolve()):
        return Fresh(Project(folder / THEME_FILE))
    same = entry.with_name(stem_of(entry))  # settings and other themes know it by this name
    patiently(archive.unlink)
    with suppress(OSError):
        if entry != archive:
            entry.rmdir()
        if not os.path.lexists(same):
            folder = patiently(folder.rename, same)
    return Fresh(Project(folder / THEME_FILE), archive)


def menu_key(project: Project) -> str:
    """Empty if it is not in the theme folder."""
    own = (project.path, project.path.parent)
    return next((theme.key for theme in known_themes() if theme.path in own), "")


def all_of(project: Project) -> Path:
    """What deleting it takes away: its folder, if that holds no other theme, or else its file."""
    folder = project.path.parent
    alone = [path.name for path in folder.glob("**/*.y*ml") if not path.name.startswith("parent-")]
    ours = folder.resolve().parent == user_theme_folder().resolve()
    return folder if ours and alone == [project.path.name] else project.path


def send(design: Design) -> Path:
    return _exported(design, ".zip", packed(design))


def print_out(design: Design, paper: str, language: str) -> Path:
    from labyrinth.printing.pdf import print_and_play  # slow to import

    with reading(language):
        return _exported(design, ".pdf", print_and_play(design, paper)[0])


def _exported(design: Design, suffix: str, content: bytes) -> Path:
    path = unused_path(export_folder(), safe_name(str(design.name)), suffix)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    except OSError as error:
        raise unwritten(path, error) from None
    return path
