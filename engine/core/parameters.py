"""The blanks in a sentence: how each is read, spelt and offered."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from engine.core.dice import FACES, SKULL
from engine.core.errors import InputError
from engine.core.text import fold

if TYPE_CHECKING:
    from engine.core.table import Table

LONGEST_NAME = 40
LARGEST_COUNT = 9999


class Parameter:
    """`{name}` in an expression. Its value goes to the function's argument called `fills`."""

    most_words = 1
    takes_pieces = False

    def __init__(self, name: str, fills: str = "", label: str = "") -> None:
        self.name = name
        self.fills = fills or name
        self.label = f"<{label or name}>"

    def read(self, text: str, table: Table[Any]) -> object | None:
        """None if this is something else; an `InputError` if it is the right thing with a wrong value."""
        raise NotImplementedError

    def spell(self, value: Any) -> str:
        return str(value)

    def spell_several(self, value: Any) -> str:
        """Just after a count other than one."""
        return self.spell(value)

    def choices(self, table: Table[Any]) -> Sequence[Any]:
        """Every value that it can take, where they can be listed."""
        return ()

    def likely(self, table: Table[Any]) -> Sequence[Any]:
        """The choices that are worth trying."""
        return self.choices(table)

    def phrases(self, table: Table[Any]) -> Sequence[str]:
        """What completion offers."""
        return [self.spell(value) for value in self.choices(table)]

    def loose_names(self, table: Table[Any]) -> Iterable[tuple[str, Sequence[Any]]]:
        """Vaguer names that a person may use, each with the values that it could mean. No strict sentence has one."""
        return ()


def _number_words() -> dict[str, int]:
    small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    units = [*small.split(), "sixteen", "seventeen", "eighteen", "nineteen"]
    words = {word: n for n, word in enumerate(units)} | {"no": 0, "a": 1, "an": 1}
    for n, ten in enumerate(("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"), 2):
        words[ten] = 10 * n
        words |= {f"{ten}{joint}{units[u]}": 10 * n + u for u in range(1, 10) for joint in "- "}
    return words


_NUMBER_WORDS = _number_words()


class OutOfRange(InputError):
    def __init__(self, message: str, hint: str, number: int) -> None:
        super().__init__(message, hint)
        self.number = number


class Count(Parameter):
    most_words = 2

    def __init__(self, name: str, least: int, most: int = LARGEST_COUNT, fills: str = "") -> None:
        super().__init__(name, fills, "number")
        self.range = range(least, most + 1)

    def read(self, text: str, table: Table[Any]) -> int | None:
        word = "" if "," in text else fold(text)
        number = int(word) if re.fullmatch(r"-?[0-9]+", word) else _NUMBER_WORDS.get(word)
        if number is not None and number not in self.range:
            hint = f"Give a number from {self.range[0]} to {self.range[-1]}."
            raise OutOfRange(f'"{text}" is out of range here.', hint, number)
        return number

    def choices(self, table: Table[Any]) -> range:
        return self.range

    def phrases(self, table: Table[Any]) -> Sequence[str]:
        return ()


class OneOf(Parameter):
    """Each value has several spellings; the first is the one that is shown."""

    @classmethod
    def of(cls, name: str, values: Iterable[object], fills: str = "", label: str = "") -> OneOf:
        return cls(name, {value: (str(value),) for value in values}, fills, label)

    def __init__(self, name: str, spellings: Mapping[Any, Sequence[str]], fills: str = "", label: str = ""):
        super().__init__(name, fills, label)
        self._spellings = spellings
        self.values = tuple(spellings)
        self._values = {self._key(text): value for value, texts in spellings.items() for text in texts}
        self.most_words = max(len(key.split()) for key in self._values)

    def filling(self, argument: str) -> OneOf:
        """The same words, for another argument."""
        return OneOf(f"{argument}_{self.name}", self._spellings, argument, self.label.strip("<>"))

    @staticmethod
    def _key(text: str) -> str:
        return " ".join(fold(text).replace("-", " ").replace(".", " ").split())

    def read(self, text: str, table: Table[Any]) -> object | None:
        return self._values.get(self._key(text))

    def spell(self, value: Any) -> str:
        return self._spellings[value][0]

    def choices(self, table: Table[Any]) -> Sequence[Any]:
        return self.values


@dataclass(frozen=True)
class Newcomer:
    """A name that nobody at the table has yet."""

    name: str

    def __str__(self) -> str:
        return self.name


class PlayerName(Parameter):
    most_words = 5
    takes_pieces = True
    # A name with one of these in it is a misread sentence.
    _NEVER = frozenset(("is", "has", "not", "and", "to", "who", "a", "an", "anyway"))

    def read(self, text: str, table: Table[Any]) -> object | None:
        name, key = text.rstrip(","), fold(text)
        for player in table.players:
            if fold(player.name) == key:
                return cast(object, player)
        words = key.split()
        if "," in name or not any(map(str.isalnum, key)) or (len(words) > 1 and self._NEVER & set(words)):
            return None
        if len(name) > LONGEST_NAME:
            raise InputError("That name is too long.", f"Keep it to {LONGEST_NAME} letters.")
        return Newcomer(name)

    def choices(self, table: Table[Any]) -> Sequence[Any]:
        return table.players


class Faces(Parameter):
    """Dice as "skull, 2 and 4", or run together as "s24". Where dice have skulls, a 5 or a 6 is one."""

    most_words = 30

    def read(self, text: str, table: Table[Any]) -> tuple[str, ...] | None:
        if not table.skull_dice:
            numbers = tuple(word for word in fold(text.replace(",", " ")).split() if word != "and")
            return numbers if numbers and all(re.fullmatch("[0-9]{1,3}", word) for word in numbers) else None
        marks = re.sub(r"\band\b|\s", "", fold(text)).replace(SKULL, "s")
        if not re.fullmatch(r"[s0-9]+", marks) or "skulls" in fold(text):
            return None
        if wrong := re.search("[07-9]", marks):
            raise InputError(f"No die shows {wrong[0]}.", "The faces are 1, 2, 3, 4 and skull.")
        return tuple(SKULL if mark in "s56" else mark for mark in marks)

    def spell(self, value: Any) -> str:
        return ", ".join(value)

    def phrases(self, table: Table[Any]) -> Sequence[str]:
        return FACES if table.skull_dice else ()


class Verbatim(Parameter):
    """Words that the sentence's own function looks up, so that it can name the nearest match."""

    def __init__(
        self, name: str, offers: Callable[[Table[Any]], Iterable[str]], most_words: int = 1, label: str = ""
    ) -> None:
        super().__init__(name, label=label)
        self._offers = offers
        self.most_words = most_words

    def read(self, text: str, table: Table[Any]) -> str:
        return text

    def phrases(self, table: Table[Any]) -> Sequence[str]:
        return list(self._offers(table))
