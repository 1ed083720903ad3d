"""Saved values turned back into frozen dataclasses. Opening a game does little else, so it has to be quick."""

from typing import Any, TypeVar

T = TypeVar("T")


def restored(kind: type[T], saved: dict[str, Any], **parts: Any) -> T:
    """As pickle does it, without `__init__`, which sets every field slowly.

    A field that is in neither `saved` nor `parts` reads as its default, so `parts` must give any that has a factory.
    """
    made = object.__new__(kind)
    fields, known = vars(made), vars(kind)["__dataclass_fields__"]
    for name, value in saved.items():
        fields[known[name].name] = tuple(value) if type(value) is list else value
    fields.update(parts)
    return made
