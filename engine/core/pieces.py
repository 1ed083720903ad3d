"""Pieces, and the typed fields that put their cells behind ordinary attributes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, Self, TypeVar, cast, overload

from engine.core.cells import UNKNOWN, Stored, UnknownNumber, Unsettled
from engine.core.clauses import Module, Variant
from engine.core.loading import Declared
from engine.core.markers import narration, settled

if TYPE_CHECKING:
    from engine.core.table import Table


class Worded(Protocol):
    @property
    def word(self) -> str:
        """The stable name under which a saved game knows this."""


class Named(Enum):
    """An enum whose value is shown to people and whose name is saved."""

    def __init__(self, *_: object) -> None:
        self.word = self._name_.lower()

    def __str__(self) -> str:
        return str(self._value_)


V = TypeVar("V")
K = TypeVar("K", bound=Worded)
N = TypeVar("N", bound=Named)
P = TypeVar("P", bound="Player")


class Field(Generic[V]):
    """One cell on each piece of a kind.

    `start` is also the cell's value in every save that never wrote it, so it must never change.
    `kept` cells outlive `Piece.reset`. `vague` cells are unknown for a player who was only named.
    """

    def __init__(self, start: Stored, *, kept: bool = False, vague: bool = False) -> None:
        self.start = start
        self.kept = kept
        self.vague = vague
        self.name = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, piece: None, owner: type) -> Self: ...
    @overload
    def __get__(self, piece: Piece, owner: type) -> V: ...
    def __get__(self, piece: Piece | None, owner: type) -> Self | V:
        return self if piece is None else self.read(piece.table, f"{piece.id}.{self.name}")

    def __set__(self, piece: Piece, value: V) -> None:
        self.write(piece.table, f"{piece.id}.{self.name}", value)

    def read(self, table: Table[Any], cell: str) -> V:
        stored = table.cells.values.get(cell, self.start)
        if stored == UNKNOWN:
            raise Unsettled(cell)
        return self.decode(table, stored)

    def write(self, table: Table[Any], cell: str, value: V) -> None:
        table.cells.put(cell, self.encode(value), self.start)

    def decode(self, table: Table[Any], stored: Stored) -> V:
        return cast(V, stored)

    def encode(self, value: V) -> Stored:
        return cast(Stored, value)


class Text(Field[str]):
    """A word that no rule changes, such as a name."""

    def __init__(self) -> None:
        super().__init__("", kept=True)


class Flag(Field[bool]):
    def __init__(self, start: Stored = False, *, kept: bool = False, vague: bool = False) -> None:
        super().__init__(start, kept=kept, vague=vague)


class Number(Field[int]):
    """An integer. It has no bounds of its own: keeping it in range is for rules to do and laws to prove.

    `usual` is where a search for a game looks when the number is unknown.
    """

    def __init__(self, start: Stored = 0, *, kept: bool = False, vague: bool = False, usual: range = range(1)) -> None:
        super().__init__(start, kept=kept, vague=vague)
        self.usual = usual

    def read(self, table: Table[Any], cell: str) -> int:
        stored = table.cells.values.get(cell, self.start)
        return cast(int, UnknownNumber(cell) if stored == UNKNOWN else stored)

    def write(self, table: Table[Any], cell: str, value: int | UnknownNumber) -> None:
        if not isinstance(value, UnknownNumber):
            table.cells.put(cell, value, self.start)
        elif table.cells.values.get(cell, self.start) != UNKNOWN:
            # Ask, so that one unknown number does not spoil a known one.
            raise Unsettled(value.cell)
        elif value.cell == cell:
            table.hearing.shifts[cell] = table.hearing.shifts.get(cell, 0) + value.shift


class Option(Field[V]):
    """One of a few things."""

    def options(self, table: Table[Any]) -> Sequence[V]:
        raise NotImplementedError


class Choice(Option[N]):
    def __init__(self, kind: type[N], start: N | None = None, *, kept: bool = False) -> None:
        super().__init__(UNKNOWN if start is None else start.word, kept=kept)
        self._by_word = {member.word: member for member in kind}

    def options(self, table: Table[Any]) -> Sequence[N]:
        return tuple(self._by_word.values())

    def decode(self, table: Table[Any], stored: Stored) -> N:
        return self._by_word[cast(str, stored)]

    def encode(self, value: N) -> Stored:
        return value.word


class Someone(Option[P | None]):
    """A player, or nobody."""

    def __init__(self) -> None:
        super().__init__(None)

    def options(self, table: Table[Any]) -> Sequence[P | None]:
        return (None, *table.players)

    def decode(self, table: Table[Any], stored: Stored) -> P | None:
        return None if stored is None else cast(P, table.seats[int(stored) - 1])

    def encode(self, value: P | None) -> Stored:
        return None if value is None else value.word


class Which(Option[K | None]):
    """One of some pieces, or none."""

    def __init__(self, pieces: Callable[[Any], Sequence[K]]) -> None:
        super().__init__(None)
        self._pieces = pieces

    def options(self, table: Table[Any]) -> Sequence[K | None]:
        return (None, *self._pieces(table))

    def decode(self, table: Table[Any], stored: Stored) -> K | None:
        return None if stored is None else next(each for each in self._pieces(table) if each.word == stored)

    def encode(self, value: K | None) -> Stored:
        return None if value is None else value.word


class Row(Generic[K, V]):
    """One cell for each key: `captain.bounties[nation]`."""

    def __init__(self, keys: Sequence[K] | Callable[[Table[Any]], Sequence[K]], each: Field[V]) -> None:
        self._keys = keys
        self.each = each
        self.name = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, piece: None, owner: type) -> Self: ...
    @overload
    def __get__(self, piece: Piece, owner: type) -> RowOf[K, V]: ...
    def __get__(self, piece: Piece | None, owner: type) -> Self | RowOf[K, V]:
        return self if piece is None else RowOf(self, piece)

    def keys(self, table: Table[Any]) -> Sequence[K]:
        return self._keys(table) if callable(self._keys) else self._keys


class RowOf(Generic[K, V]):
    """One piece's cells in a row."""

    __slots__ = ("piece", "row")

    def __init__(self, row: Row[K, V], piece: Piece) -> None:
        self.row = row
        self.piece = piece

    def cell(self, key: K) -> str:
        if key not in self.row.keys(self.piece.table):
            raise KeyError(key)
        return f"{self.piece.id}.{self.row.name}.{key.word}"

    def __getitem__(self, key: K) -> V:
        return self.row.each.read(self.piece.table, self.cell(key))

    def __setitem__(self, key: K, value: V) -> None:
        self.row.each.write(self.piece.table, self.cell(key), value)


Attribute = Field[Any] | Row[Any, Any]


class Cell:
    """Where a cell sits: on which piece, behind which attribute, and under which key of a row."""

    def __init__(self, piece: Piece, attribute: Attribute, key: Any = None) -> None:
        self.piece = piece
        self.attribute = attribute
        self.key = key
        if isinstance(attribute, Row):
            self.name, self.field = RowOf(attribute, piece).cell(key), attribute.each
        else:
            self.name, self.field = f"{piece.id}.{attribute.name}", attribute

    @property
    def stored(self) -> Stored:
        return self.piece.table.cells.values.get(self.name, self.field.start)

    @property
    def unknown(self) -> bool:
        return self.stored == UNKNOWN

    def put(self, stored: Stored) -> None:
        self.piece.table.cells.put(self.name, stored, self.field.start)


class Piece:
    """Something on the table that has state: a captain, a port, the battle."""

    attributes: ClassVar[dict[str, Attribute]] = {}
    _facets: ClassVar[Declared[dict[str, Attribute]]]

    def __init_subclass__(cls, of: type[Piece] | tuple[type[Piece], ...] = ()) -> None:
        own = {name: value for name, value in vars(cls).items() if isinstance(value, Field | Row)}
        if not of:
            cls.attributes = {**cls.attributes, **own}
        for kind in of if isinstance(of, tuple) else (of,):
            if clashes := own.keys() & kind.attributes.keys():
                raise TypeError(f"{kind.__name__} already has {clashes}")
            kind.add_facet(own)

    @classmethod
    def add_facet(cls, attributes: dict[str, Attribute]) -> None:
        """Cells are reset, and so told, in the declared order of the facets' files."""
        if "_facets" not in vars(cls):
            cls._facets = Declared()
        cls._facets.add(attributes)
        for facet in cls._facets[cls._facets.index(attributes) :]:
            for name, attribute in facet.items():
                cls.attributes.pop(name, None)
                cls.attributes[name] = attribute

    def __init__(self, table: Table[Any], id: str) -> None:
        self.table = table
        self.id = id

    @property
    def called(self) -> object:
        """What stands for this piece in a sentence."""
        return self

    def is_news(self, attribute: Attribute) -> bool:
        """Whether a ruling should report a change to this."""
        return True

    def settling_the_rest(self, attribute: Attribute) -> str:
        """A sentence that gives these cells and their like, where they are unknown."""
        return ""

    def cell(self, attribute: Attribute, key: Any = None) -> Cell:
        return Cell(self, attribute, key)

    @settled
    def knows(self, attribute: Attribute, key: Any = None) -> bool:
        """Whether a cell, or with no key a whole row, can be read without asking.

        The prover takes the answer from an empty table, so rules use this only of cells that start known.
        """
        keys: Iterable[Any] = attribute.keys(self.table) if isinstance(attribute, Row) and key is None else [key]
        return not any(self.cell(attribute, each).unknown for each in keys)

    @narration
    def forget(self, field: Field[Any]) -> None:
        self.cell(field).put(UNKNOWN)

    def cells(self) -> Iterator[Cell]:
        for attribute in self.attributes.values():
            keys: Iterable[Any] = attribute.keys(self.table) if isinstance(attribute, Row) else [None]
            yield from (self.cell(attribute, key) for key in keys)

    def fleeting_cells(self) -> list[Cell]:
        return [cell for cell in self.cells() if not cell.field.kept]

    def reset(self) -> None:
        # Most cells have never been written, and laying them all out is slow.
        if self.table.cells.may_hold(f"{self.id}."):
            for cell in self.fleeting_cells():
                if cell.stored != cell.field.start:
                    cell.put(cell.field.start)


class Facet(Piece):
    """A variant's own cells on another piece: `class Investor(Facet, of=Captain)`, then `Investor(anne)`."""

    def __init__(self, piece: Piece) -> None:
        self.table, self.id = piece.table, piece.id


class Player(Piece):
    """A seat at the table. It is taken once it has a name."""

    name = Text()
    house_counters = Row[Any, int](lambda table: table.house.counters.get("player", ()), Number(kept=True))
    house_cards = Row[Any, int](lambda table: table.house.counters.get("card", ()), Number(kept=True))
    # What earlier play could have changed, each with the sentence that settles its group. See `reading.joining`.
    history: ClassVar[dict[Attribute, str]] = {}
    # The part of the game without which there is no such history.
    history_needs: ClassVar[Mapping[Attribute, Variant | Module]] = {}

    def __init__(self, table: Table[Any], seat: int) -> None:
        super().__init__(table, f"player.{seat}")
        self.number = seat
        self.word = str(seat)
        self.name_cell = f"{self.id}.name"

    def __str__(self) -> str:
        return self.name

    def sit_down(self, name: str) -> None:
        self.name = name

    def join_by_name(self) -> None:
        """Be at the table with no history, and the `vague` cells unknown, as when a question only names this player."""
        for cell in self.cells():
            if cell.field.vague:
                cell.put(UNKNOWN)

    def join_as_stranger(self) -> None:
        """Be in a game that is under way, with a `history` that nobody has given."""
        self.join_by_name()
        for cell in self.cells():
            if cell.attribute in self.history and self._is_in_the_game(cell):
                cell.put(UNKNOWN)

    def _is_in_the_game(self, cell: Cell) -> bool:
        part = self.history_needs.get(cell.attribute) or self.table.game.components.get(cell.key)
        return self.table.playing(part) if isinstance(part, Variant) else self.table.has(part)

    def settling_the_rest(self, attribute: Attribute) -> str:
        return self.history.get(attribute, "").format(captain=self)
