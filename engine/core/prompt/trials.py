"""Trying sentences before Enter is pressed. The position stands still between keys, so each is tried only once."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from engine.core.judging.attempts import Attempt
from engine.core.judging.catching_up import refusal_even_catching_up
from engine.core.judging.judge import is_refused
from engine.core.prompt.discretion import covered
from engine.core.prompt.prompt import Prompt
from engine.core.reading.secrets import veil_text
from engine.core.sentences import Kind, Said
from engine.core.umpire import Umpire

PLAYS = (Kind.MOVE, Kind.EFFECT)


class Preview(NamedTuple):
    assumed: tuple[str, ...] = ()
    refused: bool = False


def would_be_refused(said: Said, umpire: Umpire) -> bool:
    if said.sentence.kind not in PLAYS or umpire.waiting:
        return False
    try:
        return is_refused(umpire.table, Attempt(said).on(umpire.table).said)
    except Exception:
        # Overrides can make a position that a rule does not expect, and a mere offer must not fail on it.
        return True


class Trials:
    """Each is made on the game as the whole table sees it, or one try after another would tell its secrets."""

    def __init__(self, umpire: Umpire) -> None:
        self._umpire = umpire.copy()
        self._refusals: dict[str, bool] = {}
        self._caught_up: dict[str, bool] = {}
        self._previews = cache(self._preview)

    def is_of(self, umpire: Umpire) -> bool:
        then = self._umpire
        same = then.last is umpire.last and then.recent is umpire.recent and then.house is umpire.house
        return same and then.table.cells.values == umpire.table.cells.values

    @cached_property
    def public(self) -> Umpire:
        return covered(self._umpire)

    def refused(self, said: Said) -> bool:
        if (text := str(said)) not in self._refusals:
            self._refusals[text] = would_be_refused(said, self.public)
        return self._refusals[text]

    def catches_up(self, said: Said) -> bool:
        """Whether only bookkeeping refuses it."""
        table, text = self.public.table, str(said)
        if text not in self._caught_up and not table.setup.every_step:
            self._caught_up[text] = False
            with suppress(Exception):
                self._caught_up[text] = not refusal_even_catching_up(table, Attempt(said).on(table).said)
        return self._caught_up.get(text, False)

    def preview(self, lines: Sequence[str]) -> Preview | None:
        """What Enter would come to. There is none at a table that enters every step, or if a line fails."""
        return None if self._umpire.table.setup.every_step else self._previews(tuple(lines))

    def _preview(self, lines: tuple[str, ...]) -> Preview | None:
        prompt, assumed = Prompt(self.public.unwatched()), list[str]()
        try:
            for line in lines:
                ruling = prompt.hear_at_the_table(line)[-1]
                if ruling.turned_down:
                    return Preview(refused=True)
                assumed += (veil_text(each, self._umpire.table) for each in ruling.assumed)
        except Exception:
            # Whatever is wrong is told when the line is played.
            return None
        return Preview(tuple(dict.fromkeys(assumed)))


_LATEST: WeakKeyDictionary[Prompt, Trials] = WeakKeyDictionary()


def trials_at(prompt: Prompt) -> Trials:
    if prompt not in _LATEST or not _LATEST[prompt].is_of(prompt.umpire):
        _LATEST[prompt] = Trials(prompt.umpire)
    return _LATEST[prompt]
