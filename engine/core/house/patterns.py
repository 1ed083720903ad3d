"""Sentences with open blanks, as a house rule writes them: "<captain> has at least 5 glory"."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.core.errors import InputError
from engine.core.parameters import Count, Newcomer, Parameter, PlayerName
from engine.core.reading.comparisons import Test, split_comparison
from engine.core.reading.reader import read, try_reading
from engine.core.sentences import Form, Said, Sentence, Token
from engine.core.table import Table
from engine.core.text import fold, tidy

NAME = re.compile(r"<\s*([^<>]*?)\s*>")
# Stands for every number among the values of a blank.
NUMBER = "number"

Values = frozenset[object]


@dataclass(frozen=True)
class Name:
    """A word in angle brackets."""

    word: str

    @classmethod
    def of(cls, typed: str) -> "Name":
        return cls(fold(typed.replace(" ", "-")))

    def __str__(self) -> str:
        return f"<{self.word}>"


@dataclass(frozen=True)
class Compared:
    test: Test
    bound: int | Name

    def __str__(self) -> str:
        return f"{self.test.value} {self.bound}"

    def __ne__(self, other: object) -> bool:
        """A form is spelt in the plural after a number other than 1, and "at least 1" is singular too."""
        return self.bound != 1 if other == 1 else not self == other


@dataclass(frozen=True)
class Pattern(Said):
    """A sentence in the game's own form, with a `Name` or a `Compared` for each open blank."""

    words: str

    def __str__(self) -> str:
        return self.words


def values_of(blank: Parameter, table: Table[Any]) -> Values:
    return frozenset((NUMBER,) if isinstance(blank, Count) else blank.choices(table))


class Opened(Parameter):
    """A blank that also takes a name that suits it, or a comparison if it is a number."""

    def __init__(self, blank: Parameter, reader: "PatternReader") -> None:
        Parameter.__init__(self, blank.name, blank.fills)
        self.label = blank.label
        self.most_words = blank.most_words + 3 * isinstance(blank, Count)
        self.blank = blank
        self._reader = reader

    def read(self, text: str, table: Table[Any]) -> Any:
        rest, test = split_comparison(fold(text)) if isinstance(self.blank, Count) else (text, None)
        if test and isinstance(bound := self._plain(rest, table), int | Name):
            return Compared(test, bound)
        return self._plain(text, table)

    def _plain(self, text: str, table: Table[Any]) -> object | None:
        if named := NAME.fullmatch(text.rstrip(",.")):
            name = Name(fold(named[1]))
            values = self._reader.values_for(name)
            return name if values is None or values & values_of(self.blank, table) else None
        return None if "<" in text or ">" in text else self.blank.read(text, table)

    def spell(self, value: Any) -> str:
        return str(value) if isinstance(value, Name | Compared) else self.blank.spell(value)

    def phrases(self, table: Table[Any]) -> Sequence[str]:
        names = [str(name) for name in self._reader.known if self._plain(str(name), table)]
        own = (phrase for phrase in self.blank.phrases(table) if phrase not in map(str, table.players))
        return [*names, *own]

    def choices(self, table: Table[Any]) -> Any:
        """One for each phrase."""
        return [self._plain(phrase, table) for phrase in self.phrases(table)]


class OpenedCount(Opened, Count):
    """The word after it is singular or plural, as after any number."""

    def __init__(self, blank: Count, reader: "PatternReader") -> None:
        super().__init__(blank, reader)
        self.range = blank.range


class OpenForm(Form):
    def __init__(self, original: Form, reader: "PatternReader") -> None:
        super().__init__(original.sentence, original.expression, original.implied)
        self.original = original
        self._reader = reader

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(
            self._reader.opened(each) if isinstance(each, Parameter) else each for each in self.original.tokens
        )


class PatternReader:
    """`known` holds what each name that has been used so far can stand for. The table needs a player seated."""

    def __init__(self, table: Table[Any], sentences: Iterable[Sentence]) -> None:
        self.table = table
        self.known: dict[Name, Values] = {}
        self._opened: dict[Parameter, Opened] = {}
        self._forms: list[Form] = []
        self.learn(sentences)

    def learn(self, sentences: Iterable[Sentence]) -> None:
        # A rule names a move itself, and then holds for each shortcut that plays it.
        forms = (form for each in sentences if not (each.stands_for or each.outside_proofs) for form in each.forms)
        self._forms += [OpenForm(form, self) for form in forms]
        # A name that could be a player or something else is a player.
        self._forms.sort(key=lambda form: -self._players_in(form))

    def _players_in(self, form: Form) -> int:
        blanks = (form.sentence.parameters[name] for name in re.findall(r"\{(\w+)\}", form.expression))
        return sum(isinstance(blank, PlayerName) for blank in blanks)

    def opened(self, blank: Parameter) -> Opened:
        opened = OpenedCount(blank, self) if isinstance(blank, Count) else Opened(blank, self)
        return self._opened.setdefault(blank, opened)

    @cached_property
    def _by_label(self) -> Mapping[str, Values]:
        values: dict[str, Values] = {}
        for blank in (*self.table.game.parameters.values(), *self.table.game.house_kit.blanks):
            for label in (blank.name, blank.label.strip("<>")):
                values[label] = values.get(label, frozenset()) | values_of(blank, self.table)
        return values

    def values_for(self, name: Name) -> Values | None:
        """None for a new name of the author's own, which could stand for anything."""
        return self.known.get(name, self._by_label.get(name.word.rstrip("0123456789-")))

    def knows(self, text: str) -> bool:
        """Whether it is a sentence as it stands, with no words taken for a newcomer's name."""
        self.known = {}
        try:
            said = try_reading(_hyphenated(text), self._forms, self.table)
        except InputError:
            return False
        return said is not None and not any(isinstance(value, Newcomer) for value in said.arguments.values())

    def read(self, text: str) -> Said:
        text = _hyphenated(text)
        if re.search("[<>{}]", NAME.sub("", text)) or "<>" in text:
            raise InputError(f'"{text}" has a stray bracket.', "A name stands in angle brackets, like <captain>.")
        said = read(text, self._forms, self.table)
        assert isinstance(said.form, OpenForm)
        return Pattern(said.form.original, said.arguments, str(said))


def _hyphenated(text: str) -> str:
    return NAME.sub(lambda name: f"<{name[1].replace(' ', '-')}>", tidy(text))
