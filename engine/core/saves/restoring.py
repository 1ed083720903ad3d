"""Saved values turned back into frozen dataclasses. Opening a game does little else, so it has to be quick."""

from typing import Any, TypeVar

T = TypeVar("T")


def restored(kind: type[T], saved: dict[str, Any], **parts: Any) -> T:
    """As pickle does it, without `__init__`, which sets every field slowly.

    A field that is in neither `saved` nor `parts` reads as its default, so `parts` must give any that has a factory.
    """
    if not saved.keys() <= vars(kind)["__dataclass_fields__"].keys():
        raise KeyError("a name that is no field's")
    for name, value in saved.items():
        if name not in parts:
            parts[name] = tuple(value) if type(value) is list else value
    made = object.__new__(kind)
    object.__setattr__(made, "__dict__", parts)
    return made
