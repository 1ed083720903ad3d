"""Amending an old entry: what would follow from it, and the two ways to take it into the game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.core.cells import Changes, Stored
from engine.core.entering import hear_all, with_rulings
from engine.core.entries import Deed, Entry, net_changes, rulings_of
from engine.core.prompt import Prompt
from engine.core.replay import Difference, acts, judge_again, shifted
from engine.core.rulings import Ruling, Verdict
from engine.core.table import difference
from engine.core.telling import tell
from engine.core.umpire import Umpire


@dataclass(frozen=True)
class Amendment:
    """`replay` and `correction` are the entries that would take it in. Both lack a number until one is chosen.

    A replay judges every later entry again. A correction leaves them as they were played, and only carries the
    amended entry's own difference forward to the present.
    """

    amended: Entry
    differences: tuple[Difference, ...]
    replay: Entry
    correction: Entry


def amendment(entries: Sequence[Entry], lines: Sequence[str], before: Umpire, now: Umpire) -> Amendment:
    """The first of the entries is given these lines, or none. `before` is the game as it was just before that."""
    old, record = entries[0], before.copy()
    blank = Entry(old.number, "; ".join(lines), remark=old.remark if lines else "", hidden=old.hidden)
    amended = hear_all(Prompt(before), blank, lines)
    # The rest of the amended entry's own act, such as its dice, is part of the amendment.
    own = next(acts(entries))
    replayed, differences = judge_again(own[1:], before) if own[1:] else ([], [])
    replayed.insert(0, amended)
    record.table.cells.apply(net_changes(rulings_of(own)))
    carried = difference(record.table, before.table)
    differences, diverged = [], False
    for act in acts(entries[len(own) :]):
        if before.waiting and not diverged:
            replayed[-1] = with_rulings(replayed[-1], (*replayed[-1].rulings, before.drop()), before)
        judged, found = judge_again(act, before)
        replayed += judged
        differences += [each for each in found if not each.only_bookkeeping]
        record.table.cells.apply(net_changes(rulings_of(act)))
        diverged = diverged or any(each.overturned and each.before.verdict is Verdict.ALLOWED for each in found)
        if not diverged:
            carried = _still_differing(carried, record, before)
    whole = Ruling(Verdict.SET, "", changes=difference(now.table, before.table))
    typed = "" if amended.veiled else amended.typed
    replay = Entry(0, typed, deed=Deed.REPLAY, about=old.number, hidden=old.hidden, replayed=tuple(replayed))
    replay = with_rulings(replay, [replace(whole, outcome=tell(before.table, whole.changes))], before)
    correction = _correction(
        Entry(0, typed, deed=Deed.CORRECTION, about=old.number, hidden=old.hidden), carried, now.copy()
    )
    return Amendment(amended, tuple(differences), replay, correction)


def _still_differing(carried: Changes, record: Umpire, replayed: Umpire) -> Changes:
    """A difference is used up once the two games agree again, as after a death or at a cap."""
    was, would_be = record.table.cells.values, replayed.table.cells.values
    pairs = {cell: (was.get(cell, old), would_be.get(cell, new)) for cell, (old, new) in carried.items()}
    return {cell: (old, new) for cell, (old, new) in pairs.items() if old != new}


def _correction(entry: Entry, carried: Changes, now: Umpire) -> Entry:
    values = now.table.cells.values
    changes: dict[str, tuple[Stored, Stored]] = {}
    for cell, (old, new) in carried.items():
        present = values.get(cell, old)
        # What has changed again since then, such as a position, stays as it is.
        if (present == old or type(present) is type(new) is int) and present != shifted(present, old, new):
            changes[cell] = (present, shifted(present, old, new))
    now.table.cells.apply(changes)
    # Each is a fact that can be said, so that the game still exports as a scenario.
    facts = tell(now.table, changes, asides=True)
    told = set(tell(now.table, changes))
    rulings = [Ruling(Verdict.SET, fact, outcome=(fact,) if fact in told else ()) for fact in facts]
    if changes:
        rulings[-1:] = [now.naming_laws(replace(rulings[-1] if rulings else Ruling(Verdict.SET, ""), changes=changes))]
    return with_rulings(entry, rulings, now)
