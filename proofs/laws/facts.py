"""A law made of the game's own sentences: that some facts never hold together."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from engine.core.cells import Unsettled
from engine.core.clauses import Variant
from engine.core.errors import InputError
from engine.core.house.conditions import Cast, Conditions
from engine.core.house.patterns import NAME, Compared, Name, OpenForm, PatternReader
from engine.core.house.scope import Scope
from engine.core.house_rules import NO_HOUSE, House
from engine.core.pieces import Player
from engine.core.reading.cells_to_facts import holds
from engine.core.reading.comparisons import compare
from engine.core.reading.expectations import summary
from engine.core.reading.reader import read
from engine.core.sentences import Kind, Said
from engine.core.table import Table
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws import book_of
from proofs.laws.law import Law

MOST_FACTS = 50
MOST_NAMES = 4


@dataclass(eq=False)
class Never:
    """A predicate on games with just these `variants`. The `names` stand for any players, or else for themselves."""

    __name__ = "never"
    sentences: tuple[str, ...]
    facts: tuple[Said, ...]
    conditions: Conditions
    names: tuple[str, ...]
    variants: tuple[Variant, ...]
    anyone: bool = True

    def __call__(self, table: Table[Any]) -> bool:
        if self.variants == table.switches:
            for cast in self.casts(table):
                with suppress(Unsettled):
                    if self.conditions.holds(table, cast):
                        return False
        return True

    def casts(self, table: Table[Any]) -> Iterator[Cast]:
        every = permutations(table.players, len(self.names))
        return (cast for cast in every if self.anyone or tuple(map(str, cast)) == self.names)

    def checks(self, table: Table[Any]) -> Iterator[str]:
        """The facts as a scenario can check them at a table where they hold: "at least 2" becomes the number."""
        for fact in self.facts:
            said = read(str(_plain(fact)), fact.sentence.forms, table)
            for blank in fact.form.blanks:
                if isinstance(wanted := fact.arguments[blank.fills], Compared):
                    numbers = (n for n in blank.choices(table) if compare(wanted.test, n, wanted.bound))
                    ways = (Said(said.form, {**said.arguments, blank.fills: n}) for n in numbers)
                    said = next((way for way in ways if holds(table, way)), said)
            yield str(said)


def never(sentences: Sequence[str], house: House = NO_HOUSE) -> Law:
    """The sentences may open with "a game of ..."."""
    if len(sentences) > MOST_FACTS:
        raise InputError(f"That is more than {MOST_FACTS} sentences.", "Ask about fewer facts at once.")
    umpire, facts = Umpire(GAMES, house, strangers=True), list[Said]()
    for number, sentence in enumerate(sentences, 1):
        try:
            facts += _heard(umpire, sentence, first=number == 1)
        except InputError as error:
            raise error.at(f"sentence {number}") from None
    table = umpire.table
    if not facts:
        raise InputError("There is no fact to ask about.", "Give the facts that should hold, each in quotes.")
    if len(table.players) > MOST_NAMES:
        raise InputError(f"That names {len(table.players)} players.", f"Name at most {MOST_NAMES}.")
    roles = {player: Name(f"seat{player.word}") for player in table.players}
    reader = PatternReader(table, table.game.sentences)
    scope = Scope(reader, first=tuple(roles.values()))
    for fact in facts:
        arguments = {name: roles[v] if isinstance(v, Player) else v for name, v in fact.arguments.items()}
        scope.require(OpenForm(fact.form, reader).spell(arguments))
    variants = table.switches
    predicate = Never(tuple(sentences), tuple(facts), scope.conditions(), tuple(map(str, roles)), variants)
    predicate.__doc__ = "These facts never hold together."
    return Law(book_of(table.game), "can", predicate)


def _heard(umpire: Umpire, sentence: str, first: bool) -> list[Said]:
    """A fact seats whomever it names."""
    if name := NAME.search(sentence):
        raise InputError(f"{name[0]} names nothing here.", "Give a name, such as Anne, or the thing itself.")
    reader = PatternReader(umpire.table, umpire.table.game.sentences)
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
