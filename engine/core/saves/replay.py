"""Judging old entries again, with the dice as they fell, to see which rulings would differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.core.cells import Stored
from engine.core.errors import InputError
from engine.core.judging.judging_again import remembered
from engine.core.prompt.prompt import Prompt
from engine.core.reading.cells_to_facts import tell
from engine.core.rulings import Ruling, Verdict
from engine.core.saves.entering import hear_all, with_rulings
from engine.core.saves.entries import Entry, EntryKind, last_move, rulings_of
from engine.core.table import Table
from engine.core.umpire import Umpire


@dataclass(frozen=True)
class Difference:
    """A ruling of entry `number` and what it would be, both fit to show. If there is no `after`, `why` says why."""

    number: int
    before: Ruling
    after: Ruling | None
    why: str = ""
    # It differs only in cells that one of the two rulings does not write.
    in_other_cells: bool = False

    @property
    def overturned(self) -> bool:
        return self.after is None or self.after.verdict is not self.before.verdict

    @property
    def only_bookkeeping(self) -> bool:
        """Nothing that a ruling reports is different."""
        return self.after is not None and not self.overturned and set(self.after.outcome) == set(self.before.outcome)


def acts(entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    """A move is grouped with the entries that answer its questions."""
    act: list[Entry] = []
    for entry in entries:
        act.append(entry)
        if _fate(act) != Verdict.DEPENDS:
            yield act
            act = []
    yield from [act] if act else []


def _fate(act: Sequence[Entry]) -> str:
    return next((entry.fate for entry in reversed(act) if entry.fate), "")


def judge_again(act: Sequence[Entry], umpire: Umpire) -> tuple[list[Entry], list[Difference]]:
    """What was never played stays unplayed, and a move that lacks its dice is dropped: none is ever rolled."""
    start, fate = umpire.copy(), _fate(act)
    judged, why = [], ""
    for entry in act:
        try:
            judged.append(_again(entry, umpire))
        except InputError as error:
            judged.append(replace(entry, rulings=(), veiled=()))
            why = why or ("It could not be played." if entry.veiled else error.message)
    asked = umpire.waiting.question if umpire.waiting and fate != Verdict.DEPENDS else None
    if asked:
        why = f"It would wait for what was never given: {asked.text}"
        judged[-1] = with_rulings(judged[-1], (*judged[-1].rulings, umpire.drop()), umpire)
    differences = list(_differences(act, judged, why))
    if fate not in (Verdict.ALLOWED, Verdict.DEPENDS) and _played(judged) > _played(act):
        umpire.restore(start.table.cells.values, start.last, start.recent)
        judged = [_as_recorded(entry, umpire) for entry in act]
        differences = [replace(each, why="It was not played then, so it stays unplayed.") for each in differences]
    return judged, differences


def _again(entry: Entry, umpire: Umpire) -> Entry:
    if entry.deed is EntryKind.SAID:
        # The lines are kept whole even if one is refused, in case a later amendment lets it through.
        return replace(hear_all(Prompt(umpire), entry, entry.lines), lines=entry.lines, fate=entry.fate)
    return _as_recorded(entry, umpire)


def _as_recorded(entry: Entry, umpire: Umpire) -> Entry:
    """Its changes are made again from where the table now stands, with no judging."""
    values, rulings = umpire.table.cells.values, []
    for ruling in entry.rulings:
        changes = {}
        for cell, (old, new) in ruling.changes.items():
            now = values.get(cell, old)
            stated = ruling.verdict is Verdict.SET and entry.lines
            changes[cell] = (now, new if stated else _shifted(umpire.table, cell, now, old, new))
        umpire.table.cells.apply(changes)
        rulings.append(replace(ruling, changes=changes))
    umpire.restore(values, last_move([entry]) or umpire.last, remembered(umpire.recent, rulings))
    return replace(entry, rulings=tuple(rulings))


def _shifted(table: Table[Any], cell: str, now: Stored, old: Stored, new: Stored) -> Stored:
    """A number moves by as much as it did before; anything else takes the new value."""
    if type(now) is int and type(old) is int and type(new) is int:
        return floored(table, cell, new, now + new - old)
    return new


def floored(table: Table[Any], cell: str, recorded: Stored, value: Stored) -> Stored:
    """A number stops at nothing, or at what was recorded if that is less, unless its fact can say a negative one."""
    if type(value) is int and value < 0 and not told_if(table, cell, value):
        return max(value, min(0, recorded) if type(recorded) is int else 0)
    return value


def told_if(table: Table[Any], cell: str, value: Stored) -> str:
    """The fact that would hold if the cell had this value, if there is one."""
    other = table.copy()
    other.cells.values[cell] = value
    return next(iter(tell(other, [cell], asides=True)), "")


def _played(entries: Sequence[Entry]) -> int:
    return sum(ruling.verdict is Verdict.ALLOWED for ruling in rulings_of(entries))


def _settled(entries: Sequence[Entry]) -> list[tuple[int, Ruling, Ruling]]:
    return [
        (entry.number, ruling, shown)
        for entry in entries
        for ruling, shown in zip(entry.rulings, entry.shown, strict=True)
        if ruling.on_a_move and ruling.verdict not in (Verdict.DEPENDS, Verdict.DROPPED)
    ]


def _differences(act: Sequence[Entry], judged: Sequence[Entry], why: str) -> Iterator[Difference]:
    before, after = _settled(act), _settled(judged)
    for at, (number, ruling, shown) in enumerate(before):
        if at >= len(after):
            yield Difference(number, shown, None, why or "An earlier part of the line would be refused.")
        elif _effect(ruling) != _effect(after[at][1]):
            was, now = _effect(ruling)[1], _effect(after[at][1])[1]
            agree = all(was[cell] == now[cell] for cell in was.keys() & now.keys())
            yield Difference(number, shown, after[at][2], in_other_cells=agree)
    if len(after) > len(before) and (unplayed := last_move(act, shown=True)):
        yield Difference(after[-1][0], unplayed, after[-1][2])
    elif why and not before and any(entry.rulings for entry in act):
        lost = next(entry for entry in act if entry.rulings)
        yield Difference(lost.number, lost.shown[0], None, why)


def _effect(ruling: Ruling) -> tuple[Verdict, dict[str, object]]:
    """Gaining 3 gold is the same ruling whatever the purse held."""
    changes = ruling.changes.items()
    return ruling.verdict, {
        cell: new - old if type(old) is int and type(new) is int else new for cell, (old, new) in changes
    }
