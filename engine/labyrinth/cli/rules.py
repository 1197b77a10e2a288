import click

from labyrinth.cli.common import Command, debugging


@click.command("rules", cls=Command)
def command() -> None:
    """List the rules, where each comes from, and their options."""
    import traceback

    from labyrinth.errors import PluginError
    from labyrinth.hooks.options import describe_values
    from labyrinth.hooks.registry import load_rule, rule_offers
    from labyrinth.model.box import DEFAULT_WORDS, fill_words

    for offer in rule_offers():
        try:
            rule = load_rule(offer)
        except PluginError as error:
            click.echo(f"{offer.key} (from {offer.package}) is broken: {error}\n")
            if debugging():
                traceback.print_exception(error)
            continue
        lines = [f"{offer.key} (version {rule.version}, from {offer.package})", rule.help]
        for name, schema in rule.schema.items():
            lines.append(f"{name}: {describe_values(schema)}. {schema.get('description', '')}")
        click.echo(fill_words("\n    ".join(lines), DEFAULT_WORDS, rule.pieces) + "\n")
