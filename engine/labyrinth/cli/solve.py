from pathlib import Path

import click

from labyrinth.cli.common import Command


@click.command("solve", cls=Command)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--max-turns", type=click.IntRange(0, 100), default=6, show_default=True)
def command(file: Path, max_turns: int) -> None:
    """Print the fewest turns that solve the position in FILE. Ctrl+C stops the search."""
    from labyrinth.errors import PositionError
    from labyrinth.solver.position import solve
    from labyrinth.solver.position_file import read_position_file

    actions = solve(read_position_file(file), max_turns)
    if actions is None:
        raise PositionError(f"{file}: there is no solution in {max_turns} turns or fewer")
    click.echo("\n".join(actions))
