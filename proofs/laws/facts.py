"""A law made of the game's own sentences: that some facts never hold together."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import Any

from engine.core.cells import UNKNOWN, Unsettled
from engine.core.clauses import Variant
from engine.core.errors import InputError
from engine.core.house.conditions import Cast, Conditions, Differs, Role
from engine.core.house.patterns import NAME, Compared, Name, OpenForm, PatternReader
from engine.core.house.scope import Scope
from engine.core.house_rules import NO_HOUSE, House
from engine.core.parameters import Newcomer, PlayerName
from engine.core.pieces import Player, Row
from engine.core.reading.cells_to_facts import holds
from engine.core.reading.comparisons import compare
from engine.core.reading.expectations import summary
from engine.core.reading.reader import read
from engine.core.sentences import Kind, Said, Sentence
from engine.core.table import Table
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws import book_of
from proofs.laws.law import Law

MOST_FACTS = 50
MOST_NAMES = 4

_SOME = "some ?(?:one|body)|any ?(?:one|body)"
_NONE = "nobody|no[ -]?one|no (?:captain|player)"
_EVERY = "every ?(?:one|body|captain|player)|each (?:captain|player)"
_QUANTIFIED = re.compile(rf"\s*(?:(?P<some>{_SOME})|(?P<none>{_NONE})|(?P<every>{_EVERY}))\b(?P<rest>.*)", re.I | re.S)
# Whom a fact about everyone is read of. No player is likely to have a name near it.
_STAND_IN = "Qyxzt"


@dataclass(frozen=True)
class Fact:
    """It is about `some`, `none` or `every` one of the players, or else about those whom it names."""

    said: Said
    about: str = ""

    def __str__(self) -> str:
        word = {"some": "somebody", "none": "nobody", "every": "everyone"}.get(self.about, "")
        return str(self.said).replace(_STAND_IN, word)


@dataclass(eq=False)
class Never:
    """A predicate on games with just these `variants`. The `names` stand for any players, or else for themselves.

    `parts` are the conditions of each fact. Those that are `dealt` have none, since they can be so at any time.
    The games in question never play the forms that are `barred`.
    """

    __name__ = "never"
    sentences: tuple[str, ...]
    facts: tuple[Fact, ...]
    parts: tuple[Conditions, ...]
    dealt: tuple[Said, ...]
    names: tuple[str, ...]
    variants: tuple[Variant, ...]
    barred: frozenset[str] = frozenset()
    anyone: bool = True

    def __call__(self, table: Table[Any]) -> bool:
        if self.variants != table.switches or len(table.players) < min(2, table.seat_count):
            return True
        return all(self.met(table, cast) < len(self.parts) for cast in self.casts(table))

    @cached_property
    def conditions(self) -> Conditions:
        return Conditions(self.parts)

    def met(self, table: Table[Any], cast: Cast) -> int:
        """How many of the parts are known to hold."""
        count = 0
        for part in self.parts:
            with suppress(Unsettled):
                count += part.holds(table, cast)
        return count

    def casts(self, table: Table[Any]) -> Iterator[Cast]:
        every = permutations(table.players, len(self.names))
        return (cast for cast in every if self.anyone or tuple(map(str, cast)) == self.names)

    def checks(self, table: Table[Any]) -> Iterator[str]:
        """The facts as a scenario can check them at a table where they hold: "at least 2" becomes the number."""
        for each in self.facts:
            for player in table.players if each.about else (None,):
                said = _checked(each.said, str(player), table)
                with suppress(Unsettled):
                    if each.about != "none" and (not each.about or holds(table, said)):
                        yield str(said)


def by_name(law: Law) -> Law:
    """The same law of just the players whom it names, since a game that is shown should use their names."""
    return replace(law, predicate=replace(law.predicate, anyone=False)) if isinstance(law.predicate, Never) else law


def barred_by(law: Law) -> frozenset[str]:
    """The expressions of the forms that the law's games never play."""
    return law.predicate.barred if isinstance(law.predicate, Never) else frozenset()


def _checked(fact: Said, stand_in: str, table: Table[Any]) -> Said:
    said = read(str(_plain(fact)).replace(_STAND_IN, stand_in), fact.sentence.forms, table)
    for blank in fact.form.blanks:
        if isinstance(wanted := fact.arguments[blank.fills], Compared):
            numbers = (n for n in blank.choices(table) if compare(wanted.test, n, wanted.bound))
            ways = (Said(said.form, {**said.arguments, blank.fills: n}) for n in numbers)
            said = next((way for way in ways if holds(table, way)), said)
    return said


def never(sentences: Sequence[str], house: House = NO_HOUSE, barred: Collection[str] = ()) -> Law:
    """The sentences may open with "a game of ..."."""
    if len(sentences) > MOST_FACTS:
        raise InputError(f"That is more than {MOST_FACTS} sentences.", "Ask about fewer facts at once.")
    umpire, facts = Umpire(GAMES, house, strangers=True), list[Fact]()
    for number, sentence in enumerate(sentences, 1):
        try:
            text, about = _about_whom(umpire, sentence)
            facts += (Fact(said, about) for said in _heard(umpire, text, first=number == 1))
        except InputError as error:
            message, hint = (each.replace(_STAND_IN, "somebody") for each in (error.message, error.hint))
            raise InputError(message, hint).at(f"sentence {number}") from None
    table, book = umpire.table, book_of(umpire.table.game)
    named = [player for player in table.players if player.name != _STAND_IN]
    if not facts:
        raise InputError("There is no fact to ask about.", "Give the facts that should hold, each in quotes.")
    if len(named) > MOST_NAMES:
        raise InputError(f"That names {len(named)} players.", f"Name at most {MOST_NAMES}.")
    roles = {player: Name(f"seat{player.word}") for player in named}
    facts = list({str(fact): fact for fact in facts}.values())
    topics = Counter(map(_topic, facts))
    dealt = [fact for fact in facts if not fact.about and book.is_dealt(fact.said) and topics[_topic(fact)] == 1]
    parts = tuple(_conditions(fact, table, roles) for fact in facts if fact not in dealt)
    given, names = tuple(_plain(fact.said) for fact in dealt), tuple(map(str, roles))
    predicate = Never(tuple(sentences), tuple(facts), parts, given, names, table.switches, frozenset(barred))
    predicate.__doc__ = "These facts never hold together."
    return Law(book, "can", predicate)


def _topic(fact: Fact) -> tuple[object, ...]:
    """Two facts on one topic may contradict each other."""
    sentence = fact.said.sentence
    finders = sentence.argument_names[: -len(sentence.about)]
    return (sentence, *(str(fact.said.arguments.get(name)) for name in finders))


def _about_whom(umpire: Umpire, sentence: str) -> tuple[str, str]:
    """Some of the game's own sentences start with "nobody"."""
    if not (found := _QUANTIFIED.fullmatch(sentence)):
        return sentence, ""
    with suppress(InputError):
        if not any(isinstance(value, Newcomer) for value in umpire.read(sentence)[0].arguments.values()):
            return sentence, ""
    return _STAND_IN + found["rest"], next(each for each in ("some", "none", "every") if found[each])


def _conditions(fact: Fact, table: Table[Any], roles: Mapping[Player, Name]) -> Conditions:
    reader = PatternReader(table, table.sentences)
    scope, said = Scope(reader, first=tuple(roles.values())), fact.said
    arguments = {k: roles.get(v, Name("captain")) if isinstance(v, Player) else v for k, v in said.arguments.items()}
    # Or a name that a cell holds would stand for whoever is in that cell.
    anyone = next(each for each in table.game.parameters.values() if isinstance(each, PlayerName))
    for place, role in enumerate(roles.values()):
        if role in arguments.values():
            scope.bind(role, Role(place), anyone)
    scope.require(OpenForm(said.form, reader).spell(arguments))
    if (alive := book_of(table.game).alive) and _goes_with_the_captain(said.sentence):
        for name in (value for value in arguments.values() if isinstance(value, Name)):
            scope.require(alive.format(name))
    some = scope.conditions(inverted=fact.about == "none")
    if fact.about != "every":
        return some
    others = tuple(test for test in some.tests if isinstance(test, Differs))
    fails = Conditions(tuple(test for test in some.tests if test not in others), inverted=True)
    return Conditions((*others, fails), some.blanks, inverted=True)


def _goes_with_the_captain(fact: Sentence) -> bool:
    """Whether it may read a cell that a death makes unknown."""
    fields = (each.each if isinstance(each, Row) else each for each in fact.about)
    return any(field.start == UNKNOWN and not field.kept for field in fields) or not fact.about


def _heard(umpire: Umpire, sentence: str, first: bool) -> list[Said]:
    """A fact seats whomever it names."""
    if name := NAME.search(sentence):
        raise InputError(f"{name[0]} names nothing here.", "Give a name, such as Anne, or the thing itself.")
    reader = PatternReader(umpire.table, umpire.table.sentences)
    try:
        said: Said = reader.read(sentence)
    except InputError:
        said = umpire.read(sentence)[0]
    if said.sentence.kind in (Kind.MOVE, Kind.EFFECT):
        raise InputError(f'"{said}" happens; it is not a fact.', 'Say what would hold after it, or put it to "ask".')
    if said.sentence.kind in (Kind.FACT, Kind.CHECK):
        umpire.hear(str(_plain(said)), checking=True)
        return [reader.read(sentence)]
    ruling = umpire.hear(sentence)[0] if first and "game" in said.arguments else None
    if ruling and ruling.turned_down:
        raise InputError(summary(ruling))
    if not (ruling and ruling.opens_game):
        hint = 'Only the first sentence may be "a game of ...", and a reading goes in a house-rule file.'
        raise InputError(f'"{said}" is not a fact.', hint)
    return []


def _plain(fact: Said) -> Said:
    return Said(fact.form, {k: v.bound if isinstance(v, Compared) else v for k, v in fact.arguments.items()})
