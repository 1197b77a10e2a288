"""A theme's items and pawns.

A list whose ids are all the parent's changes just those, and any other replaces the parent's. So
adding or moving a thing first writes the whole list out, and each edit then settles which it is.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

from labyrinth.assets.names import Crop, is_file_name, split_crop
from labyrinth.assets.paths import safe_name
from labyrinth.authoring.from_pictures import slug
from labyrinth.editing.board import make_room
from labyrinth.editing.document import unwritten
from labyrinth.editing.project import Change, Project, at
from labyrinth.files import unused_path, write_whole
from labyrinth.maze.notation import SPARE
from labyrinth.sentences import spoken
from labyrinth.theme.design import Design, name_from
from labyrinth.theme.emoji import STAND_IN, is_ours
from labyrinth.theme.look import PLAIN_PAWNS
from labyrinth.theme.named_files import as_drawn
from labyrinth.theme.unnamed import number_of

ITEMS, PAWNS = "items", "pawns"
_HANDED_DOWN = {ITEMS: ("value",), PAWNS: ("color", "shape")}


class Thing(NamedTuple):
    id: str
    name: str
    picture: str
    """With its crop."""
    color: str = ""
    shape: str = ""
    is_unnamed: bool = False


def things_of(project: Project, section: str) -> list[Thing]:
    """Even of a theme that cannot be played as it stands. There is a pawn for each home."""
    if project.root is None or not isinstance(project.now.get(section, {}), Mapping):
        return []
    entries = as_drawn(project.root).data().get(section, {})
    names = _names(project.design, section) if project.plays else {}
    things = [
        Thing(
            id_,
            names.get(id_) or entry.get("name") or name_from(id_),
            entry.get("picture", STAND_IN if section == ITEMS else ""),
            entry.get("color", ""),
            entry.get("shape", ""),
        )
        for id_, entry in entries.items()
    ]
    if section == ITEMS:
        items = project.design.written_items if project.design else {}
        unnamed = {id_ for id_, item in items.items() if number_of(item)}
        return [thing._replace(is_unnamed=thing.id in unnamed) for thing in things]
    plain = [Thing(p.name.lower(), names.get(p.name.lower(), p.name), "") for p in PLAIN_PAWNS]
    seats = project.design.plan.most_seats if project.design else len(things)
    return [
        thing._replace(color=thing.color or usual.color, shape=thing.shape or usual.shape)
        for thing, usual in zip([*things, *plain[len(things) :]], PLAIN_PAWNS[:seats], strict=False)
    ]


def _names(design: Design | None, section: str) -> dict[str, str]:
    """As the reader sees them."""
    if design is None:
        return {}
    if section == ITEMS:
        return {id_: spoken(item.name) for id_, item in design.written_items.items()}
    own = list(design.root.entries(PAWNS))
    ids = [*own, *(pawn.name.lower() for pawn in PLAIN_PAWNS[len(own) :])]
    return {id_: spoken(pawn.name) for id_, pawn in zip(ids, design.pawns, strict=False)}


def is_cut_round(project: Project, section: str, id_: str) -> bool:
    """A face is, and so is an item that lies as a token or has a coloured ring."""
    rules = project.design.rules if project.design else ()
    is_a_token = any("tokens" in each.rule.roles for each in rules)
    return section == PAWNS or is_a_token or bool(at(project.now, (section, id_, "color")))


def has_its_own_name(project: Project, pawn: Thing) -> bool:
    """False if it goes by its colour, or by the item whose photograph it wears."""
    file = split_crop(pawn.picture)[0]
    worn = [item.name for item in things_of(project, ITEMS) if split_crop(item.picture)[0] == file]
    by_colour = name_from(pawn.id) in (plain.name for plain in PLAIN_PAWNS)
    is_named = at(project.now, (PAWNS, pawn.id, "name")) is not None or not by_colour
    return is_named and pawn.name not in worn


def own_pictures(project: Project) -> list[str]:
    """The files that its things show."""
    pictures = (thing.picture for part in (ITEMS, PAWNS) for thing in things_of(project, part))
    return list(dict.fromkeys(filter(is_file_name, pictures)))


def keep_picture(folder: Path, name: str, suffix: str, content: bytes) -> str:
    """Returns its path. A picture stays when its thing is removed, so that undo finds it."""
    stem = safe_name(slug(name) or "picture")
    path = folder / "pictures" / f"{stem}{suffix}"
    try:
        if not (path.is_file() and path.read_bytes() == content):
            path.parent.mkdir(exist_ok=True)
            write_whole(path := unused_path(path.parent, stem, suffix), content)
    except OSError as error:
        raise unwritten(path, error) from None
    return str(path)


def as_written(change: Change, picture: str) -> str:
    """A theme can name no file outside its own folder, so a parent's may have to be copied in."""
    if not is_file_name(picture):
        return picture
    file, folder = Path(picture).resolve(), change.folder.resolve()
    if not file.is_relative_to(folder):
        try:
            file = Path(keep_picture(folder, file.stem, file.suffix, file.read_bytes()))
        except OSError as error:
            raise unwritten(file, error) from None
    return file.relative_to(folder).as_posix()


def _look(change: Change, picture: str) -> dict[str, str]:
    drawn = is_file_name(picture) or is_ours(picture)
    return {"picture" if drawn else "emoji": as_written(change, picture)}


def restyle(change: Change, section: str, id_: str, **wanted: Any) -> None:
    """Any of `name`, `picture`, `crop` and `color`. A new picture brings its own crop."""
    text, known = change.text, _entries(change.now, section)
    if id_ not in known:  # a pawn that the theme has left plain
        _write_out(change, section)
        for pawn in PLAIN_PAWNS[len(known) : 1 + [p.name.lower() for p in PLAIN_PAWNS].index(id_)]:
            text.put((section, pawn.name.lower()), {})
    _expand(change, section, id_)
    theirs = {} if _replaces(change, section) else _entries(change.inherited, section).get(id_, {})
    if "picture" in wanted:
        wanted["picture"], crop = split_crop(wanted["picture"])
        wanted |= {"crop": crop} if crop else {}
    for key, value in wanted.items():
        usual = theirs.get(key, name_from(id_) if key == "name" else None)
        for old in ("emoji", "picture", "crop") if key == "picture" else ():
            _forget(change, section, id_, old)
        if value == usual:
            _forget(change, section, id_, key)
        elif key == "picture":
            for kind, written in _look(change, value).items():
                text.put((section, id_, kind), written)
        else:
            text.put((section, id_, key), _crop(value) if key == "crop" else value)
    if not _replaces(change, section) and not text.keys(section, id_):
        text.drop(section, id_)


def _crop(crop: Crop) -> dict[str, float]:
    zoom = {"zoom": round(crop.zoom, 2)} if crop.zoom > 1 else {}
    return {"x": round(crop.x), "y": round(crop.y), **zoom}


def add_items(change: Change, new: Sequence[tuple[str, str]], keep: int | None = None) -> None:
    """Each is a name and a picture. With `keep`, only so many of the others stay."""
    _write_out(change, ITEMS)
    old = _entries(change.now, ITEMS)
    for id_ in list(old)[keep:] if keep is not None else ():
        _forget(change, ITEMS, id_)
    values = [entry["value"] for entry in old.values() if "value" in entry]
    values = values if len(values) == len(old) else []
    for name, picture in new:
        entry: dict[str, Any] = _look(change, picture)
        id_ = _fresh_id(change, ITEMS, name)
        if len(change.text.keys(ITEMS)) >= len(_entries(change.inherited, ITEMS)) and values:
            values.append(max(values) + 1)
            entry["value"] = values[-1]
        change.text.put((ITEMS, id_), entry if name == name_from(id_) else {"name": name} | entry)
    make_room(change, len(change.text.keys(ITEMS)))


def remove_items(change: Change, ids: Collection[str]) -> None:
    replaces = _replaces(change, ITEMS)
    for id_ in ids:
        if replaces:
            _forget(change, ITEMS, id_)
        else:
            change.text.put((ITEMS, id_), None)
    if replaces:
        _settle(change, ITEMS)


def move(change: Change, section: str, id_: str, by: int) -> None:
    ids = list(_entries(change.now, section))
    place = max(0, ids.index(id_) + by)
    ids.remove(id_)
    ids.insert(place, id_)
    _write_out(change, section)
    change.text.order(section, ids)
    _settle(change, section)


def _entries(theme: Mapping[str, Any], section: str) -> Mapping[str, Mapping[str, Any]]:
    return found if isinstance(found := theme.get(section), Mapping) else {}


def _replaces(change: Change, section: str) -> bool:
    theirs = {id_.casefold() for id_ in _entries(change.inherited, section)}
    return not {id_.casefold() for id_ in change.text.keys(section)} <= theirs


def _fresh_id(change: Change, section: str, name: str) -> str:
    ids: Iterable[str] = chain(change.text.keys(section), _entries(change.inherited, section))
    taken, stem = {SPARE, "null", *map(slug, ids)}, slug(name) or "thing"
    return next(i for i in chain([stem], (f"{stem}-{n}" for n in count(2))) if i not in taken)


def _forget(change: Change, section: str, id_: str, key: str = "") -> None:
    """A thing that loses its last key stays where it is in the list."""
    if not key:
        change.text.drop(section, id_)
    elif len(change.text.keys(section, id_)) > 1:
        change.text.drop(section, id_, key)
    elif change.text.get(section, id_, key) is not None:
        change.text.put((section, id_), {})


def _expand(change: Change, section: str, id_: str) -> None:
    """From `ID: LOOK`."""
    if isinstance(change.text.get(section, id_), str):
        picture = at(change.now, (section, id_, "picture"))
        change.text.put((section, id_), _look(change, picture) if picture else {})


def _write_out(change: Change, section: str) -> None:
    """All that the list inherits is written in this file, but for what goes by position."""
    if _replaces(change, section):
        return
    text, entries, names = (
        change.text,
        _entries(change.now, section),
        _names(change.design, section),
    )
    own = {id_.casefold() for id_ in entries}
    for id_ in (id_ for id_ in text.keys(section) if id_.casefold() not in own):
        text.drop(section, id_)
    for id_, entry in entries.items():
        _expand(change, section, id_)
        nodes = change.root.entries(section, id_)
        inherited = {key: entry[key] for key in entry if nodes[key].key.source.generation}
        name = names.get(id_, entry.get("name", name_from(id_)))
        named = {"name": name} if name != name_from(id_) else {}
        look = _look(change, inherited.pop("picture")) if "picture" in inherited else {}
        if not text.keys(section, id_):
            text.put((section, id_), {})
        for key, value in (inherited | named | look).items():
            if key not in _HANDED_DOWN[section] and text.get(section, id_, key) is None:
                text.put((section, id_, key), value)
    if entries:
        text.order(section, entries)


def _settle(change: Change, section: str) -> None:
    """For a whole list. If its ids are all the parent's, it must be kept from merging with them."""
    text, theirs = change.text, _entries(change.inherited, section)
    if _replaces(change, section):
        return
    ids = [id_.casefold() for id_ in text.keys(section)]
    if ids == [id_.casefold() for id_ in theirs if id_.casefold() in ids]:
        for id_ in (id_ for id_ in theirs if id_.casefold() not in ids):
            text.put((section, id_), None)
        return
    last = text.keys(section)[-1]
    _expand(change, section, last)
    if text.get(section, last, "name") is None:
        text.put((section, last, "name"), name_from(last))
    entries = text.get(section)
    entries[_fresh_id(change, section, last)] = entries.pop(last)
