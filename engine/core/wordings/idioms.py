"""Set phrases in a rules question, from a game's `idioms.toml`. docs/wordings.md describes the file."""

import re
from functools import cache
from typing import Any, NamedTuple

from engine.core.game import Game
from engine.core.wordings.lexicon import data_of

_MOVE = "> "


class Idiom(NamedTuple):
    """It is tried only on a question that holds one of its `keys`."""

    pattern: str
    instead: str
    meant: tuple[str, ...]
    keys: tuple[str, ...]


class Plain(NamedTuple):
    """The words that are left, and the strict sentences for those that are not."""

    text: str
    facts: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


@cache
def _data(game: Game) -> dict[str, Any]:
    return data_of(game, "idioms.toml")


def _parts(game: Game) -> dict[str, str]:
    return dict(_data(game).get("parts", {}))


def _spelt_out(pattern: str, game: Game) -> str:
    while re.search(r"%[A-Z]", pattern):
        pattern = re.sub(r"%([A-Z]+)", lambda name: f"(?:{_parts(game)[name[1]]})", pattern)
    return pattern


@cache
def idioms_of(game: Game) -> tuple[Idiom, ...]:
    return tuple(
        Idiom(rf"(?<![\w'])(?:{_spelt_out(pattern, game)})(?![\w'])", instead, tuple(meant), tuple(key.split("|")))
        for key, idioms in _data(game).get("idioms", {}).items()
        for pattern, instead, *meant in idioms
    )


def without_idioms(text: str, game: Game) -> Plain:
    meant: list[str] = []
    for idiom in idioms_of(game):
        # Compiling every pattern would take longer than answering.
        if any(key in text for key in idiom.keys) and (found := re.search(idiom.pattern, text)):
            meant += map(found.expand, idiom.meant)
            text = " ".join(f"{text[: found.start()]} {found.expand(idiom.instead)} {text[found.end() :]}".split())
    moves = tuple(each.removeprefix(_MOVE) for each in meant if each.startswith(_MOVE))
    return Plain(text, tuple(each for each in meant if not each.startswith(_MOVE)), moves)


def with_referents(question: str, before: str, game: Game) -> list[str]:
    """The question with each thing that came `before` in place of its "it" or "there". With none, it is as it was."""
    found = []
    for kind, pronoun, joint in (
        ("THING", r"(?<=\w )(?:it|one(?= to|$)|RIVAL(?= to reroll|$))", ""),
        ("PLACE", "there", "in "),
    ):
        if before and (word := re.search(rf"\b(?:{pronoun})\b", question)) and kind in _parts(game):
            things = re.findall(rf"\b{_spelt_out(f'%{kind}', game)}\b", before)
            found += [f"{question[: word.start()]}{joint}{each}{question[word.end() :]}" for each in things]
    return found + [question] * (not found or "RIVAL" in question)
