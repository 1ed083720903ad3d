"""A saved game's entries, and how their rulings would differ. Secrets are already veiled in what this reads."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from engine.core.house_rules import NO_HOUSE
from engine.core.judging.attempts import CATCHING_UP
from engine.core.reading.secrets import HIDDEN, veiled
from engine.core.rulings import Ruling, Verdict
from engine.core.saves.entries import Entry, EntryKind
from engine.core.saves.replay import Difference
from engine.core.table import Table
from engine.core.text import listed
from tui.views.lines import Line
from tui.views.rulings import narrate, ruling_json

_MOST_FACTS = 12


def remark_of(entry: Entry) -> str:
    return HIDDEN if entry.hidden and entry.remark else entry.remark


def gist(entry: Entry) -> str:
    """What an entry says, on one line."""
    if entry.deed in (EntryKind.REPLAY, EntryKind.CORRECTION):
        return f"the amendment of entry {entry.about}"
    if entry.deed is EntryKind.NOTE:
        return remark_of(entry) or f"the end of reminder {listed(entry.ends)}"
    said = (part for ruling in entry.shown for part in (ruling.answers[-1:] or [ruling.sentence]))
    return "; ".join(dict.fromkeys(said)) or "(not played)"


def tell_entry(
    entry: Entry, entries: Sequence[Entry], cues: str = "", table: Table[Any] | None = None
) -> Iterator[Line]:
    """`entries` are all of the game's, in which the ones that it refers to are found.

    The fact that ends a reminder is told only with a `table`, by which to know whether it is a secret.
    The table's house words its own rules.
    """

    def news(lines: Sequence[str]) -> tuple[str, ...]:
        return tuple(line for line in lines if not (cues and re.match(cues, line)))

    if entry.deed in (EntryKind.UNDO, EntryKind.REDO):
        done = "Undone" if entry.deed is EntryKind.UNDO else "Redone"
        yield Line(f"{done}: entry {entry.about}, {gist(entries[entry.about - 1])}", "bold", 0)
    elif entry.deed is EntryKind.NOTE and entry.remark:
        told = table and entry.until and not entry.hidden and (veiled(entry.until, table) or entry.until)
        until = f" (until {told})" if told else ""
        yield Line(f"{'Reminder' if entry.reminds else 'Note'}: {remark_of(entry)}{until}", "bold cyan", 0)
    elif entry.deed in (EntryKind.REPLAY, EntryKind.CORRECTION):
        how = "replayed from there" if entry.deed is EntryKind.REPLAY else "corrected from now on"
        yield Line(f"Amended: entry {entry.about}, {how}" + (f": {entry.typed}" if entry.typed else ""), "bold", 0)
        yield Line(f"Now {consequences(entry)}")
    elif entry.deed is EntryKind.SAID:
        for ruling in _merged(entry.shown):
            yield from narrate(
                replace(ruling, reminders=news(ruling.reminders), outcome=news(ruling.outcome)),
                table.house if table else NO_HOUSE,
                most_cited=2,
            )
        yield from [Line(f"Referee's remark: {remark_of(entry)}", "cyan")] if entry.remark else []
    for number in entry.ends:
        yield Line(f"Reminder ended: {remark_of(entries[number - 1])}", "cyan", 2 * (entry.deed is EntryKind.SAID))


def consequences(amendment: Entry) -> str:
    facts = [fact for ruling in amendment.shown for fact in ruling.outcome]
    more = [f"and {len(facts) - _MOST_FACTS} more"] if len(facts) > _MOST_FACTS else []
    broken = "".join(f" This breaks the law {law}." for ruling in amendment.shown for law in ruling.broken_laws)
    remark = "" if amendment.hidden else amendment.remark
    return f"{'; '.join(facts[:_MOST_FACTS] + more) or 'nothing on show is different'}.{broken} {remark}".rstrip()


def tell_difference(difference: Difference) -> Iterator[Line]:
    before, after = difference.before, difference.after
    yield Line(f"{difference.number}. {'; '.join((before.sentence, *before.answers))}", "bold", 0)
    if after is None:
        yield Line(f"Was {before.verdict}, and would not be played. {difference.why}", "yellow")
        return
    if difference.only_bookkeeping:
        yield Line(f"Was {before.verdict}, and still would be, but a secret or a hidden tally would differ.", "yellow")
        return
    yield Line(f"Was {_result(before, after)}")
    yield Line(f"Would be {_result(after, before)} {difference.why}".strip(), "yellow")


def difference_json(difference: Difference) -> dict[str, object]:
    def brief(ruling: Ruling) -> dict[str, object]:
        return {key: ruling_json(ruling)[key] for key in ("verdict", "reason", "outcome")}

    before, after = difference.before, difference.after
    sides = {"before": brief(before), "after": after and brief(after)}
    return {"entry": difference.number, "sentence": before.sentence, **sides, "note": difference.why}


def _result(ruling: Ruling, other: Ruling) -> str:
    if ruling.turned_down and ruling.clauses:
        return f"{ruling.verdict} under {next(iter(ruling.clauses))}: {ruling.reason}"
    facts = [fact for fact in ruling.outcome if fact not in other.outcome]
    return f"{ruling.verdict}: {'; '.join(facts)}." if facts else f"{ruling.verdict}."


def _merged(rulings: Sequence[Ruling]) -> Iterator[Ruling]:
    """A line of four tokens, or a sheet of facts, is told as one ruling."""
    played = (Verdict.ALLOWED, Verdict.SET)
    for _, run in groupby(rulings, lambda r: (r.verdict, r.waived) if r.verdict in played else id(r)):
        alike = list(run)
        yield _as_one(alike) if alike[1:] else alike[0]


def _as_one(alike: Sequence[Ruling]) -> Ruling:
    lists: dict[str, Any] = {
        name: tuple(dict.fromkeys(part for ruling in alike for part in getattr(ruling, name)))
        for name in ("outcome", "steps", "reminders", "disputes", "broken_laws", "assumed", "abilities")
    }
    # Two equal sums are both handed over.
    lists["hand_over"] = tuple(part for ruling in alike for part in ruling.hand_over)
    sentence = "; ".join(part.removesuffix(CATCHING_UP) for each in alike for part in (each.sentence, *each.answers))
    clauses = {clause: numbers for ruling in alike for clause, numbers in ruling.clauses.items()}
    return replace(alike[0], sentence=sentence, answers=(), clauses=clauses, **lists)
