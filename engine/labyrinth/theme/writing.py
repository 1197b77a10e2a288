"""Writing YAML that reads back as it was meant."""

from pathlib import Path
from typing import Any

import yaml

from labyrinth.hooks.installed import BUNDLED, gives_way
from labyrinth.theme.design import Design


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

    def shorten(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: shorten(entry, name) for name, entry in value.items()}
        if isinstance(value, str) and key != "map" and Path(value).is_relative_to(folder):
            return Path(value).relative_to(folder).as_posix()
        return value

    data = design.resolved()
    data["rules"] = {_unmistakable(key): options for key, options in data["rules"].items()}
    return to_yaml(shorten(data))


def _unmistakable(key: str) -> str:
    return f"{BUNDLED}:{key}" if gives_way("rule", key) else key
