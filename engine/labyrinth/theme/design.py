"""A theme with everything inherited, defaulted and checked."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from labyrinth.errors import did_you_mean
from labyrinth.frozen import Frozen, freeze, thaw
from labyrinth.hooks.catalogues import catalogue_folders
from labyrinth.hooks.installed import BUNDLED
from labyrinth.hooks.options import rule_title
from labyrinth.hooks.registry import find_rule, known_rules, load_rule
from labyrinth.hooks.rule import Rule
from labyrinth.hooks.ruleset import ChosenRule
from labyrinth.hooks.spec import has_hook
from labyrinth.model.values import Item
from labyrinth.model.wording import Wording
from labyrinth.sentences import explained, say
from labyrinth.theme.board_growth import grown
from labyrinth.theme.board_plan import BoardPlan, read_plan
from labyrinth.theme.emoji import STAND_IN
from labyrinth.theme.item_ids import apart_from
from labyrinth.theme.layer import FORMAT
from labyrinth.theme.look import PLAIN_PAWNS, Look, Pawn, read_look
from labyrinth.theme.named_files import as_drawn
from labyrinth.theme.nodes import Node, Note, Problems
from labyrinth.theme.rule_choices import choose_rules
from labyrinth.theme.translations import Translations, check_ids

_USUAL_SEATS = 4
_NO_TURN = say(
    "Nothing can be pushed in this game, so it needs a rule that says what to do in a turn."
)


@dataclass(frozen=True, eq=False)
class Design:
    name: str
    description: str
    credits: str
    players: range
    items: Mapping[str, Item]
    pieces: Mapping[str, Item]
    pawns: tuple[Pawn, ...]
    plan: BoardPlan
    rules: tuple[ChosenRule, ...]
    look: Look
    wording: Wording
    root: Node
    cover: str = ""
    ages: int = 0
    minutes: int = 0
    notes: tuple[Note, ...] = ()
    special_seats: tuple[int, ...] = ()
    """Those that were given rules of their own."""

    @property
    def players_phrase(self) -> str:
        return "1 player" if self.players[-1] == 1 else f"{self.players_text} players"

    @property
    def players_text(self) -> str:
        fewest, most = self.players[0], self.players[-1]
        if self.players.step > 1:
            return " or ".join(map(str, self.players))
        return str(most) if fewest == most else f"{fewest} to {most}"

    @property
    def summary(self) -> str:
        size = f"{self.plan.chassis.rows} by {self.plan.chassis.columns}"
        size = f"up to {size}" if self.plan.chassis.grows else size
        items = "1 item" if len(self.items) == 1 else f"{len(self.items)} items"
        return f"{size}, {self.players_phrase}, {items}"

    def pawns_for(self, players: int) -> list[Pawn]:
        """Each seat's pawn is its home's. Unless seats are chosen, the theme's own go first."""
        homes, own = self.plan.seats(players), range(len(self.root.entries("pawns")))
        chosen = players in self.plan.chosen_seats
        idle = (number for number in own if number not in homes and not chosen)
        return [self.pawns[home if home in own else next(idle, home)] for home in homes]

    @property
    def _translations(self) -> Translations:
        written = self.root.get("translations")
        return Translations(written.data() if written else {})

    def wording_with(self, rule: type[Rule]) -> Wording:
        """For speaking of a rule that may not be in play."""
        folders = (*self.wording.folders, *catalogue_folders([rule]))
        return self._translations.wording(self.root, {**rule.pieces, **self.pieces}, folders)

    @property
    def written_items(self) -> dict[str, Item]:
        """By the ids that the theme gives them, which a child must use."""
        return dict(zip(self.root.entries("items"), self.items.values(), strict=False))

    def item(self, id_: str) -> Item:
        return self.items.get(id_) or self.pieces[id_]

    def resolved(self) -> dict[str, Any]:
        """A theme that needs no other, with only the rules in play and all their options."""
        data: dict[str, Any] = {"format": FORMAT, "name": str(self.name)} | self.root.data()
        for key in ("extends", "menu", "pieces", "cover", "translations"):
            data.pop(key, None)
        data["items"] = {id_: data["items"][id_] for id_ in self.written_items}
        data["rules"] = {c.key: thaw(c.options) or True for c in self.rules if c.enabled}
        if {"spares", "shape"} & data["board"].keys():  # inherited tiles may be cut or added to
            data["board"]["tiles"] = self.plan.tile_groups()
        styled = self.root.data().get("pieces", {})
        if kept := {id_: style for id_, style in styled.items() if id_ in self.pieces}:
            data["pieces"] = kept
        if translated := self._translations.resolved(
            {"items": self.written_items, "pieces": self.pieces}
        ):
            data["translations"] = translated
        return data


def build_design(root: Node, default_name: str, problems: Problems) -> Design:
    """Problems that leave the design usable for more checks are added, not raised."""
    drawn = as_drawn(root)
    data = drawn.data()
    pawnless = data.get("pawns") == "none"
    seats = _pawnless_seats(root, problems) if pawnless else 0
    board = root.get("board") or root.holding({})
    plan = grown(read_plan(board, problems, seats), board, problems)
    items = _read_items(drawn, plan, problems)
    rules = choose_rules(root, items, plan, problems)
    _check_turn(root, plan, rules, problems)
    players = _narrowed(_read_players(root, plan, problems), root, rules, problems)
    texts = Translations(data.get("translations", {}))
    pawns = _read_pawns({} if pawnless else data.get("pawns", {}))
    wording = texts.wording(
        root, _read_pieces(drawn, rules, problems), catalogue_folders(c.rule for c in rules)
    )
    if root.entries("translations"):
        ids: dict[str, Collection[str]] = {"items": root.entries("items"), "pawns": dict(pawns)}
        if not problems.lacks_a_rule:
            ids["pieces"] = {*wording.pieces, *_all_piece_ids(root)}
        check_ids(root, ids, problems)
    return Design(
        name=texts.of_the_theme("name", data.get("name") or default_name),
        description=texts.of_the_theme("description", data.get("description", "")),
        credits=texts.of_the_theme("credits", data.get("credits", "")),
        players=players,
        items=apart_from(wording.pieces, texts.items(items)),
        pieces=wording.pieces,
        pawns=tuple(replace(pawn, name=texts.of_a_pawn(id_, pawn.name)) for id_, pawn in pawns),
        plan=plan,
        rules=rules,
        look=read_look(data.get("look", {})),
        wording=wording,
        root=root,
        cover=data.get("cover", ""),
        ages=data.get("ages", 0),
        minutes=data.get("minutes", 0),
    )


def _pawnless_seats(root: Node, problems: Problems) -> int:
    for key in ("homes", "starts"):
        if (cells := root.get("board", key)) and not cells.inherited_by(root.nearest("pawns")):
            problems.add(cells.key, f"the game has `pawns: none`, so it has no `{key}`")
    players = root.data().get("players", {})
    return int(players.get("max", max(_USUAL_SEATS, players.get("min", 0))))


def name_from(id_: str) -> str:
    words = id_.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def _read_pawns(written: Mapping[str, Any]) -> list[tuple[str, Pawn]]:
    """Each with its id. The theme's own come first."""
    own = [
        (id_, replace(plain, **{"name": name_from(id_), **style}))
        for plain, (id_, style) in zip(PLAIN_PAWNS, written.items(), strict=False)
    ]
    return own + [(plain.name.lower(), plain) for plain in PLAIN_PAWNS[len(own) :]]


def _read_items(root: Node, plan: BoardPlan, problems: Problems) -> Mapping[str, Item]:
    listed = root.nearest("items")
    entries = list(root.entries("items").items())
    room = len(plan.places)
    if len(entries) > room:
        places = root.get("board", "places") or root.nearest("board", "map")
        if not entries[-1][1].inherited_by(places):
            more = "add to `board.places`" if root.get("board", "places") else "draw a larger map"
            why = f"there are {len(entries)} items but the board has places for {room}"
            plain = say(
                "There are too many things for this board, which has room for {room}. Remove "
                "some, or make the board larger.",
                room=room,
            )
            problems.add(listed.key, explained(f"{why}; list fewer, or {more}", plain))
        entries = entries[:room]
    items = {}
    for id_, node in entries:
        written = {"name": name_from(id_), "picture": STAND_IN} | node.data()
        if "picture" not in node.value:
            problems.add(node.key, f"`{id_}` needs an `emoji` or a `picture`")
        items[id_] = Item(**written | {"traits": freeze(written.get("traits", {}))})
    return Frozen(items)


def _read_players(root: Node, plan: BoardPlan, problems: Problems) -> range:
    written = root.data().get("players", {})
    homes = plan.most_seats
    most = written.get("max", homes)
    if most > homes:
        stated, board = root.nearest("players", "max"), root.nearest("board")
        if not stated.inherited_by(board):
            why = f"{most} players need {most} cells under `board.homes`, and there are {homes}"
            problems.add(stated.key, why)
        most = homes
    fewest = written.get("min", min(2, most))
    if fewest > most:
        why = f"`min` is {fewest}, more than the `max` of {most}"
        plain = say("This game is for at least {fewest} players. Add a home.", fewest=fewest)
        problems.add(root.nearest("players").key, explained(why, plain))
    return range(min(fewest, most), most + 1)


def _narrowed(
    players: range, root: Node, rules: tuple[ChosenRule, ...], problems: Problems
) -> range:
    """To the numbers that every rule works for."""
    for choice in rules:
        if fitting := [count for count in players if count in choice.rule.player_counts]:
            step = fitting[1] - fitting[0] if len(fitting) > 1 else 1
            players = range(fitting[0], fitting[-1] + 1, step)
        else:
            counts = " or ".join(map(str, choice.rule.player_counts[:8]))
            why = f"`{choice.key}` is for {counts} players, which this theme does not seat"
            plain = say(
                "The rule “{rule}” is for another number of players than this game. There is a "
                "seat for each home.",
                rule=rule_title(choice.rule, Wording(choice.rule.pieces)),
            )
            problems.add(root.nearest("rules", choice.key).key, explained(why, plain))
    return players


def _check_turn(
    root: Node, plan: BoardPlan, rules: tuple[ChosenRule, ...], problems: Problems
) -> None:
    if problems.lacks_a_rule or any(has_hook(choice.rule, "turn") for choice in rules):
        return
    if not plan.homes:
        why = "with no pawns there is no walk, so a rule must give the game a turn of its own"
        problems.add(root.nearest("pawns").key, explained(why, _NO_TURN))
    elif plan.chassis.grows:
        why = "no line slides on a board that grows, so a rule must give the game a turn of its own"
        problems.add(root.nearest("board", "grows").key, explained(why, _NO_TURN))
    elif plan.spares == "none":
        why = (
            "with no spare there is nothing to push, so a rule must give the game a turn of its own"
        )
        problems.add(root.nearest("board", "spares").key, explained(why, _NO_TURN))
    elif not plan.chassis.entries:
        why = "no line slides; leave a whole row or column of `.` in the map"
        plain = say("No line can slide. Make all the tiles of a row or a column loose.")
        lines = root.get("board", "slides") or root.nearest("board", "map")
        problems.add(lines.key, explained(why, plain))


def _read_pieces(
    root: Node, rules: tuple[ChosenRule, ...], problems: Problems
) -> Mapping[str, Item]:
    pieces = {id_: piece for choice in rules for id_, piece in choice.rule.pieces.items()}
    for id_, node in root.entries("pieces").items():
        if id_ in pieces:
            style = node.data()
            pieces[id_] = replace(
                pieces[id_], **({"plural": ""} if "name" in style else {}) | style
            )
        elif not problems.lacks_a_rule and id_ not in (known := _all_piece_ids(root)):
            problems.add(node.key, f"no rule has a piece called `{id_}`{did_you_mean(id_, known)}")
    return Frozen(pieces)


def _all_piece_ids(root: Node) -> set[str]:
    known = [entry for entry in known_rules() if entry.package == BUNDLED]
    known += map(find_rule, root.entries("rules"))
    return {id_ for entry in known for id_ in load_rule(entry).pieces}
