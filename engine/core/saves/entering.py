"""Turning what is typed into an entry, with no word yet on whether it is kept."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from engine.core.cells import Cells, reversal
from engine.core.errors import InputError
from engine.core.prompt.discretion import NOT_REPEATED, SecretError, discreet
from engine.core.prompt.prompt import Prompt
from engine.core.reading.builtin_sentences import without_anyway
from engine.core.reading.secrets import may_need_a_veil, suspected, veil, veiled
from engine.core.rulings import Ruling, Verdict, net_changes
from engine.core.saves.entries import Entry, EntryKind, rulings_of
from engine.core.table import Table
from engine.core.umpire import Umpire


def hear_all(prompt: Prompt, entry: Entry, lines: Sequence[str], at_the_table: bool = False) -> Entry:
    """The entry with these sentences heard. If one cannot be used, none is; one that is refused is the last."""
    umpire, whole, rulings = prompt.umpire, list[str](), list[Ruling]()
    values, last, recent = dict(umpire.table.cells.values), umpire.last, umpire.recent
    try:
        for line in lines:
            in_full = umpire.as_typed(prompt.in_full(line)) if at_the_table else prompt.in_full(line)
            rulings += prompt.hear(in_full)
            if not rulings[-1].on_a_check:
                whole.append(rulings[-1].sentence if in_full.casefold() == "anyway" else in_full)
            if rulings[-1].turned_down:
                break
    except BaseException as error:
        # Earlier lines may have made a later one a secret, so the error is veiled as things stood when it came.
        failed = umpire.copy()
        umpire.restore(values, last, recent)
        if isinstance(error, InputError):
            raise SecretError(NOT_REPEATED) if entry.hidden else discreet(error, lines, failed) from None
        raise
    fate = next((ruling.verdict.value for ruling in reversed(rulings) if ruling.on_a_move), "")
    entry = with_rulings(replace(entry, lines=tuple(whole), fate=fate), rulings, umpire, last)
    return _without_unheard_secrets(entry, umpire.table)


def _without_unheard_secrets(entry: Entry, table: Table[Any]) -> Entry:
    """What follows a refused sentence has no ruling to be veiled, but is still in the line as it was typed."""
    cut_short = ";" in entry.typed and entry.rulings and entry.rulings[-1].turned_down
    return replace(entry, typed="; ".join(entry.lines)) if cut_short and suspected(entry.typed, table) else entry


def with_rulings(entry: Entry, rulings: Sequence[Ruling], umpire: Umpire, last: Ruling | None = None) -> Entry:
    """`last` is the ruling on the move before these."""
    marked = tuple(_marked(entry, rulings, last))
    if umpire.last and any(ruling.hidden for ruling in [each for each in marked if each.on_a_move][-1:]):
        umpire.last = replace(umpire.last, hidden=True)
    return _with_veils(replace(entry, rulings=marked, veiled=()), umpire.table, last)


def _marked(entry: Entry, rulings: Sequence[Ruling], last: Ruling | None) -> Iterator[Ruling]:
    """A hidden move stays hidden as it is answered, dropped or insisted on. A hidden fact hides no move that waited."""
    for at, ruling in enumerate(rulings):
        unsettled = last is not None and (last.question is not None or last.turned_down)
        goes_on = last and unsettled and without_anyway(ruling.sentence) == without_anyway(last.sentence)
        resumed = goes_on and at > 0 and rulings[at - 1].verdict is Verdict.SET
        hidden = ruling.hidden or bool(goes_on and last and last.hidden) or (entry.hidden and not resumed)
        yield (mark := ruling if hidden == ruling.hidden else replace(ruling, hidden=True))
        last = mark if mark.on_a_move else last


def _with_veils(entry: Entry, table: Table[Any], last: Ruling | None) -> Entry:
    shown = []
    for ruling in entry.rulings:
        shown.append(veil(ruling, table, last))
        last = ruling if ruling.on_a_move else last
    return entry if tuple(shown) == entry.shown else replace(entry, veiled=tuple(shown))


def veiled_anew(entries: Sequence[Entry], umpire: Umpire, cells: Cells | None = None) -> list[Entry]:
    """Saved entries with today's veils, which may cover more than those that were saved with them."""
    cells, anew, last, table = cells or Cells(), [], None, umpire.table
    for entry in entries:
        for ruling in entry.rulings:
            cells.apply(ruling.changes)
        if table.cells is not cells or table.game.id != cells.values["setup.game"]:
            table = umpire.table_of(cells)
        if entry.deed is not EntryKind.SAID and any(veiled(line, table) for line in entry.typed.split("; ") if line):
            entry = replace(entry, typed="")
        if entry.replayed:
            start = Cells(cells.values)
            start.apply(reversal(net_changes(rulings_of(entry.replayed))))
            entry = replace(entry, replayed=tuple(veiled_anew(entry.replayed, umpire, start)))
        if any(may_need_a_veil(ruling, table) for ruling in entry.shown):
            entry = _with_veils(entry, table, last)
        anew.append(_without_unheard_secrets(entry, table))
        last = next((ruling for ruling in reversed(entry.rulings) if ruling.on_a_move), last)
    return anew


def holds(fact: str, umpire: Umpire) -> bool:
    try:
        return umpire.hear(fact, checking=True)[0].verdict is Verdict.HOLDS
    except InputError:
        # It names a player who is no longer in the game.
        return False
