"""The state of a table: named cells that can be rolled back, and may be unknown."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, Final, NoReturn, TypeVar

T = TypeVar("T")

# A cell holds exactly what a saved game holds: enums and pieces are kept as words.
Stored = int | bool | str | None
Changes = dict[str, tuple[Stored, Stored]]

UNKNOWN: Final = "?"


class Unsettled(Exception):
    """Rule code needs the value of a cell that nobody has given."""

    def __init__(self, cell: str) -> None:
        self.cell = cell


class UnknownNumber:
    """Survives being added to, and keeps the known sums in `shift`. Any other use asks for the real number."""

    def __init__(self, cell: str, shift: int = 0) -> None:
        self.cell, self.shift = cell, shift

    def __add__(self, other: object) -> "UnknownNumber":
        return UnknownNumber(self.cell, self.shift + other) if isinstance(other, int) else self

    def __sub__(self, other: object) -> "UnknownNumber":
        return self + -other if isinstance(other, int) else self

    def __rsub__(self, _: object) -> "UnknownNumber":
        return UnknownNumber(self.cell)

    def _ask(self, *_: object) -> NoReturn:
        raise Unsettled(self.cell)

    __radd__ = __add__
    __bool__ = __index__ = __hash__ = __format__ = __str__ = __neg__ = __abs__ = _ask
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _ask
    __mul__ = __rmul__ = __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _ask


class Cells:
    """Holds only what was ever written; every other cell has its field's starting value."""

    def __init__(self, values: dict[str, Stored] | None = None) -> None:
        self.values = dict(values or {})
        self._before: dict[str, Stored] = {}

    def put(self, cell: str, value: Stored, start: Stored) -> None:
        self._before.setdefault(cell, self.values.get(cell, start))
        self.values[cell] = value

    @property
    def written(self) -> Mapping[str, Stored]:
        """The cells written since the last commit, with what each held before."""
        return self._before

    def may_hold(self, prefix: str) -> bool:
        return any(name.startswith(prefix) for name in self.values)

    def recall(self, question: Hashable, find: Callable[[], T]) -> T:
        """What `find` gives, which may only read. Cells that watch their reads can keep it for when those recur."""
        return find()

    def commit(self) -> Changes:
        """Keep everything written since the last commit, and say what really changed."""
        before, self._before = self._before, {}
        return {cell: (old, self.values[cell]) for cell, old in before.items() if old != self.values[cell]}

    def roll_back(self) -> None:
        self.values.update(self._before)
        self._before = {}

    def apply(self, changes: Changes) -> None:
        self.values.update({cell: new for cell, (_, new) in changes.items()})


class WatchedValues(dict[str, Stored]):
    """Notes the cells that are read, in order, unless they are among those `written`."""

    def __init__(self, values: dict[str, Stored]) -> None:
        super().__init__(values)
        self.read: dict[str, None] = {}
        self.written: set[str] = set()

    def get(self, cell: str, start: Any = None) -> Any:
        if cell not in self.written:
            self.read[cell] = None
        return self[cell] if cell in self else start  # noqa: SIM401


def reversal(changes: Changes) -> Changes:
    return {cell: (new, old) for cell, (old, new) in changes.items()}
