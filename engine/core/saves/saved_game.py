"""A game in play: every line is ruled on, saved, and only then handed back to be shown."""

import copy
import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Self

from engine.core.cells import Changes, reversal
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE, House
from engine.core.prompt.prompt import Prompt
from engine.core.rulings import Ruling, Verdict, net_changes
from engine.core.saves.amendment import Amendment, amendment
from engine.core.saves.entering import hear_all, holds, veiled_anew
from engine.core.saves.entries import Entry, EntryKind, History, last_move, recent_in, rulings_of
from engine.core.saves.journal import DamagedSave, Journal
from engine.core.saves.save_format import MALFORMED, Sources
from engine.core.saves.soundness import require_sound
from engine.core.text import listed, tidy
from engine.core.umpire import LawWatch, Umpire

LONGEST_NOTE = 500


@contextmanager
def _collector_paused() -> Iterator[None]:
    """It would go over the growing list of entries again and again, and find nothing."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


class SavedGame:
    """Opens the game at `path`, or starts one there with the sentence `opening`. With no path, nothing is kept.

    Opening applies the recorded changes and judges nothing, so a corrected rule cannot alter a save.
    """

    @_collector_paused()
    def __init__(
        self,
        path: Path | None,
        games: Sequence[Game],
        house: House = NO_HOUSE,
        *,
        opening: str = "",
        strangers: bool = False,
        to_play: bool = True,
        watch: LawWatch = lambda table: (),
    ) -> None:
        self.path = path
        self._journal = journal = Journal(path) if path else None
        try:
            sources, entries = journal.read() if journal else ((), [])
            if journal and entries:
                if to_play:
                    journal.lock()
                house = _own_house(journal, sources, games, house)
            elif not to_play:
                raise no_game(path)
            else:
                entries = [_first_entry(games, house, opening)]
                if journal:
                    journal.start(house.sources, entries)
            self.umpire = Umpire(games, house, strangers=strangers, watch=watch)
            self._take_up(entries)
        except BaseException:
            self.close()
            raise
        self.prompt = Prompt(self.umpire)

    @classmethod
    def existing(cls, path: Path, games: Sequence[Game]) -> "SavedGame":
        """To be read only, even while it is being played."""
        if not path.is_file():
            raise no_game(path)
        return cls(path, games, to_play=False)

    @property
    def entries(self) -> list[Entry]:
        return self.history.entries

    @property
    def standing(self) -> list[Entry]:
        return self.history.standing

    @property
    def has_moved(self) -> bool:
        return self._journal is not None and self._journal.has_moved()

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def copy(self, path: Path | None = None) -> Self:
        """A game that goes its own way from here: in a new file, or else kept nowhere."""
        other = copy.copy(self)
        other.path = path
        other._journal = Journal.new(path, self.umpire.house.sources, self.entries) if path else None
        other.history, other.umpire = History(self.entries), self.umpire.copy()
        other.prompt = Prompt(other.umpire)
        return other

    def keep(self, path: Path) -> bool:
        """Save it all to a new file. If its own file has moved, play goes on in the new one, and this says so."""
        moved = self.has_moved
        journal = Journal.new(path, self.umpire.house.sources, self.entries)
        if moved:
            self.close()
            self.path, self._journal = path, journal
        else:
            journal.close()
        return moved

    def rescue(self) -> str:
        """Before closing: if its file has moved, save it again as near as can be, and say where."""
        if not (self._journal and self.has_moved):
            return ""
        path, file = self._journal.path, self._journal.file
        news = f"{path} was moved, deleted or replaced while it was open."
        for folder in (path.parent, next(filter(os.path.isdir, file.parents))):
            names = (folder / f"{path.stem}-rescued{f'-{n}' * (n > 1)}.sea" for n in count(1))
            try:
                self.keep(next(name for name in names if not os.path.lexists(name)))
                return f"{news} The whole game is saved again as {self.path}."
            except InputError as error:
                failure = error
        return f"{news} The game could not be saved again. {failure}"

    def say(
        self, *lines: str, typed: str = "", remark: str = "", hidden: bool = False, at_the_table: bool = False
    ) -> Entry:
        """Whole sentences, as one entry. `typed` is what stood for them on the prompt.

        They are strict, but `at_the_table` a move catches up unless the game is set to every step.
        """
        values, last = dict(self.umpire.table.cells.values), self.umpire.last
        watched = [each for each in self.history.reminders if each.until and not holds(each.until, self.umpire)]
        entry = Entry(0, tidy(typed or "; ".join(lines)), remark=_checked_note(remark), hidden=hidden)
        entry = hear_all(self.prompt, entry, lines, at_the_table)
        try:
            return self._add(replace(entry, ends=tuple(e.number for e in watched if holds(e.until, self.umpire))))
        except BaseException:
            self.umpire.restore(values, last, recent_in(self.standing))
            raise

    def note(self, text: str, *, reminds: bool = False, until: str = "", hidden: bool = False) -> Entry:
        """A reminder stays in view until it is ended, or until that fact next comes true."""
        if not (text := _checked_note(text)):
            raise InputError("The note is empty.", "Put its words on the same line.")
        until = until and self.umpire.hear(until, checking=True)[0].sentence
        return self._add(Entry(0, "", deed=EntryKind.NOTE, remark=text, reminds=reminds, until=until, hidden=hidden))

    def end_reminder(self, number: int) -> Entry:
        pending = [entry.number for entry in self.history.reminders]
        if number not in pending:
            hint = f"The reminders are {listed(pending)}." if pending else "None is pending."
            raise InputError(f"Entry {number} is not a pending reminder.", hint)
        return self._add(Entry(0, "", deed=EntryKind.NOTE, ends=(number,)))

    def undo(self) -> Entry:
        """Take back the last entry that still stands. The journal keeps both it and its undoing."""
        if not (undone := self.history.to_undo):
            raise InputError("There is nothing to undo.")
        return self._apply(_turning(EntryKind.UNDO, undone, reversal(net_changes(undone.rulings))))

    def redo(self) -> Entry:
        if not (undone := self.history.to_redo):
            raise InputError("There is nothing to redo.", "A line can be redone only until another is entered.")
        return self._apply(_turning(EntryKind.REDO, undone, net_changes(undone.rulings)))

    def place(self, number: int) -> int:
        """Where an entry stands, if it is one that can be amended."""
        at = self.history.place(number)
        if not at:
            raise InputError(f"Entry {number} cannot be amended.", "It is the set-up, a check, or no longer stands.")
        return at

    def umpire_before(self, at: int) -> Umpire:
        """A copy of the game as it was when that many entries stood."""
        umpire = self.umpire.copy()
        umpire.table.cells.apply(reversal(net_changes(rulings_of(self.standing[at:]))))
        umpire.restore(umpire.table.cells.values, last_move(self.standing[:at]), recent_in(self.standing[:at]))
        return umpire

    def amendment(self, number: int, lines: Sequence[str]) -> Amendment:
        """What would come of giving an entry these sentences instead, or none. Nothing changes until `amend`."""
        at = self.place(number)
        return amendment(self.standing[at:], lines, self.umpire_before(at), self.umpire)

    def amend(self, chosen: Entry) -> Entry:
        """Take in an amendment's replay, or its correction."""
        return self._apply(chosen)

    def _add(self, entry: Entry) -> Entry:
        entry = replace(entry, number=len(self.entries) + 1)
        if self._journal:
            self._journal.append(entry)
        self.history.add(entry)
        if any(ruling.hidden for ruling in entry.rulings):
            self.umpire.recent = recent_in(self.standing)
        return entry

    def _apply(self, entry: Entry) -> Entry:
        entry = self._add(entry)
        self.umpire.table.cells.apply(net_changes(entry.rulings))
        self.umpire.restore(self.umpire.table.cells.values, last_move(self.standing), recent_in(self.standing))
        return entry

    def _take_up(self, entries: Sequence[Entry]) -> None:
        try:
            if self._journal and self._journal.format == 1:
                require_sound(entries, self.umpire.games, self.umpire.house)
            # Format 1 was saved with fewer of its secrets veiled.
            self.older = older = self._journal.older if self._journal else 0
            self.history = History((*veiled_anew(entries[:older], self.umpire), *entries[older:]))
            values = {cell: change[1] for ruling in rulings_of(entries) for cell, change in ruling.changes.items()}
            self.umpire.restore(values, last_move(self.standing), recent_in(self.standing))
        except MALFORMED:
            if self.path:
                raise DamagedSave(self.path) from None
            raise


def no_game(path: Path | None) -> InputError:
    return InputError("There is no saved game here.", "`sealawyer play` starts one.", str(path))


def _turning(deed: EntryKind, entry: Entry, changes: Changes) -> Entry:
    return Entry(0, "", (Ruling(Verdict.SET, "", changes=changes),), deed, entry.number)


def _checked_note(text: str) -> str:
    if len(text) > LONGEST_NOTE:
        raise InputError("That is too long for a note.", f"Keep it to {LONGEST_NOTE} letters.")
    return tidy(text)


def _own_house(journal: Journal, sources: Sources, games: Sequence[Game], given: House) -> House:
    own = NO_HOUSE
    if sources:
        from engine.core.house import parse_house

        own = parse_house(sources, games)
    if given.sources and sorted(text for _, text in given.sources) != sorted(text for _, text in own.sources):
        message = f"This game was started with other house rules: {listed(own.names) or 'none'}."
        raise InputError(message, "Open it without --house, or start a new game.", str(journal.path))
    return own


def _first_entry(games: Sequence[Game], house: House, opening: str) -> Entry:
    """The variants are spelt out, so that the save does not depend on what the default later becomes."""
    umpire = Umpire(games, house)
    if opening and (ruling := umpire.hear(opening)[0]).turned_down:
        raise InputError(ruling.reason)
    table = umpire.table
    opening = table.game.opening(table.switches)
    cells = table.layout().items()
    changes = {name: (cell.field.start, cell.stored) for name, cell in cells if cell.stored != cell.field.start}
    return Entry(1, opening, (Ruling(Verdict.SET, opening, changes=changes, opens_game=True),))
