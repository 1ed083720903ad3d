"""Amending an old entry: what would follow from it, and the two ways to take it into the game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.core.judging.judging_again import remembered
from engine.core.prompt.prompt import Prompt
from engine.core.reading.cells_to_facts import tell
from engine.core.rulings import Ruling, Verdict, net_changes
from engine.core.saves.correction import Correction
from engine.core.saves.entering import hear_all, with_rulings
from engine.core.saves.entries import Entry, EntryKind, last_move, rulings_of
from engine.core.saves.replay import Difference, acts, judge_again
from engine.core.table import difference
from engine.core.umpire import Umpire


@dataclass(frozen=True)
class Amendment:
    """`replay` and `correction` are the entries that would take it in. Both lack a number until one is chosen.

    A replay judges every later entry again. A correction leaves them as they were played, and only carries the
    amended entry's own difference forward to the present, with a `remark` on any that went elsewhere.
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
    replayed = [amended, *(judge_again(own[1:], before)[0] if own[1:] else ())]
    record.table.cells.apply(net_changes(rulings_of(own)))
    record.restore(record.table.cells.values, last_move(own) or record.last, remembered(record.recent, rulings_of(own)))
    corrected = Correction(record, before, secret=any(entry.veiled for entry in (*own, *replayed)))
    differences, diverged = list[Difference](), False
    for act in acts(entries[len(own) :]):
        if before.waiting and not diverged:
            replayed[-1] = with_rulings(replayed[-1], (*replayed[-1].rulings, before.drop()), before)
        judged, found = judge_again(act, before)
        replayed += judged
        differences += [each for each in found if not each.only_bookkeeping]
        corrected.past(act)
        diverged = diverged or any(each.overturned and each.before.verdict is Verdict.ALLOWED for each in found)
    whole = Ruling(Verdict.SET, "", changes=difference(now.table, before.table))
    typed = "" if amended.veiled else amended.typed
    replay = Entry(0, typed, deed=EntryKind.REPLAY, about=old.number, hidden=old.hidden, replayed=tuple(replayed))
    replay = with_rulings(replay, [replace(whole, outcome=tell(before.table, whole.changes))], before)
    correction = Entry(0, typed, deed=EntryKind.CORRECTION, about=old.number, hidden=old.hidden)
    return Amendment(amended, tuple(differences), replay, corrected.entry(correction, now.copy()))
