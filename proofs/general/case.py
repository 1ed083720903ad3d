"""Reading a question in general: some facts, then one move. Either may leave a blank open."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house.patterns import NAME, NUMBER, Compared, Name, Pattern, PatternReader, values_of
from engine.core.house_rules import House
from engine.core.parameters import Newcomer, Parameter
from engine.core.reading.builtin_sentences import begin, choose_reading, join
from engine.core.reading.comparisons import split_comparison
from engine.core.reading.expectations import summary
from engine.core.sentences import Kind, Said
from engine.core.table import Table
from engine.core.umpire import Umpire
from engine.games import GAMES

MOST_SENTENCES = 200
_PLAYS = (Kind.MOVE, Kind.EFFECT)


@dataclass(frozen=True)
class Case:
    """`table` has the plain facts set, as `ask` would set them. `opening` chose its game and readings."""

    table: Table[Any]
    opening: tuple[str, ...]
    facts: tuple[Said, ...]
    move: Said

    @property
    def sentences(self) -> tuple[str, ...]:
        """All but the move."""
        return (*self.opening, *map(str, self.facts))


def is_plain(said: Said) -> bool:
    return said.sentence.kind is not Kind.CHECK and not any(
        isinstance(value, Name | Compared) for value in said.arguments.values()
    )


def values_for(name: Name, blank: Parameter, table: Table[Any]) -> Sequence[Any]:
    """<navy> is only a navy, even in a blank that would take any ship."""
    own = table.game.parameters.get(name.word.rstrip("0123456789-"), blank)
    if NUMBER in values_of(blank, table):
        return blank.choices(table)
    return [value for value in blank.choices(table) if value in own.choices(table)] or blank.choices(table)


def read_case(sentences: Sequence[str], house: House, game: Game | None = None) -> Case:
    if len(sentences) > MOST_SENTENCES:
        raise InputError(f"That is more than {MOST_SENTENCES} sentences.", "Give only the facts that matter.")
    umpire = Umpire(GAMES, house, strangers=True)
    opening, heard = list[str](), list[Said]()
    if game and game is not umpire.table.game:
        umpire.begin(game, game.default_variants)
        opening.append(game.opening(game.default_variants))
    for number, sentence in enumerate(sentences, 1):
        try:
            if heard and heard[-1].sentence.kind in _PLAYS:
                raise InputError("Nothing may follow the move.", "Give the facts first, and then one move.")
            said = _read(umpire, sentence)
            if said.sentence.kind is Kind.TALK:
                if _talk(umpire, said, sentence):
                    opening, heard = [], []
                opening.append(str(said))
                continue
            heard.append(said)
            if said.sentence.kind is Kind.FACT and is_plain(said):
                umpire.hear(str(said))
        except InputError as error:
            raise error.at(f"sentence {number}") from None
    if not heard or heard[-1].sentence.kind not in _PLAYS:
        raise InputError("There is no move to judge.", 'End with one, such as "Anne buys 2 Spanish favors".')
    return Case(umpire.table, tuple(opening), tuple(heard[:-1]), heard[-1])


def _talk(umpire: Umpire, said: Said, sentence: str) -> bool:
    """Whether it has cleared the table."""
    if said.sentence.function not in (begin, choose_reading, join):
        raise InputError(f'"{said}" is neither a fact nor a move.', "Give the facts first, and then one move.")
    ruling = umpire.hear(sentence)[0]
    if ruling.turned_down:
        raise InputError(summary(ruling))
    return ruling.opens_game


def _read(umpire: Umpire, sentence: str) -> Said:
    """Whoever it names is seated."""
    said = None
    if not NAME.search(sentence):
        try:
            attempt = umpire.read_attempt(sentence)
        except InputError:
            if not split_comparison(sentence)[1]:
                raise
        else:
            said = attempt.said
            if attempt.anyway or attempt.catching_up or said.sentence.kind is Kind.EXPECTATION:
                raise InputError("That has no meaning in general.", "Give plain facts, and then one plain move.")
    if said is None or (split_comparison(sentence)[1] and _newcomers(said)):
        said = _open(umpire, sentence)
    if said.sentence.kind is Kind.TALK:
        return said
    if said.sentence.introduces and (said.sentence.kind is not Kind.FACT or not is_plain(said)):
        for name in _newcomers(said):
            umpire.table.seat(name)
        umpire.table.cells.commit()
        return _read(umpire, sentence) if _newcomers(said) else said
    met = umpire.meet(said, may_introduce=True)
    return Pattern(met.form, met.arguments, str(said)) if isinstance(said, Pattern) else met


def _newcomers(said: Said) -> list[str]:
    return list(dict.fromkeys(value.name for value in said.arguments.values() if isinstance(value, Newcomer)))


def _open(umpire: Umpire, sentence: str) -> Said:
    table = umpire.table.copy()
    if not table.players:
        # Otherwise <captain> would suit no blank.
        table.seat("<captain>")
    own = (move for move in umpire.house.moves if move.game is table.game)
    return PatternReader(table, (*table.game.sentences, *own)).read(sentence)
