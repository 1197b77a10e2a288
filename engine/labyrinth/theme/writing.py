"""Writing YAML that reads back as it was meant."""

from pathlib import Path
from typing import Any

import yaml

from labyrinth.assets.names import FoundFile
from labyrinth.hooks.installed import name_for
from labyrinth.hooks.registry import known_rules
from labyrinth.theme.design import Design
from labyrinth.theme.named_files import files_of, renaming


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    return dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, style="|" if "\n" in text else None
    )


_Dumper.add_representer(str, _text)


def to_yaml(data: object) -> str:
    return yaml.dump(
        data,
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=100,
    )


def resolved_yaml(design: Design) -> str:
    """Files in the theme's own folder are named relative to it."""
    source = design.root.spot.source.path
    folder = source.resolve().parent if source else Path.cwd()
    own = [Path(file) for file in files_of(design.root, FoundFile)]
    short = {str(p): p.relative_to(folder).as_posix() for p in own if p.is_relative_to(folder)}
    data = design.resolved()
    known = known_rules()
    data["rules"] = {name_for(key, known): options for key, options in data["rules"].items()}
    return to_yaml(renaming(data, short))
