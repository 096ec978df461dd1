import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from core.desk.tools.shapes import Misshapen, Shape, as_model, conform

shape = Shape.model_validate


@pytest.mark.parametrize(
    ("written", "value", "conformed"),
    [
        ("text", 42, "42"),
        ("text", "0203", "0203"),
        ("number", "899.0", 899),
        ("number", "8.5", 8.5),
        ("integer", "12", 12),
        ("boolean", "no", False),
        ("date", "2030-01-31", "2030-01-31"),
        ("text?", None, None),
        (["integer"], ["1", 2], [1, 2]),
        ({"id": "text", "note": "text?"}, {"id": 1, "phone": "1"}, {"id": "1", "note": None}),
        ({"json": "text", "_id": "text", "a-b": "text"}, *[{"json": "1", "_id": "2", "a-b": "3"}] * 2),
        ({"type": "object", "fields": {"type": "text"}}, {"type": "a"}, {"type": "a"}),
        ({"type": "integer", "choices": ["3", "6"]}, "6", 6),
        ("object", {"a": [1]}, {"a": [1]}),
    ],
)
def test_a_value_is_made_to_fit(written, value, conformed):
    assert repr(conform(shape(written), value)) == repr(conformed)


@pytest.mark.parametrize(
    ("written", "value", "reason"),
    [
        ("number", True, "should be a number"),
        ("number", "nan", "finite"),
        ("integer", 1.5, "integer"),
        ("text", None, "no value"),
        ({"type": "text", "pattern": "[0-9]{4}"}, "12345", "pattern"),
        ({"type": "text", "pattern": "[0-9]{4}"}, "1234\n", "pattern"),
        ({"type": "text", "choices": ["a", "b"]}, "c", "one of: a, b"),
        ({"type": "number", "max": "5"}, 6, "less than or equal to 5"),
        ({"type": ["text"], "min": "1"}, [], "at least 1"),
        ([{"id": "text"}], [{"id": "a"}, {}], "`1.id` is missing"),
        ({"id": "text"}, "<html>", "an object"),
    ],
)
def test_a_value_that_does_not_fit_is_refused_with_the_reason(written, value, reason):
    with pytest.raises(Misshapen, match=reason):
        conform(shape(written), value)


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ("txt", "Did you mean `text`"),
        (["a", "b"], "use `choices`"),
        ({"type": "text", "pattern": "("}, "pattern is broken"),
        ({"type": "date", "max": "3"}, "doesn't apply"),
        ({"type": "integer", "choices": ["few"]}, "every choice"),
    ],
)
def test_a_bad_shape_says_what_is_wrong(written, reason):
    with pytest.raises(ValidationError, match=reason):
        shape(written)


def test_a_model_is_told_the_descriptions_choices_and_bounds():
    size = {"type": "text", "choices": ["S", "M"], "description": "As on the label"}
    fields = shape({"size": size, "copy": "date?"}).fields
    schema = as_model("Asked", fields | {"count": shape({"type": "integer", "min": "1"})}).model_json_schema()
    assert {"enum": ["S", "M"], "description": "As on the label"}.items() <= schema["properties"]["size"].items()
    assert schema["properties"]["count"]["minimum"] == 1
    assert schema["required"] == ["size", "count"]
    assert fields["copy"].optional


_SHAPES = st.recursive(
    st.sampled_from(["text", "text?", "number", "integer?", "boolean", "date", "any", "object"]),
    lambda inner: st.lists(inner, min_size=1, max_size=1) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=3,
)
_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=4,
)


@given(_SHAPES, _VALUES)
def test_any_value_is_refused_or_settles_at_once(written, value):
    try:
        once = conform(shape(written), value)
    except Misshapen:
        return
    assert repr(conform(shape(written), once)) == repr(once)
