"""The main screen's prompt: how a line becomes an entry or a command, and what is said of it."""

import asyncio
import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from engine.core.errors import InputError
from engine.core.parameters import Newcomer
from engine.core.prompt.discretion import NOT_REPEATED, SecretError, asks_a_secret, discreet, would_lay_bare
from engine.core.prompt.shorthand import expand, sure
from engine.core.reading.secrets import suspected
from engine.core.saves.entries import Entry, EntryKind
from engine.core.saves.journal import MovedSave
from engine.core.saves.saved_game import SavedGame
from engine.core.text import fold
from engine.core.wordings.question_parts import looks_like_a_question
from tui.app.screens.actions import TableAction, sheet_asked_for, typed_action
from tui.app.screens.cues import DONT_KNOW, cue, empty_line, may_play_on
from tui.app.screens.dialogs import YesOrNo
from tui.app.widgets.panels import Panels
from tui.app.widgets.prompt_line import PromptBox
from tui.app.widgets.text import Words
from tui.dashboards import kit_of
from tui.dashboards.dashboard import Kit

FAULT = "Sea Lawyer has a fault here"
# The commands whose words are kept in the log, where they can be hidden, and those that quote sentences in errors.
_KEPT, _QUOTING = ("note", "remind"), ("remind", "odds", "can", "question")


def as_told(error: Exception) -> InputError:
    """A fault in a rule must not end the evening. The game has been rolled back by the time it gets here."""
    if isinstance(error, InputError):
        return error
    place = traceback.extract_tb(error.__traceback__)[-1]
    hint = "Nothing has changed. Set the facts by hand, and please report it."
    return InputError(f"{FAULT} ({type(error).__name__} in {Path(place.filename).name}:{place.lineno}).", hint)


_ADVICE, _BEFORE_ADVICE = "advice", 1.0


class Play:
    """`act` does a command, given its name and any words. A `script` is put on the prompt a line at a time."""

    def __init__(self, game: SavedGame, panels: Panels, act: Callable[..., None], script: Sequence[str]) -> None:
        self.game, self.panels, self._act = game, panels, act
        self.script = list(script)
        self._secret_words = False
        # The line that could not be saved, whether it was masked, and whether that was asked for.
        self._unplayed: tuple[str, bool, bool] | None = None
        history = [entry.typed for entry in game.entries[1:] if entry.deed is EntryKind.SAID and not entry.veiled]
        self.box = PromptBox(game.prompt, self.submit, history, self._describe)
        self.notice = Words(id="notice")
        self._over = self._is_over()

    @property
    def kit(self) -> Kit:
        return kit_of(self.game.umpire.table.game)

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Bad input is told on the screen."""
        try:
            yield
        except Exception as error:
            self.complain(as_told(error))

    def submit(self, line: str) -> None:
        """A line that cannot be used stays on the prompt, to be mended or typed over."""
        umpire = self.game.umpire
        self._secret_words = False
        if command := self._command(line):
            self._do(line, *command)
        elif fold(line) in DONT_KNOW and umpire.waiting:
            self._enter_line(lambda: self.game.say("never mind", remark="not known, so it is asked again when needed"))
        elif self._only_names_a_player(line):
            self.box.line.clear()
            self._act("status", line.rstrip("?"))
        elif line:
            self._say(line)
        elif (question := umpire.question) and question.confirm:
            self.say(question.confirm)
        elif may_play_on(umpire):
            self._asking_first(["play on"], lambda: self._enter_line(lambda: self.game.say("play on")))

    def say(self, *lines: str, remark: str = "") -> None:
        """Sentences that a key stands for."""
        self._asking_first(lines, lambda: self.enter(lambda: self.game.say(*lines, remark=remark, at_the_table=True)))

    def enter(self, make_entry: Callable[[], Entry]) -> None:
        with self.explaining():
            self.show_entry(make_entry())

    def show_entry(self, entry: Entry) -> None:
        self.panels.log.add(entry)
        was_over, self._over = self._over, self._is_over()
        if self._over and not was_over and self.kit.scoring:
            from tui.views.scores import score_lines

            self.panels.log.add(score_lines(self.game.umpire.table, self.kit.scoring))
        self.script = self.script[1:] if self.script[:1] == [entry.typed] else []
        self.show_table()

    def entry(self, words: str) -> Entry:
        with suppress(ValueError):
            if 1 <= (number := int(words.rstrip("."))) <= len(self.game.entries):
                return self.game.entries[number - 1]
        raise InputError(f'There is no entry "{words}".', f"Give a number from 1 to {len(self.game.entries)}.")

    def complain(self, error: InputError) -> None:
        if self._secret_words and '"' in str(error):
            error = SecretError(NOT_REPEATED)
        masks = isinstance(error, SecretError) and bool(self.box.line.value)
        self.notice.say(f"{error}{' Ctrl+G shows the line.' * masks}", problem=True)
        if masks:
            self.box.hide(True)

    def tell(self, news: str) -> None:
        self.notice.say(news)

    def show_table(self) -> None:
        self.panels.show(self.box.app.size)
        self.notice.say(cue(self.game, scripted=bool(self.script)))
        if self.script:
            self.box.line.fill(self.script[0])
        still_typing = self.box.hiding or (self.box.line.password and bool(self.box.line.value))
        self.box.hide(still_typing or asks_a_secret(self.game.umpire))
        self.box.screen.call_after_refresh(self._add_the_chance, len(self.game.entries))
        self._seek_advice()

    def offer_unplayed(self) -> None:
        if self._unplayed:
            (line, masked, on_request), self._unplayed = self._unplayed, None
            self.box.hide(masked, on_request)
            self.box.line.fill(line)

    def _is_over(self) -> bool:
        return bool(self.kit.scoring and self.kit.scoring.over(self.game.umpire.table))

    def _add_the_chance(self, entries: int) -> None:
        """It comes a moment after the ruling, which must not wait for it."""
        question = self.game.umpire.question if entries == len(self.game.entries) else None
        if question and question.dice and self.notice.text == question.text:
            from engine.core.analysis.odds import chance_beside

            if chance := chance_beside(self.game.umpire):
                self.notice.say(f"{question.text} {'Chance: ' * chance[0].isdigit()}{chance}.")

    def _seek_advice(self) -> None:
        screen = self.box.screen
        screen.workers.cancel_group(screen, _ADVICE)
        if not self.notice.text and (job := self.kit.advice(self.game.umpire.table.copy())):
            advise: Callable[[], Any] = partial(self._advise, job)
            screen.run_worker(advise, group=_ADVICE)

    async def _advise(self, job: Callable[[], str]) -> None:
        from proofs.workers import Worker, WorkerDied

        # A referee who has the next line ready needs none.
        await asyncio.sleep(_BEFORE_ADVICE)
        with closing(Worker()) as worker, suppress(WorkerDied):
            words = await asyncio.wrap_future(worker.submit(job))
            if not self.notice.text:
                self.notice.say(words)

    def _do(self, line: str, action: TableAction, words: str) -> None:
        hiding = self.box.hiding
        if hiding and words and action.word not in _KEPT:
            self.complain(SecretError("That is a command, which would show its words."))
            return
        secret = hiding or bool(suspected(words, self.game.umpire.table))
        self._secret_words = secret and action.word in _QUOTING
        self.box.line.clear()
        if not secret:
            self.box.line.remember(line)
        self.notice.remove_class("problem")
        self._act(action.word, *[words] * bool(words))
        if self.notice.has_class("problem") and words:
            self.box.line.fill(line)
            self.box.line.set_aside()
            self.box.hide(hiding or self._secret_words)
        elif hiding and not self.box.line.value:
            self.box.hide(False)
            self.box.hide(asks_a_secret(self.game.umpire))

    def _say(self, line: str) -> None:
        try:
            said = self.box.meaning()
        except InputError as error:
            # A line with no figure in it is left in sight, for Tab to finish.
            self._refuse(discreet(error, [line], self.game.umpire) if re.search(r"\d", line) else error)
        except Exception as error:
            self._refuse(error)
        else:
            say = partial(self.game.say, *said.lines, typed=line, remark=said.remark, at_the_table=True)
            say = partial(say, hidden=self.box.hiding)
            self._asking_first(said.lines, lambda: self._enter_line(say))

    def _asking_first(self, lines: Sequence[str], go_on: Callable[[], object]) -> None:
        """Undo cannot take back what the players have seen."""
        # A fault in a rule is told when the lines are played.
        with suppress(Exception):
            if would_lay_bare(lines, self.game.umpire):
                question = "That ends the game, and shows its secrets to everyone. Go on?"
                self.box.line.clear()
                self.box.app.push_screen(YesOrNo(question, "keep them secret", "show them", go_on))
                return
        go_on()

    def _enter_line(self, make_entry: Callable[[], Entry]) -> None:
        typed = self.box.line.value
        try:
            entry = make_entry()
        except MovedSave as error:
            self._unplayed = typed, self.box.line.password, self.box.hiding
            self.complain(error)
            return
        except Exception as error:
            self._refuse(error)
            return
        if typed and not entry.veiled:
            self.box.line.remember(entry.typed)
        self.box.line.clear()
        self.box.hide(False)
        self.show_entry(entry)

    def _refuse(self, error: Exception) -> None:
        masked = self.box.hiding or (self.box.line.password and not isinstance(error, SecretError))
        self.complain(SecretError("That was not played.") if masked else as_told(error))
        line = self.box.line
        if line.value and not line.password and not suspected(line.value, self.game.umpire.table):
            line.remember(line.value)
        line.set_aside()

    def _command(self, line: str) -> tuple[TableAction, str] | None:
        """A player may be called Can or Roll."""
        names = [player.name for player in self.game.umpire.table.players]
        action = None if any(fold(line).startswith(f"{fold(name)} ") for name in names) else typed_action(line)
        if not action and (sheet := sheet_asked_for(line, names)) and not self.game.prompt.reading(line):
            return sheet
        return typed_action(f"question {line}") if self._is_a_question(line, action) else action

    def _is_a_question(self, line: str, command: tuple[TableAction, str] | None) -> bool:
        """A command comes first, unless it is "can" or "why" with words that it could not take."""
        word, rest = (command[0].word, command[1]) if command else ("", "")
        if word == "can":
            first = rest.partition(";")[0].strip(" ?")
            return bool(first) and not sure(expand(f"{first}?", self.game.prompt, self.kit.habits))
        if word == "why":
            return " " in rest
        said = None if command or not looks_like_a_question(line) else self.game.prompt.reading(line)
        newcomers = said and any(isinstance(each, Newcomer) for each in said.arguments.values())
        names = (fold(player.name) for player in self.game.umpire.table.players)
        opens_with_a_name = any(f"{fold(line)} ".startswith(f"{name} ") for name in names)
        asks = not command and " " in line and looks_like_a_question(line) and not opens_with_a_name
        return asks and (not said or bool(newcomers and not said.sentence.introduces))

    def _only_names_a_player(self, line: str) -> bool:
        """While something is asked, a name may be the answer."""
        umpire = self.game.umpire
        named = any(fold(line).rstrip("?") == fold(player.name) for player in umpire.table.players)
        return named and not self.box.line.password and not (umpire.question and not umpire.question.dice)

    def _describe(self, line: str) -> str:
        if command := self._command(line):
            if command[0].word == "question":
                return "Enter: ask it. Nothing changes."
            return f"Enter: {command[0].word} {command[0].takes}".strip() + f". {command[0].help}"
        return "" if line else empty_line(self.game.umpire)
