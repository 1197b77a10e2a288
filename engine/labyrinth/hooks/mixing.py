"""Whether a set of rules can be played together."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from labyrinth.errors import PluginError
from labyrinth.hooks.installed import BUNDLED, name_for
from labyrinth.hooks.registry import known_rules, load_rule
from labyrinth.hooks.rule import Rule

PAWNS = "pawns"
"""A role that the theme itself plays, unless it has `pawns: none`."""


def mix_faults(rules: Mapping[str, type[Rule]]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each fault, with the rules involved in it."""
    for key, rule in rules.items():
        played = {role for other, r in rules.items() if other != key for role in r.roles}
        for role in rule.needs:
            if role not in played and role != PAWNS:
                yield (key,), f"`{key}` needs a rule with the role `{role}`{_candidates(role)}"
    for (one, first), (two, second) in combinations(rules.items(), 2):
        clash = [role for role in first.excludes if role in second.roles]
        clash += [role for role in second.excludes if role in first.roles]
        if clash:
            about = clash[0].replace("-", " ")
            why = f"they disagree about the {about}; set one of them to false"
            yield (one, two), f"`{one}` and `{two}` cannot be played together: {why}"
        for noun, field in (("verb", "verbs"), ("piece", "pieces")):
            for name in getattr(first, field):
                if name in getattr(second, field):
                    yield (one, two), f"`{one}` and `{two}` both have a {noun} called `{name}`"
    if not any(hasattr(rule, "outcome") for rule in rules.values()):
        yield (), f"no rule ends the game{_candidates('ending')}"


def _candidates(role: str) -> str:
    names = []
    for entry in known_rules():
        try:
            if entry.package == BUNDLED and role in load_rule(entry).roles:
                names.append(f"`{name_for(entry.key, known_rules())}`")
        except PluginError:
            continue
    return f"; that would be {' or '.join(names)}" if names else ""
