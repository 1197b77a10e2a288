"""What a front end is told once: the verbs, the rules page, and how everything looks."""

from collections.abc import Callable, Iterator, Mapping

from labyrinth.game.moment import Match
from labyrinth.hooks.options import option_values, rule_title, title_of
from labyrinth.hooks.rule import Rule
from labyrinth.host.messages import (
    AppearanceInfo,
    Info,
    ItemInfo,
    LookInfo,
    Passage,
    PuzzleInfo,
    VerbInfo,
)
from labyrinth.model.action import Verb
from labyrinth.model.values import Item
from labyrinth.model.wording import Wording
from labyrinth.sentences import joined, say, spoken
from labyrinth.theme.look import Look

Naming = Callable[[str], str]
"""From a theme's picture or font to what a message calls it."""

_TURN = say(
    "Push, then walk. Turn the spare as you like and push it in at an arrow; the tile that drops "
    "out is the new spare, and any pawn on it wraps round. Then walk as far as the paths allow, "
    "or stay."
)


def game_info(match: Match, naming: Naming, puzzle: PuzzleInfo | None) -> Info:
    design, verbs = match.design, match.referee.rules.verbs
    return {
        "name": design.name,
        "credits": design.credits,
        "seats": [{"name": spoken(seat.name), "bot": seat.bot} for seat in match.seats],
        "verbs": {name: _verb(verb, design.wording) for name, verb in verbs.items()},
        "rules_page": list(_rules_page(match, naming)),
        "appearance": appearance_info(match, naming),
        "puzzle": puzzle,
    }


def appearance_info(match: Match, naming: Naming) -> AppearanceInfo:
    design = match.design
    return {
        "items": _items(design.items, naming),
        "pieces": _items(design.pieces, naming),
        "pawns": [
            {"name": p.name, "picture": naming(p.picture), "color": p.color, "shape": p.shape}
            for p in match.pawns
        ],
        "look": _look(design.look, naming),
        "home": spoken(design.wording.say("{Home}")),
        "starts_at_home": design.plan.starts == design.plan.homes,
    }


def _items(items: Mapping[str, Item], naming: Naming) -> dict[str, ItemInfo]:
    return {
        id_: {
            "name": item.name,
            "picture": naming(item.picture),
            "value": item.value,
            "color": item.color,
            "help": item.help,
        }
        for id_, item in items.items()
    }


def _look(look: Look, naming: Naming) -> LookInfo:
    return {
        "icon": naming(look.icon),
        "accent": look.accent,
        "frame": look.frame,
        "font": naming(look.font),
        "background": look.background,
        "background_picture": naming(look.background_picture),
        "walls": {"style": look.walls.style, "color": look.walls.color},
        "floor": {"style": look.floor.style, "color": look.floor.color},
        "arrow": look.arrow,
        "arrow_trim": look.arrow_trim,
        "card": look.card,
        "card_picture": naming(look.card_picture),
        "tile_pictures": {shape: naming(file) for shape, file in look.tile_pictures.items()},
    }


def _verb(verb: Verb, wording: Wording) -> VerbInfo:
    label = wording.say(verb.label)
    prompts = {
        "push": say("{verb}: turn the spare, then click an arrow.", verb=label),
        "cell": say("{verb}: click one of the lit tiles.", verb=label),
        "seat": say("{verb}: choose a player below.", verb=label),
    }
    other = say("{verb}: choose one below.", verb=label)
    return {
        "label": spoken(label),
        "help": spoken(wording.say(verb.help)),
        "args": list(verb.args),
        "prompts": [spoken(prompts.get(kind, other)) for kind in verb.args],
    }


def _rules_page(match: Match, naming: Naming) -> Iterator[Passage]:
    pieces, wording = match.design.pieces, match.design.wording
    yield {"heading": spoken(say("A turn")), "text": spoken(_TURN), "picture": ""}
    for rule in match.referee.rules.rules.values():
        text = joined(" ", [wording.say(rule.help), *_settings(rule, wording)])
        yield {"heading": spoken(rule_title(type(rule), pieces)), "text": text, "picture": ""}
        for piece in (pieces[id_] for id_ in rule.pieces if id_ in pieces and pieces[id_].help):
            about = say("{name}: {help}", name=piece, help=wording.say(piece.help))
            yield {"heading": "", "text": spoken(about), "picture": naming(piece.picture)}


def _settings(rule: Rule, wording: Wording) -> Iterator[str]:
    for name, schema in rule.schema.items():
        if option_values(schema):
            value = rule.options[name]
            if isinstance(value, bool):
                value = say("yes") if value else say("no")
            title = wording.say(schema.get("title", title_of(name)))
            yield say("{option}: {value}.", option=title, value=value)
