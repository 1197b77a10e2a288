"""How one seat's rules differ from the table's, in a player's words."""

from collections.abc import Iterator

from labyrinth.game.moment import Match
from labyrinth.hooks.options import rule_title
from labyrinth.model.wording import title_of
from labyrinth.presenting.options import SWITCH
from labyrinth.sentences import say, spoken


def handicap_of(match: Match, seat: int) -> Iterator[str]:
    if match.seats[seat].young:
        yield spoken(say("Young child"))
    wording = match.design.wording
    for choice in match.design.rules:
        for name, value in choice.seats.get(seat, {}).items():
            if name == SWITCH:
                label = rule_title(choice.rule, wording)
            else:
                label = wording.say(choice.rule.schema[name].get("title", title_of(name)))
            if isinstance(value, bool):
                value = say("Yes") if value else say("No")
            elif isinstance(value, str):
                value = wording.say(title_of(value))
            yield spoken(say("{label}: {names}", label=label, names=value))
