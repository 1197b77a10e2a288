import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from labyrinth.cli.common import Command, asked_language, language_option

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from labyrinth.game.moment import Moment
    from labyrinth.practice.judging import Verdict

_BARS = " ▁▂▃▄▅▆▇█"
_COLUMNS = 60


@click.command("review", cls=Command)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print every turn's verdict as JSON.")
@language_option
def command(file: Path, as_json: bool) -> None:
    """Show who stood better in a finished game, and each player's turning points."""
    from labyrinth.errors import SaveError
    from labyrinth.game.saves import read_save
    from labyrinth.practice.judging import judge_some
    from labyrinth.practice.stints import stints_of
    from labyrinth.sentences import reading

    last = read_save(file)
    if last.actor is not None:
        raise SaveError(f"{file}: this game is not over yet; `labyrinth resume` goes on with it")
    if not last.match.has_history:
        raise SaveError(f"{file}: its moves play out differently now, so they cannot be reviewed")
    moments, verdicts = last.history(), list["Verdict"]()
    total, hidden = len(stints_of(moments)), not sys.stderr.isatty()
    with reading(asked_language() or "en"):
        if not as_json:
            click.echo("\n".join(_graph(moments)))
        with click.progressbar(length=total, file=sys.stderr, hidden=hidden) as progress:
            while more := judge_some(last, len(verdicts), 1):
                verdicts += more
                progress.update(len(more))
        if as_json:
            click.echo(json.dumps({"turns": list(_turns(moments, verdicts))}, indent=2))
        else:
            click.echo("\n".join(_turning_points(moments, verdicts)))


def _graph(moments: "Sequence[Moment]") -> "Iterator[str]":
    from labyrinth.presenting.review import reviewed
    from labyrinth.sentences import joined, say, spoken

    yield spoken(say("Who stood better"))
    for line in reviewed(0, moments, (), ())["lines"]:
        columns = (column / (_COLUMNS - 1) for column in range(_COLUMNS))
        heights = ([y for x, y in line["places"] if x <= column][-1] for column in columns)
        bars = "".join(_BARS[1 + round(height * (len(_BARS) - 2))] for height in heights)
        names = joined(", ", [moments[-1].state.names[seat] for seat in line["seats"]])
        yield f"{bars}  {spoken(names)}"


def _better(moments: "Sequence[Moment]", verdict: "Verdict") -> list[str]:
    before = moments[verdict.stint.start + 1 : verdict.at + 1] if verdict.better else ()
    return [str(moment.action) for moment in before] + [str(a) for a, _ in verdict.better]


def _turns(moments: "Sequence[Moment]", verdicts: "Sequence[Verdict]") -> "Iterator[Any]":
    from labyrinth.practice.stints import standing
    from labyrinth.presenting.review import sentence
    from labyrinth.sentences import spoken

    for verdict in verdicts:
        turn, seat, _, end, is_an_answer = verdict.stint
        if not (is_an_answer and verdict.grade == "fine"):
            yield {
                "turn": turn,
                "seat": seat,
                "standing": standing(moments[end].state),
                "verdict": verdict.grade,
                "why": spoken(sentence(verdict, moments)),
                "better": _better(moments, verdict),
            }


def _turning_points(moments: "Sequence[Moment]", verdicts: "Sequence[Verdict]") -> "Iterator[str]":
    from labyrinth.presenting.review import reviewed
    from labyrinth.sentences import say, spoken

    points = reviewed(0, moments, verdicts, ())["points"]
    for seat, name in enumerate(moments[-1].state.names):
        yield f"\n{spoken(name)}"
        own = [point for point in points if point["seat"] == seat]
        for point in own:
            yield f"  {point['title']}: {point['text']}"
            if better := _better(moments, verdicts[point["number"]]):
                yield f"    {spoken(say('The better turn'))}: {', '.join(better)}"
        if not own:
            yield f"  {spoken(say('No slips in this game. Well played!'))}"
