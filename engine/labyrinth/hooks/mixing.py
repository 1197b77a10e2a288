"""Whether a set of rules can be played together."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from itertools import chain, combinations, islice
from typing import NamedTuple

from labyrinth.errors import PluginError
from labyrinth.hooks.installed import BUNDLED, name_for
from labyrinth.hooks.registry import known_rules, load_rule
from labyrinth.hooks.rule import Rule

PAWNS = "pawns"
"""A role that the theme itself plays, unless it has `pawns: none`."""


_MIXES_TRIED = 2000

Rules = Mapping[str, type[Rule]]


class Fault(NamedTuple):
    rules: tuple[str, ...]
    """Those involved. Dropping any of them removes the fault."""
    text: str
    role: str = ""
    """If it is for want of a role, which adding a rule would remove too."""


class Mend(NamedTuple):
    add: tuple[str, ...]
    drop: tuple[str, ...]


def mix_faults(
    rules: Rules, keep: Collection[str] = (), barred: Collection[str] = (), *, pawns: bool = True
) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each fault, with the rules involved in it.

    If it takes several changes to mend the mix, the first names them all.
    """
    faults = list(_faults(rules))
    mend = mend_mix(rules, keep, barred, pawns=pawns) if faults and keep else None
    if mend and len(mend.add) + len(mend.drop) > 1:
        *others, last = [f"`{_name(key)}: {str(key in mend.add).lower()}`" for key in chain(*mend)]
        how = f"to mend the mix, write {', '.join(others)} and {last} under `rules`"
        yield faults[0].rules, f"{faults[0].text}; {how}"
        yield from (fault[:2] for fault in faults[1:])
        return
    for fault in faults:
        yield fault.rules, fault.text + _advice(fault)


def mend_mix(
    rules: Rules, keep: Collection[str], barred: Collection[str] = (), *, pawns: bool = True
) -> Mend | None:
    """The fewest bundled rules to add and rules to drop, if any make the rules fit each other.

    None in `keep` is dropped, and none in `barred` is added. The board is not considered.
    """
    offered = {
        key: rule
        for key, rule in _bundled().items()
        if key not in rules and key not in barred and (pawns or PAWNS not in rule.needs)
    }
    mends = [Mend((), ())]
    for add, drop in islice(mends, _MIXES_TRIED):  # it grows, and the shortest stay first
        mix = {k: r for k, r in rules.items() if k not in drop} | {k: offered[k] for k in add}
        if (fault := next(_faults(mix), None)) is None:
            return Mend(add, drop)
        players = [key for key, rule in offered.items() if fault.role in rule.roles]
        further = [Mend(tuple(sorted((*add, key))), drop) for key in players if key not in add]
        spared = [key for key in fault.rules if key not in keep and key not in add]
        further += [Mend(add, tuple(sorted((*drop, key)))) for key in spared]
        mends += [mend for mend in further if mend not in mends]
    return None


def _faults(rules: Rules) -> Iterator[Fault]:
    for key, rule in rules.items():
        played = {role for other, r in rules.items() if other != key for role in r.roles}
        for role in rule.needs:
            if role not in played and role != PAWNS:
                yield Fault((key,), f"`{key}` needs a rule with the role `{role}`", role)
    for (one, first), (two, second) in combinations(rules.items(), 2):
        clash = [role for role in first.excludes if role in second.roles]
        clash += [role for role in second.excludes if role in first.roles]
        if clash:
            why = f"they disagree about the {clash[0].replace('-', ' ')}"
            yield Fault((one, two), f"`{one}` and `{two}` cannot be played together: {why}")
        for noun, field in (("verb", "verbs"), ("piece", "pieces")):
            for name in getattr(first, field):
                if name in getattr(second, field):
                    why = f"`{one}` and `{two}` both have a {noun} called `{name}`"
                    yield Fault((one, two), why)
    if not any(hasattr(rule, "outcome") for rule in rules.values()):
        yield Fault((), "no rule ends the game", "ending")


def _advice(fault: Fault) -> str:
    if not fault.role:
        return "; set one of them to false"
    names = [f"`{_name(key)}`" for key, rule in _bundled().items() if fault.role in rule.roles]
    return f"; that would be {' or '.join(names)}" if names else ""


def _name(key: str) -> str:
    return name_for(key, known_rules())


def _bundled() -> dict[str, type[Rule]]:
    rules = {}
    for entry in known_rules():
        if entry.package == BUNDLED:
            with suppress(PluginError):
                rules[entry.key] = load_rule(entry)
    return rules
