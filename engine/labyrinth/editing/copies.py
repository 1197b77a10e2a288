"""Making a theme of the user's own to edit, and sending or printing one."""

import io
import zipfile
from contextlib import suppress
from pathlib import Path, PurePosixPath

from labyrinth.assets.paths import safe_name
from labyrinth.authoring.packing import packed
from labyrinth.authoring.starter import THEME_FILE
from labyrinth.authoring.writing import new_folder, quoted, template, write_files
from labyrinth.editing.document import is_the_users_own, unwritten
from labyrinth.editing.project import Project
from labyrinth.files import export_folder, unused_path, write_whole
from labyrinth.game.themes import checked_design
from labyrinth.hooks.installed import in_full
from labyrinth.sentences import reading, say, spoken
from labyrinth.theme.design import Design
from labyrinth.theme.finding import (
    bundled_themes,
    known_themes,
    unused_theme_name,
    user_theme_folder,
)
from labyrinth.theme.folders import listing
from labyrinth.theme.loading import is_bundled
from labyrinth.theme.validation import schema_text

_SCHEMA = "theme.schema.json"


def new_game_like(parent: Path | None, name: str = "") -> Project:
    """A child of a bundled theme, by default the classic one."""
    parent = parent or bundled_themes()[0].path
    name = name or spoken(say("My {game}", game=checked_design(parent).name))
    folder = user_theme_folder() / unused_theme_name("-".join(name.lower().split()))
    text = template("child.yaml", title=quoted(name), parent=quoted(in_full(parent.stem)))
    with new_folder(folder):
        write_files(folder, {THEME_FILE: text, _SCHEMA: schema_text("theme")})
    return Project(folder / THEME_FILE)


def duplicate(design: Design) -> Project:
    """With all that it needs, as a zip of it has."""
    name = spoken(say("Copy of {game}", game=design.name))[:200]
    folder = user_theme_folder() / unused_theme_name("-".join(name.lower().split()))
    with zipfile.ZipFile(io.BytesIO(packed(design))) as archive, new_folder(folder):
        inside = {n: str(PurePosixPath(*PurePosixPath(n).parts[1:])) for n in archive.namelist()}
        write_files(folder, {path: archive.read(member) for member, path in inside.items()})
    project = Project(folder / THEME_FILE)
    project.change(lambda change: change.text.put(("name",), name))
    return Project(project.path)  # with nothing to undo


def opened(file: Path) -> tuple[Project, bool]:
    """The theme itself if it is the user's own, or else a new one. It says whether it is new."""
    if is_the_users_own(file):
        return Project(file), False
    return new_game_like(file) if is_bundled(file) else duplicate(checked_design(file)), True


def discard_if_untouched(project: Project) -> None:
    """For a new one, so that a look round the editor leaves nothing on the menu."""
    project.follow()
    files, history = listing(project.path.parent), project.document
    if {file.name for file in files} == {THEME_FILE, _SCHEMA} and not history.can_undo:
        with suppress(OSError):
            for file in files:
                file.unlink()
            project.path.parent.rmdir()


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
