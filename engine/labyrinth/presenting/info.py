"""What a front end is told once: the verbs, the rules page, and how everything looks."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from threading import Lock
from typing import TypeVar, cast

from cachetools import LRUCache, cached

from labyrinth.encoding import encoded
from labyrinth.frozen import thaw
from labyrinth.game.moment import Match, Moment
from labyrinth.model.action import Verb
from labyrinth.model.values import Item
from labyrinth.model.wording import Wording
from labyrinth.presenting.rules_page import rules_page, sample_of
from labyrinth.protocol.messages import (
    AppearanceInfo,
    Info,
    ItemInfo,
    LessonInfo,
    LookInfo,
    VerbInfo,
)
from labyrinth.scene.reactions import REACTIONS
from labyrinth.scene.words import plain_tiles
from labyrinth.sentences import say, spoken

T = TypeVar("T")
Naming = Callable[[str], str]
"""From a theme's picture or font to what a message calls it."""


def game_info(
    moment: Moment,
    naming: Naming,
    lesson: LessonInfo | None = None,
) -> Info:
    match = moment.match
    design, verbs = match.design, match.referee.rules.verbs
    sample, appearance = sample_of(moment), _shared(appearance_info(match, naming))
    return {
        "name": spoken(design.name),
        "credits": spoken(design.credits),
        "seats": [
            {"name": spoken(name), "bot": seat.bot}
            for name, seat in zip(match.names, match.seats, strict=True)
        ],
        "verbs": _shared({name: _verb(verb, design.wording) for name, verb in verbs.items()}),
        "rules_page": _shared(rules_page(moment, sample, appearance, naming)),
        "turn": [step.kind for step in sample.turn],
        "appearance": appearance,
        "plain": _shared(plain_tiles(appearance["look"], design.plan.chassis)),
        "reactions": list(REACTIONS),
        "reaction_labels": {name: spoken(each.label) for name, each in REACTIONS.items()},
        "lesson": lesson,
    }


@cached(LRUCache(64), key=encoded, lock=Lock())
def _shared(part: T) -> T:
    """The first of its like. A server's tables then hold one copy, which stays in the processor."""
    return part


def appearance_info(match: Match, naming: Naming) -> AppearanceInfo:
    design = match.design
    return {
        "items": _items(design.items, design.wording, naming),
        "pieces": _items(design.pieces, design.wording, naming),
        "pawns": [
            {
                "name": spoken(p.name),
                "picture": naming(p.picture),
                "color": p.color,
                "shape": p.shape,
            }
            for p in match.pawns
        ],
        "look": cast(LookInfo, thaw(asdict(design.look.with_files(naming)))),
        "home": spoken(design.wording.say("{Home}")),
        "starts_at_home": design.plan.starts == design.plan.homes,
    }


def _items(items: Mapping[str, Item], wording: Wording, naming: Naming) -> dict[str, ItemInfo]:
    return {
        id_: {
            "name": spoken(item.name),
            "picture": naming(item.picture),
            "value": item.value,
            "color": item.color,
            "help": spoken(wording.say(item.help)),
            "about": spoken(_about(item, wording)),
        }
        for id_, item in items.items()
    }


def _about(item: Item, wording: Wording) -> str:
    name = item.name
    if item.value is not None and str(item.value) not in spoken(name):
        name = say("{name} ({value})", name=name, value=item.value)
    return say("{name}: {help}", name=name, help=wording.say(item.help)) if item.help else name


def _verb(verb: Verb, wording: Wording) -> VerbInfo:
    label = wording.say(verb.label)
    prompts = {
        "push": say("{verb}: turn the spare, then pick an arrow.", verb=label),
        "cell": say("{verb}: pick one of the marked tiles.", verb=label),
        "entry": say("{verb}: pick an arrow.", verb=label),
        "turning": say("{verb}: choose how the tile should lie.", verb=label),
        "piece": say("{verb}: pick a ringed piece.", verb=label),
        "seat": say("{verb}: choose a player below.", verb=label),
    }
    if verb.args == ("entry", "number"):
        prompts["number"] = say("{verb}: choose how far.", verb=label)
    if "tile" in verb.args:
        prompts["cell"] = say("{verb}: pick one of the marked places.", verb=label)
    other = say("{verb}: choose one below.", verb=label)
    return {
        "label": spoken(label),
        "help": spoken(wording.say(verb.help)),
        "args": list(verb.args),
        "prompts": [spoken(prompts.get(kind, other)) for kind in verb.args],
    }
