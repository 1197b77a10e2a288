import click

from labyrinth.cli.common import Command, debugging


@click.command("rules", cls=Command)
def command() -> None:
    """List the rules, where each comes from, and their options."""
    import traceback

    from labyrinth.errors import PluginError
    from labyrinth.hooks.installed import name_for
    from labyrinth.hooks.options import describe_values
    from labyrinth.hooks.registry import known_rules, load_rule
    from labyrinth.model.wording import Wording

    for entry in (known := known_rules()):
        called = name_for(entry.key, known)
        try:
            rule = load_rule(entry)
        except PluginError as error:
            click.echo(f"{called} (from {entry.package}) is broken: {error}\n")
            if debugging():
                traceback.print_exception(error)
            continue
        lines = [f"{called} (version {rule.version}, from {entry.package})", rule.help]
        for name, schema in rule.schema.items():
            lines.append(f"{name}: {describe_values(schema)}. {schema.get('description', '')}")
        if rule.seat_options:
            lines.append(f"May differ by seat: {', '.join(rule.seat_options)}.")
        click.echo(Wording(rule.pieces).say("\n    ".join(lines)) + "\n")
