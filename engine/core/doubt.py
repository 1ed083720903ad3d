"""Doubt: a cell that skipped steps could have changed keeps its last value, until it is stated or confirmed.

It lies outside the proofs. `engine.core.judging.weighing` decides when a move has to ask.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from inspect import Parameter, Signature
from itertools import product
from typing import Any

from engine.core.cells import UNKNOWN, Stored, Unsettled
from engine.core.game import Game
from engine.core.markers import narration, settled
from engine.core.pieces import Attribute, Cell, Flag, Option, Piece, Row
from engine.core.sentences import Kind, form
from engine.core.table import Table

DOUBTS = "setup.doubts"

_FAR_MORE = 100
_KINDS: dict[Attribute, "Doubt"] = {}


@lru_cache(maxsize=64)
def _names(stored: Stored) -> frozenset[str]:
    return frozenset(str(stored).split())


def doubted(table: Table[Any]) -> frozenset[str]:
    """The names of the cells that are in doubt."""
    return _names(table.cells.values.get(DOUBTS, ""))


def set_doubted(table: Table[Any], names: Iterable[str]) -> None:
    if (names := frozenset(names)) != doubted(table):
        table.setup.doubts = " ".join(sorted(names))


def settle_what_was_written(table: Table[Any]) -> None:
    """Stating a fact clears its doubt, unless the fact has itself cast it."""
    written, now = table.cells.written, doubted(table)
    before = _names(written[DOUBTS]) if DOUBTS in written else now
    set_doubted(table, now - before.intersection(written))


def doubt_about(attribute: Attribute) -> "Doubt | None":
    return _KINDS.get(attribute)


class Doubt:
    """One thing about a piece that can be in doubt, such as its position. It declares its own sentences.

    `blank` is the parameter that names the piece. The fields in `about` are stated together, and a row cell by cell.
    """

    def __init__(self, game: Game, noun: str, blank: str, *about: Attribute) -> None:
        self.noun = noun
        self.about = about
        _KINDS.update(dict.fromkeys(about, self))
        self._declare(game, blank)

    def cells(self, piece: Piece) -> list[Cell]:
        return [
            piece.cell(attribute, key)
            for attribute in self.about
            if attribute in piece.attributes.values()
            for key in (attribute.keys(piece.table) if isinstance(attribute, Row) else [None])
        ]

    @settled
    def hangs_over(self, piece: Piece) -> bool:
        names = doubted(piece.table)
        return bool(names) and any(cell.name in names and not cell.unknown for cell in self.cells(piece))

    @narration
    def cast_on(self, piece: Piece) -> None:
        known = (cell.name for cell in self.cells(piece) if not cell.unknown)
        set_doubted(piece.table, doubted(piece.table).union(known))

    @narration
    def lift_from(self, piece: Piece) -> None:
        set_doubted(piece.table, doubted(piece.table).difference(cell.name for cell in self.cells(piece)))

    @narration
    def make_sure_of(self, piece: Piece) -> None:
        """Ask now. It is for a result that turns on two doubts together, though on neither alone."""
        if self.hangs_over(piece):
            raise Unsettled(next(cell.name for cell in self.cells(piece) if cell.name in doubted(piece.table)))

    def confirm(self, piece: Piece) -> None:
        """It states each last value again, since a line that is catching up knows its answers by what they write."""
        for cell in self.cells(piece):
            cell.put(cell.stored)

    def confirmation(self, piece: Piece) -> str:
        return f"the {self.noun} of {piece} is not in doubt"

    def in_public(self, piece: Piece) -> str | None:
        """The last value in words that the whole table may see, where its own fact will not do."""
        return None

    def stated_with(self, cell: Cell) -> list[Cell]:
        return [cell] if isinstance(cell.attribute, Row) else self.cells(cell.piece)

    def alternatives(self, cell: Cell) -> Iterator[dict[str, Stored]]:
        """What else the cell, and those stated with it, could hold. A number is tried at 0, and at more."""
        cells = self.stated_with(cell)
        for values in product(*map(_values_of, cells)):
            if any(value != each.stored for each, value in zip(cells, values, strict=True)):
                yield {each.name: value for each, value in zip(cells, values, strict=True)}

    def _declare(self, game: Game, blank: str) -> None:
        names = ("t", game.parameters[blank].fills if blank in game.parameters else blank, "in_doubt")
        signature = Signature([Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in names])

        def understood(*given: Any, **named: Any) -> tuple[Piece, bool]:
            t, subject, in_doubt = signature.bind(*given, **named).args
            return subject if isinstance(subject, Piece) else next(
                p for p in t.board() if p.called == subject
            ), in_doubt

        def state(*given: Any, **named: Any) -> None:
            """What is in doubt keeps its last value, and is asked for when a result turns on it."""
            piece, in_doubt = understood(*given, **named)
            (self.cast_on if in_doubt else self.confirm)(piece)

        def holds(*given: Any, **named: Any) -> bool:
            piece, in_doubt = understood(*given, **named)
            return self.hangs_over(piece) == in_doubt

        state.__name__, vars(state)["__signature__"] = f"{self.noun}_is_in_doubt", signature
        words = f"the {self.noun} of {{{blank}}} is"
        phrasings = form(f"{words} in doubt", in_doubt=True), form(f"{words} not in doubt", in_doubt=False)
        game.declare(Kind.FACT, *phrasings, holds=holds)(state)


def _values_of(cell: Cell) -> Iterable[Stored]:
    field, stored = cell.field, cell.stored
    if stored == UNKNOWN:
        return (stored,)
    if isinstance(field, Option):
        return map(field.encode, field.options(cell.piece.table))
    if isinstance(field, Flag):
        return (False, True)
    assert isinstance(stored, int)
    return (0, stored + 1, stored + _FAR_MORE)
