import json

import pytest
from jsonschema import Draft202012Validator

from helpers import (
    ROOT,
    THEMES,
    fixture_save,
)
from labyrinth import (
    View,
    load_game,
)

SCHEMA = json.loads((ROOT / "schemas/view.schema.json").read_text(encoding="utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_every_view_fits_the_published_schema_and_has_no_other_key(theme):
    validator = Draft202012Validator(SCHEMA)
    for stage in ("mid", "end"):
        game = load_game(fixture_save(theme, stage))
        for view in map(game.view, (None, 0)):
            validator.validate(view)
            assert view.keys() == View.__annotations__.keys()
    assert not validator.is_valid(view | {"piles": [{"name": "deck"}]})
