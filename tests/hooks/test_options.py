import pytest
from jsonschema import Draft202012Validator

from labyrinth.hooks.options import describe_values, option_values


@pytest.mark.parametrize(
    "limits",
    [
        {"minimum": 1, "maximum": 16, "multipleOf": 5},
        {"exclusiveMinimum": 0, "exclusiveMaximum": 11},
        {"minimum": 0.5, "maximum": 10.5},
        {"minimum": 2, "exclusiveMinimum": 4.5, "maximum": 20, "exclusiveMaximum": 15},
        {"minimum": -12, "maximum": 12, "multipleOf": 2.5},
        {"minimum": 8, "maximum": 12, "not": {"const": 9}},
        {"minimum": 0, "maximum": 30, "const": 10},
        {"enum": [1, 5, 10, 20], "maximum": 10},
    ],
)
def test_the_values_on_offer_are_exactly_those_that_the_schema_allows(limits):
    schema = {"type": "integer", "default": 10} | limits
    allowed = list(filter(Draft202012Validator(schema).is_valid, range(-50, 50)))
    assert list(option_values(schema)) == allowed


def test_an_option_with_no_upper_limit_can_go_past_its_default():
    values = option_values({"type": "integer", "minimum": 1, "multipleOf": 500, "default": 500})
    assert list(values[:3]) == [500, 1000, 1500]


def test_steps_and_exclusive_limits_are_described():
    schema = {"type": "integer", "exclusiveMinimum": 0, "multipleOf": 5, "default": 5}
    assert describe_values(schema) == "a whole number above 0 in steps of 5, by default 5"
