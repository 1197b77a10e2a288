"""What a scene puts beside the board: the spares, the cards, and the rules' own lines."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from labyrinth.maze.notation import own_spare
from labyrinth.model.view import MarkView, TargetView
from labyrinth.protocol.messages import Standings
from labyrinth.protocol.scenes import Card, Figure, Held, Line
from labyrinth.scene import sprites
from labyrinth.scene.maze import Face, Maze, face_of
from labyrinth.scene.seen import Seen
from labyrinth.scene.sprites import sprite
from labyrinth.scene.things import figure_of, thing_figure
from labyrinth.scene.tiles import tile_figure
from labyrinth.scene.words import about_a_tile, contents, openings
from labyrinth.sentences import joined, readers_language, say, spoken
from labyrinth.theme.unnamed import reads_as_numbered

_MOST_CARDS, _MOST_ON_A_CARD = 24, 12
_WON, _LOST = "badge/tick/5fd982", "badge/cross/ff8378"


def held(seen: Seen) -> Held | None:
    if not (face := seen.maze.faces.get(seen.spare)):
        return None
    told = contents(seen.maze, face)
    return {
        "key": seen.spare,
        "figure": tile_figure(seen.maze, face),
        "says": "; ".join([openings(face.sides, seen.maze.layout), *told]),
        "tip": "\n".join(told),
    }


def spares(seen: Seen) -> list[Figure]:
    faces = (seen.maze.faces.get(own_spare(seat)) for seat in range(len(seen.view["names"])))
    return [tile_figure(seen.maze, face) if face else [] for face in faces]


def cards(seen: Seen, standings: Standings, secret_piles: Sequence[int]) -> list[Card]:
    """The seeker's targets, and then its secret piles, unless those only repeat the targets."""
    view = seen.view
    targets = view["seeking"][seen.seeker]
    sought = {target["item"] for target in targets}
    of_tiles = [n for n, kind in enumerate(standings["piles"]) if kind == "tiles"]
    piles = [n for n in secret_piles if not set(view["piles"][n]["items"] or [""]) <= sought]
    shown = [_target(seen, target) for target in targets[:_MOST_CARDS]]
    for number in sorted(of_tiles, key=lambda n: view["piles"][n]["owner"] != seen.seeker):
        shown += _tiles(seen, number)
    shown += (_secret(seen, standings, n) for n in piles if n not in of_tiles)
    return shown[:_MOST_CARDS]


def heading(seen: Seen) -> str:
    """Over the cards, if they are tiles to play and nothing is sought."""
    plays_tiles = any("tile" in verb["args"] for verb in seen.tree.verbs.values())
    if not plays_tiles or seen.view["seeking"][seen.seeker]:
        return ""
    if seen.seeker == seen.viewer:
        return spoken(say("In hand"))
    return spoken(say("{who}’s hand", who=seen.view["names"][seen.seeker]))


def _tiles(seen: Seen, number: int) -> Iterator[Card]:
    """The seeker's own have a card each, and any other pile has one for all."""
    view, maze = seen.view, seen.maze
    pile, label = view["piles"][number], view["pile_labels"][number]
    shown = [_thing(maze, id_) for id_ in (pile["items"] or [])[:_MOST_ON_A_CARD]]
    if (owner := pile["owner"]) == seen.seeker:
        for figure, about in shown:
            yield {"title": "", "tip": about, "figures": [figure], "partners": False}
        return
    title = label if owner is None else view["names"][owner]
    label = label if owner is None else say("{who}: {what}", who=title, what=label)
    tip = say("{pile}: {things}", pile=label, things=joined("; ", [about for _, about in shown]))
    figures = [figure for figure, _ in shown]
    yield {"title": title, "tip": spoken(tip), "figures": figures, "partners": owner is not None}


def _thing(maze: Maze, id_: str) -> tuple[Figure, str]:
    if face := face_of(id_):
        return tile_figure(maze, face), about_a_tile(maze, face)
    return thing_figure(id_, maze.item(id_)["value"]), maze.item(id_)["about"]


def _target(seen: Seen, target: TargetView) -> Card:
    maze, id_, where = seen.maze, target["item"], target["cell"]
    if id_:
        title, tip = maze.item(id_)["name"], maze.item(id_)["about"]
        title = "" if reads_as_numbered(title) else title
        figure = thing_figure(id_, maze.item(id_)["value"], disc=False)
    else:
        at_home = maze.homes and where == maze.homes[seen.seeker]
        title = tip = maze.appearance["home"] if at_home else say("Cell {cell}", cell=where)
        figure = figure_of(f"home/{seen.seeker}" if at_home else f"pin/{seen.seeker}")
    if "label" in target:
        title = tip = target["label"]
    if where:
        tip = _placed(spoken(tip), where, where in seen.view["spares"], readers_language())
    return {"title": spoken(title), "tip": spoken(tip), "figures": [figure], "partners": False}


@lru_cache(maxsize=2048)
def _placed(what: str, where: str, on_a_spare: bool, language: str) -> str:
    if on_a_spare:
        return spoken(say("{what}, on a spare", what=what))
    return spoken(say("{what}, on {cell}", what=what, cell=where))


def _secret(seen: Seen, standings: Standings, number: int) -> Card:
    """Each thing on it is marked once somebody has taken it."""
    view, maze = seen.view, seen.maze
    pile, label = view["piles"][number], view["pile_labels"][number]
    ids = (pile["items"] or [])[:_MOST_ON_A_CARD]
    owner = seen.seeker if pile["owner"] is None else pile["owner"]
    holders = {id_: seat for seat, has in enumerate(standings["seats"]) for id_ in has["found"]}
    figures, told = [], []
    for id_ in ids:
        item = maze.item(id_)
        figure, about = thing_figure(id_, item["value"], len(ids) > 1), item["about"]
        if (holder := holders.get(id_)) is not None:
            figure = [(*each[:-1], 100 if holder == owner else 40) for each in figure]
            sign = _WON if holder == owner else _LOST
            figure.append(sprite("taken", sign, (24, 24), 48, sprites.TOP))
            about = say("{what}, held by {who}", what=about, who=view["names"][holder])
        figures.append(figure)
        told.append(about)
    if owner != seen.seeker:
        what = maze.item(ids[0])["name"] if len(ids) == 1 else label
        label = say("{who}: {what}", who=view["names"][owner], what=what)
    tip = say("{pile}: {things}", pile=label, things=joined("; ", told)) if ids else label
    partners = owner != seen.seeker
    return {"title": spoken(label), "tip": spoken(tip), "figures": figures, "partners": partners}


def lines(seen: Seen) -> list[Line]:
    return [
        {
            "text": mark["text"] or _unsaid(mark),
            "color": mark["color"],
            "figures": list(_figures(seen.maze, mark)),
            "follow": mark["follow"],
        }
        for mark in seen.view["marks"]
        if mark["at"] is None
    ]


def _unsaid(mark: MarkView) -> str:
    return spoken(say("a die shows {level}", level=mark["level"])) if mark["kind"] == "die" else ""


def _figures(maze: Maze, mark: MarkView) -> Iterator[Figure]:
    if mark["kind"] == "die":
        yield figure_of(f"die/{mark['level']}")
    elif mark["item"]:
        yield thing_figure(mark["item"], maze.item(mark["item"])["value"])
    elif mark["seat"] is not None:
        yield figure_of(f"pawn/{mark['seat']}")
    if mark["tile"]:
        yield tile_figure(maze, Face(mark["tile"]))
