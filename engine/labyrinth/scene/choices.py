"""How each kind of argument is picked: at a spot, by turning the spare, or with a button."""

from collections.abc import Iterator
from typing import Any

from labyrinth.maze.notation import Cell, Push
from labyrinth.maze.tile import turn_sides
from labyrinth.model.action import STAY
from labyrinth.protocol.scenes import MORE, Choice, Figure, Option, Patch, Pose
from labyrinth.scene.forks import CORE, Fork
from labyrinth.scene.laying import tile_in_hand
from labyrinth.scene.maze import Face, face_of
from labyrinth.scene.seen import Seen
from labyrinth.scene.sprites import ALONE
from labyrinth.scene.things import figure_of, thing_figure
from labyrinth.scene.tiles import tile_figure, tile_sprites
from labyrinth.scene.words import about_a_tile, contents, openings
from labyrinth.sentences import joined, say, spoken

_AGAIN, _PUSH_AGAIN = say("Tap again to choose it"), say("Tap again to push")


def picks_tiles(seen: Seen, fork: Fork) -> bool:
    """Whether the cells on offer are tiles to act on, and so must not look like a place to walk."""
    for_a_pawn = seen.view["step"] == "walk" or any(isinstance(arg, Push) for arg in fork.args)
    return fork.kind == "cell" and fork.of_a_rule and ("turning" in fork.kinds or not for_a_pawn)


def spot_of(seen: Seen, kind: str | None, value: Any) -> str | None:
    """Where on the board an argument's value is, if it has a place there."""
    match kind:
        case "cell" | "entry":
            return str(value)
        case "push":
            return str(value.entry)
        case "piece":
            return seen.maze.tokens.get(value)
        case "seat" if seen.maze.pawns:
            return seen.maze.pawns[int(value)]
    return None


def chosen_spots(seen: Seen, fork: Fork) -> list[tuple[str, str]]:
    """Of the arguments that the player has chosen: each kind, with its spot."""
    kinds = fork.tree.verbs[fork.verb]["args"] if fork.verb else ()
    pairs = list(zip(kinds, fork.args, strict=False))[fork.given :]
    return [(kind, spot) for kind, arg in pairs if (spot := spot_of(seen, kind, arg))]


def arrows_of(seen: Seen, fork: Fork) -> dict[str, bool]:
    """Those that are shown, and whether each may be picked."""
    if fork.kind not in ("push", "entry"):
        return {}
    allowed = set(map(str, {v.entry for v in fork.values} if fork.kind == "push" else fork.values))
    # A rule's own arrow is not a forbidden push, nor a line that slides a forbidden track.
    sliding = set(seen.view["entries"])
    relevant = allowed if allowed and not allowed & sliding else allowed | sliding
    shown = seen.maze.layout.arrows_shown(allowed)
    return {entry: entry in allowed for entry in shown if entry in relevant}


def tracks_of(seen: Seen, fork: Fork) -> dict[str, str]:
    """The arrows of other verbs that need no button first, with what each gives.

    Where a line slides, a tap may be meant as a push, even one that is forbidden.
    """
    aside = fork.tree.arrows_aside if fork is fork.tree.root else {}
    arrows, sliding = seen.maze.layout.arrows, seen.view["entries"]
    return {at: to.text for at, to in aside.items() if at in arrows and at not in sliding}


def spots_of(seen: Seen, fork: Fork) -> dict[str, str | None]:
    """Values that share a spot are left to buttons."""
    spots: dict[str, str | None] = dict.fromkeys(arrows_of(seen, fork))
    places = [] if fork.kind == "push" else [spot_of(seen, fork.kind, v) for v in fork.values]
    for value, spot in zip(fork.values, places, strict=False):
        if spot and (fork.kind == "cell" or places.count(spot) == 1):
            spots[spot] = fork.gives(value)
    if not fork.of_a_rule and seen.actors_cell and "stay" in fork.tree.offered:
        spots[seen.actors_cell] = str(STAY)
    return spots


def choice_at(seen: Seen, fork: Fork, patch: Patch) -> Choice:
    if not fork.tree.legal:
        return {"patch": patch, "spots": {}}
    spots, tracks, tree = spots_of(seen, fork), tracks_of(seen, fork), fork.tree
    choice: Choice = {"patch": patch, "spots": spots | tracks}
    if fork.kind == "push":
        choice |= {"spots": {}, "poses": list(_poses(seen, fork, spots | tracks))}
    elif fork.kind == "seat" or len([*filter(None, spots.values())]) < len(fork.values):
        values = sorted(fork.values, key=seen.maze.rank) if fork.kind == "item" else fork.values
        choice["options"] = [_option(seen, fork, value) for value in values]
    if fork.kind in ("push", "entry"):
        choice["dragging"] = True
    delicate = fork.kind in ("push", "entry", "turning") or fork.adjusts or picks_tiles(seen, fork)
    if delicate or tracks:
        only_pushes = not (fork.of_a_rule or tracks or seen.maze.layout.turning)
        choice["confirm"] = spoken(_PUSH_AGAIN if only_pushes else _AGAIN)
    if fork.kind == "turning" and not tile_in_hand(fork) and (cell := _tile_to_turn(seen, fork)):
        choice["beside"] = cell
    if fork.of_a_rule and (fork is not tree.root or not seen.view["prompt"]):
        choice["prompt"] = tree.verbs[fork.verb]["prompts"][len(fork.args)]
    if fork is tree.root and (verbs := list(_verbs(fork))):
        choice["verbs"] = verbs
    if seen.actors_cell and "stay" in tree.offered:
        choice["same"] = {f"walk {seen.actors_cell}": str(STAY)}
    return choice


def _poses(seen: Seen, fork: Fork, others: dict[str, str | None]) -> Iterator[Pose]:
    """From the way that the spare lies, or else from the first way that is allowed."""
    by_sides: dict[str, dict[str, str | None]] = {}
    for push in fork.values:
        entry, sides = push
        if sides not in by_sides:
            by_sides[sides] = dict(others)
        by_sides[sides][str(entry)] = fork.gives(push)
    face = seen.maze.faces.get(seen.spare) or Face(fork.values[0].sides)
    turned = (turn_sides(face.sides, quarters) for quarters in range(4))
    told = contents(seen.maze, face)
    for sides in dict.fromkeys([*filter(by_sides.__contains__, turned), *by_sides]):
        figure = tile_figure(seen.maze, face._replace(sides=sides))
        says = "; ".join([openings(sides, seen.maze.layout), *told])
        yield {"key": sides, "figure": figure, "says": says, "spots": by_sides[sides]}


def _tile_to_turn(seen: Seen, fork: Fork) -> str:
    cells = [str(arg) for arg in fork.args if isinstance(arg, Cell)]
    return cells[-1] if cells and seen.maze.faces[cells[-1]].sides else ""


def _option(seen: Seen, fork: Fork, value: Any) -> Option:
    maze, label, tip = seen.maze, str(value), ""
    figure: Figure = []
    match fork.kind:
        case "word":
            label = seen.word_labels[value]
        case "seat":
            label, figure = seen.view["names"][value], figure_of(f"pawn/{value}")
        case "turning":
            marks = maze.faces.get(_tile_to_turn(seen, fork), Face("")).marks
            face = (tile_in_hand(fork) or Face("", None, marks))._replace(sides=value)
            label, tip, figure = "", openings(value, maze.layout), tile_figure(maze, face)
            if (box := maze.layout.cells.get(_tile_to_turn(seen, fork))) and box.radius:
                as_it_lies = ALONE.grown(-14)._replace(angle=box.angle)
                figure = tile_sprites(maze, "", face, as_it_lies)
        case "tile" if tile := face_of(value):
            label, tip, figure = "", about_a_tile(maze, tile), tile_figure(maze, tile)
        case "item" | "piece":
            item = maze.item(value)
            label, tip, figure = item["name"], item["about"], thing_figure(value, item["value"])
    option: Option = {"key": str(value), "gives": fork.gives(value), "label": label, "tip": tip}
    return {**option, "figure": figure} if figure else option


def _verbs(root: Fork) -> Iterator[Option]:
    """A button for each verb that is not played on the board."""
    tree = root.tree
    for name in (name for name in tree.offered if name not in (*CORE, tree.usual)):
        verb, gives = tree.verbs[name], tree.begun(name).text
        option: Option = {"key": name, "gives": gives, "label": verb["label"], "tip": verb["help"]}
        if name == "stay":
            option |= {"sign": "flag", "shortcut": "s"}
        elif not tree.usual and "stay" not in tree.offered:
            option["primary"] = True
        yield option


def tried_at(seen: Seen, fork: Fork, spot: str, pose: str) -> str:
    """The action, or the start of one, that a player means by a spot that is not offered."""
    at_an_arrow = spot in seen.maze.layout.arrows
    if fork.of_a_rule:
        pieces = [id_ for id_, at in seen.maze.tokens.items() if (at, fork.kind) == (spot, "piece")]
        value = joined(" ", [spot, pose if at_an_arrow and fork.kind == "push" else ""])
        return f"{fork.start} {next(iter(pieces), value)}{MORE}"
    if not at_an_arrow:
        return " ".join(["walk", spot])
    return " ".join(["push", spot, pose or seen.maze.faces.get(seen.spare, Face("NS")).sides])
