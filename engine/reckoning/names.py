"""The names that a table gives to its islands and Empires, and the blanks that take them."""

import re
from collections.abc import Iterable
from typing import Any, Self

from engine.core.errors import InputError
from engine.core.parameters import LONGEST_NAME, OneOf
from engine.core.table import Table
from engine.core.text import fold
from engine.reckoning.pieces import EMPIRES, ISLES, Empire, Ocean, Place

# In words.
LONGEST_TITLE = 4


def titles(t: Ocean) -> dict[Place | Empire, str]:
    given: dict[Place | Empire, str] = {place: island.title for place, island in t.islands.items()}
    given |= {empire: t.empires.title[empire] for empire in EMPIRES}
    return {thing: title for thing, title in given.items() if title}


def require_a_free_title(t: Ocean, thing: Place | Empire, title: str) -> None:
    if len(title) > LONGEST_NAME or not re.fullmatch(r"[^\W\d_]{2}(?:[^\W\d_]|[ '.-])*", title):
        raise InputError(f'"{title}" will not do as a name.', f"Use letters, and keep it to {LONGEST_NAME}.")
    others = (each for other, each in titles(t).items() if other is not thing)
    taken = (*others, *map(str, (*t.players, *Place, *EMPIRES)), "harbor", "open sea")
    if fold(title) in map(fold, taken):
        raise InputError(f'"{title}" is the name of something else.', "Choose another.")


def by_their_titles(t: Ocean, words: str) -> str:
    """The same words, with each island and Empire by its name if it has one."""
    named = {fold(str(thing)): title for thing, title in titles(t).items()}
    return re.sub(r"\b(?:[Ii]sland \d|Empire [AB])\b", lambda found: named.get(fold(found[0]), found[0]), words)


class Nameable(OneOf):
    """It takes the table's own name for a thing too."""

    @classmethod
    def among(cls, name: str, things: Iterable[Place | Empire], fills: str = "", label: str = "") -> Self:
        blank = cls(name, {each: (str(each), str(each).removeprefix("the ")) for each in things}, fills, label)
        blank.most_words = LONGEST_TITLE
        return blank

    def read(self, text: str, table: Table[Any]) -> object | None:
        assert isinstance(table, Ocean)
        if found := super().read(text, table):
            return found
        key = fold(text)
        if found := next((each for each, title in titles(table).items() if fold(title) == key), None):
            return found if found in self.values else None
        if ISLES[0] in self.values and re.fullmatch(r"island \d+", key):
            raise InputError(f"There is no {key}.", f"The table has room for {len(ISLES)} islands.")
        return None
