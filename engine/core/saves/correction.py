"""What is left of an amended entry's difference after the later entries, which stand as they were played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.core.cells import Changes, Stored
from engine.core.judging.judging_again import remembered
from engine.core.reading.cells_to_facts import tell
from engine.core.rulings import Ruling, Verdict, net_changes
from engine.core.saves.entering import with_rulings
from engine.core.saves.entries import Entry, last_move, rulings_of
from engine.core.saves.replay import floored, judge_again, told_if
from engine.core.table import Table, difference
from engine.core.umpire import Umpire

_MOST_TOLD, _MOST_FACTS = 6, 3


@dataclass(frozen=True)
class _Loss:
    """That `amount` of the difference in a cell is gone, and `where` it went. The amount is 0 for all but numbers."""

    cell: str
    amount: int
    where: str


class Correction:
    """`record` is the game as it was played, just after the amended entry, and `amended` is as it should have been.

    Each later act is tried with the difference in place, from the position in which it was really played. So one that
    would go otherwise does not hide what those after it do. A number may fall below nothing on the way, as a debt.
    """

    def __init__(self, record: Umpire, amended: Umpire, secret: bool) -> None:
        self._record, self._secret = record.copy(), secret
        self._at_first = record.copy(), amended.copy()
        # Each cell as it is in the record, and as it would be.
        self._carried = difference(record.table, amended.table)
        self._lost: list[_Loss] = []
        # What was spent or taken that would not have been there. It is lost unless later gains make it good.
        self._debts: dict[str, list[_Loss]] = {}

    def past(self, act: Sequence[Entry]) -> None:
        if not self._carried:
            return
        before, changes = self._record.copy(), net_changes(rulings_of(act))
        self._record.table.cells.apply(changes)
        recent = remembered(before.recent, rulings_of(act))
        self._record.restore(self._record.table.cells.values, last_move(act) or before.last, recent)
        carried, self._carried = self._carried, {}
        together = _tried(act, before, carried)
        for cell, (was, would_be) in carried.items():
            now = _value(self._record.table, cell)
            # Another cell's difference may be all that stands in the way.
            alone = not together and cell in changes and len(carried) > 1
            tried = _tried(act, before, {cell: (was, would_be)}) if alone else together
            if tried:
                after = _value(tried, cell)
            elif _is_cleared(act, before.table, cell):
                after = now
            elif type(was) is int and type(would_be) is int and type(now) is int:
                after = now + would_be - was
            else:
                after = would_be if now == was else now
            if type(was) is int and type(would_be) is int and type(now) is int and type(after) is int:
                # It can shrink, but it neither grows nor turns round.
                after = now + sorted((0, after - now, would_be - was))[1]
                self._count(act, cell, (was, would_be), (now, after), tried)
            elif after == now:
                self._lost.append(_Loss(cell, 0, self._where(act, cell, tried)))
            if after != now:
                self._carried[cell] = (now, after)

    def entry(self, entry: Entry, now: Umpire) -> Entry:
        """The entry that sets what is left of the difference. Its remark says where the rest went."""
        moved = {cell: (old, floored(now.table, cell, old, new)) for cell, (old, new) in self._carried.items()}
        changes = {cell: (old, new) for cell, (old, new) in moved.items() if old != new}
        now.table.cells.apply(changes)
        # Each is a fact that can be said, so that the game still exports as a scenario.
        facts = tell(now.table, changes, asides=True)
        told = set(tell(now.table, changes))
        rulings = [Ruling(Verdict.SET, fact, outcome=(fact,) if fact in told else ()) for fact in facts]
        if changes:
            last = rulings[-1] if rulings else Ruling(Verdict.SET, "")
            rulings[-1:] = [now.naming_laws(replace(last, changes=changes))]
        return with_rulings(replace(entry, remark=self._account()), rulings, now)

    def _count(
        self, act: Sequence[Entry], cell: str, was: tuple[int, int], now: tuple[int, int], tried: Table[Any] | None
    ) -> None:
        """Each pair is the number in the record, and what it would be."""
        gone, debts = abs(was[1] - was[0]) - abs(now[1] - now[0]), self._debts.pop(cell, [])
        owed = 0 if floored(self._record.table, cell, *now) == now[1] else min(0, now[0]) - now[1]
        if gone:
            self._lost += (written_off := _first(debts, gone))
            gone -= sum(each.amount for each in written_off)
            self._lost += [_Loss(cell, gone, self._where(act, cell, tried))] if gone else []
        debts = _first(debts, owed)
        if more := owed - sum(each.amount for each in debts):
            debts.append(_Loss(cell, more, self._where(act, cell, tried)))
        self._debts[cell] = debts

    def _where(self, act: Sequence[Entry], cell: str, tried: Table[Any] | None) -> str:
        """In the act's own words, as they were shown."""
        table, changes = self._record.table, net_changes(rulings_of(act))
        shown = [(entry, ruling) for entry in act for ruling in entry.shown]
        outcome = {fact for _, ruling in shown for fact in ruling.outcome}
        takers = [other for other in changes if _took(table, other, cell, changes, tried)]
        own = [other for other in changes if _owner(table, other) == _owner(table, cell)]
        taken, left = ([fact for fact in tell(table, cells) if fact in outcome] for cells in (takers, own))
        entry = next((each for each in act if any(ruling.changes for ruling in each.rulings)), act[0])
        said = dict.fromkeys(ruling.sentence for _, ruling in shown if ruling.sentence)
        facts = "; ".join([fact for fact in taken or left if fact not in said][:_MOST_FACTS])
        where = f"{'passed on' if taken else 'was used up'} at entry {entry.number} ({'; '.join(said)})"
        return f"{where}, which stands: {facts}" if facts else where

    def _account(self) -> str:
        losses = (*self._lost, *(debt for debts in self._debts.values() for debt in debts))
        told = list(dict.fromkeys(f"{what} {loss.where}." for loss in losses if (what := self._name(loss))))
        more = [f"So did {len(told) - _MOST_TOLD} more."] if len(told) > _MOST_TOLD else []
        return " ".join(told[:_MOST_TOLD] + more)

    def _name(self, loss: _Loss) -> str:
        """Nothing, for a tally that no ruling reports."""
        facts = [next(iter(tell(each.table, [loss.cell], asides=True)), "") for each in self._at_first]
        reported = any(tell(each.table, [loss.cell]) for each in self._at_first)
        if any(map(_is_secret, facts, self._at_first)) or (self._secret and reported):
            return "A difference that is not shown"
        if not reported:
            return ""
        both = ", not ".join(f'"{fact}"' for fact in reversed(facts) if fact) if facts[1] else f'not "{facts[0]}"'
        if not loss.amount:
            return f"The difference ({both})"
        # "Anne has 2 gold" gives "2 gold".
        words = told_if(self._at_first[0].table, loss.cell, loss.amount).split()
        unit = words[len(words) - words[::-1].index(str(loss.amount)) :] if str(loss.amount) in words else []
        return f"The difference of {' '.join((str(loss.amount), *unit))} ({both})"


def _value(table: Table[Any], name: str) -> Stored:
    values = table.cells.values
    return values[name] if name in values else (cell.stored if (cell := table.cell(name)) else None)


def _owner(table: Table[Any], name: str) -> str:
    return cell.piece.id if (cell := table.cell(name)) else ""


def _tried(act: Sequence[Entry], before: Umpire, carried: Changes) -> Table[Any] | None:
    """The table after the act with the difference in place, unless the act would then take another course."""
    umpire = before.copy()
    umpire.table.cells.apply(carried)
    try:
        umpire.restore(umpire.table.cells.values, before.last, before.recent)
        judged = judge_again(act, umpire)[0]
    except (ArithmeticError, AssertionError, LookupError, ValueError):
        # No rule was written for a position with a debt in it.
        return None
    courses = ([(ruling.verdict, ruling.steps) for ruling in rulings_of(entries)] for entries in (act, judged))
    return umpire.table if next(courses) == next(courses) else None


def _is_cleared(act: Sequence[Entry], before: Table[Any], name: str) -> bool:
    """Whether the cell's piece left the table, as a captain does who dies."""
    table = before.copy()
    cell = table.cell(name)
    for ruling in rulings_of(act):
        table.cells.apply(ruling.changes)
        if ruling.opens_game:
            return True
        if not cell or cell.field.kept or not any(other.startswith(f"{cell.piece.id}.") for other in ruling.changes):
            continue
        if all(each.field.kept or each.stored == each.field.start for each in cell.piece.cells()):
            return True
    return False


def _took(table: Table[Any], other: str, name: str, changes: Changes, tried: Table[Any] | None) -> bool:
    """Whether the difference in one cell went into the other: it would have differed too, or it gained the like."""
    cell, taker = table.cell(name), table.cell(other)
    if not cell or not taker or cell.piece.id == taker.piece.id:
        return False
    if tried:
        return _value(tried, other) != taker.stored
    old, new = changes[other]
    return (cell.attribute, cell.key) == (taker.attribute, taker.key) and type(old) is type(new) is int and new > old


def _first(losses: Iterable[_Loss], total: int) -> list[_Loss]:
    """As many as make up that amount, the last perhaps in part."""
    first = []
    for loss in losses:
        if total > 0:
            first.append(replace(loss, amount=min(total, loss.amount)))
        total -= loss.amount
    return first


def _is_secret(fact: str, umpire: Umpire) -> bool:
    return bool(fact and with_rulings(Entry(0, ""), [Ruling(Verdict.SET, fact)], umpire).veiled)
